// What both benches are made of: steps, counts, a Craft Skill, and a roll on a table with its odds.

import {
  asRoll,
  bandRows,
  button,
  cellsOf,
  cellsView,
  figure,
  h,
  keepClear,
  loadStyle,
  nameOf,
  openCharacters,
  openSlot,
  originBadge,
  playRoll,
  primaryButton,
  redraw,
  resultView,
  rowAt,
  ruleLink,
  stepper,
  toText,
  trialFor,
  trialOdds,
  typeset,
} from "rulesite/kit";
import { benchFormat } from "./format.js";

/** @typedef {import("../../../js/core/game.js").Game} Game */
/** @typedef {import("../../../js/core/game.js").Link} Link */
/** @typedef {import("../../../js/ui/dom.js").Child} Child */

export const bench = openSlot(benchFormat);

/**
 * Draw a bench now, and again whenever it or a character changes.
 * @param {HTMLElement} host
 * @param {Game} game
 * @param {() => HTMLElement[]} view
 * @returns {Promise<() => void>} Draws it again.
 */
export async function show(host, game, view) {
  await Promise.all(
    ["../../../js/widgets/widgets.css", "../../../js/widgets/sheet/sheet.css", "bench.css"].map((path) =>
      loadStyle(new URL(path, import.meta.url)),
    ),
  );
  host.classList.add("rs-bench-host");
  const draw = () => redraw(host, h("div", {}, h("div", { class: "rs-bench" }, view())));
  bench.subscribe(draw);
  openCharacters(game.id).subscribe(draw);
  draw();
  return draw;
}

/**
 * @param {string} title
 * @param {Link[]} rules
 * @param {Link[]} rulings
 * @param {Child[]} content
 */
export const step = (title, rules, rulings, ...content) =>
  h(
    "section",
    { class: "rs-stack", "data-key": title },
    h("h3", {}, title),
    ...content,
    h(
      "div",
      { class: "rs-row" },
      rules.map((link) => ruleLink(link)),
      rulings.map((link) => ruleLink(link, `Ruling: ${link.title}`)),
    ),
  );

/**
 * A link to a table, with the origins of its rows that are not the book's.
 * @param {import("../../../js/core/game.js").Table} table
 */
export function tableLink(table) {
  const origins = new Set(table.rows.map(({ _origin }) => _origin).filter((origin) => origin !== "book"));
  return h("div", { class: "rs-row" }, ruleLink(table), [...origins].map(originBadge));
}

/**
 * A count that cannot go below 0.
 * @param {string} label
 * @param {number} value
 * @param {(value: number) => void} set
 */
export const countView = (label, value, set) =>
  h(
    "div",
    { class: "rs-bench-count", role: "group", "aria-label": label, "data-key": label },
    h("span", {}, label),
    stepper(label, h("output", {}, value), (step) => set(Math.max(0, value + step))),
  );

/**
 * A button for each saved character's Craft, which copies its rank.
 * @param {Game} game
 * @param {(name: string) => boolean} suits
 * @param {(rank: number) => void} set
 */
export function savedCrafts(game, suits, set) {
  const buttons = openCharacters(game.id)
    .read()
    .characters.flatMap((character) => {
      const { crafts } = character.values;
      return (Array.isArray(crafts) ? crafts : [])
        .filter(({ name }) => name && suits(name))
        .map(({ name, values }) => {
          const rank = Number.isInteger(values.rank) ? +values.rank : figure(game, "starting_skill_rank");
          return button(`${nameOf(character)}: ${name} ${rank}`, () => set(rank));
        });
    });
  return buttons.length > 0 && h("div", { class: "rs-row" }, buttons);
}

/** @param {string} craft */
export const isAlchemy = (craft) => /alchem/i.test(craft);

/**
 * The odds of a table widget's rows, the button that rolls it, and its last result.
 * @param {Game} game
 * @param {object} attempt
 * @param {string} attempt.widget
 * @param {Record<string, number>} attempt.given Its inputs.
 * @param {string} attempt.verb
 * @param {Child[]} attempt.warnings
 * @param {number | null} attempt.total The last one rolled.
 * @param {(total: number | null) => void} attempt.keep
 */
export function roller(game, { widget, given, verb, warnings, total, keep }) {
  const table = game.tables[game.widgets[widget].table];
  const trial = trialFor(game, asRoll(game, game.widgets[widget]), given);
  const row = total !== null && rowAt(table, total);
  const play = () => {
    keep(playRoll(game, widget, given, verb).total);
    const result = document.querySelector(`[data-roller="${widget}"] .rs-result`);
    result?.scrollIntoView({ block: "nearest" });
    if (result) keepClear(result);
  };
  return h(
    "div",
    { class: "rs-stack", "data-roller": widget },
    tableLink(table),
    h("div", {}, bandRows(game, table, trialOdds(trial), total)),
    ...warnings,
    primaryButton(`${verb}: roll ${typeset(toText(trial.dice))}`, play),
    row && resultView(null, h("strong", {}, typeset(total)), cellsView(cellsOf(game, table, row), row._origin)),
  );
}
