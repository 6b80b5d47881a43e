// The draw widget: a bag or deck, with what has been drawn kept across pages.

import { beforeStop, chainOdds, drawChain, nextChance, sizeOf, wholeSum, without } from "../dice/bag.js";
import { chartView } from "../dice/chart.js";
import { evaluate } from "../dice/evaluate.js";
import { chanceWhere } from "../dice/odds.js";
import { keepClear } from "../dice/strip.js";
import { typeset } from "../dice/text.js";
import { mountTool } from "../kit/tool.js";
import { areTexts, isRecord, Refusal } from "../state/slots.js";
import { plural } from "../ui/controls.js";
import { button, h } from "../ui/dom.js";
import { fullBag } from "./deck.js";
import { inputsView } from "./inputs.js";
import { rollNested, rowView } from "./page-tables.js";
import { needText, verdictLabel } from "./play.js";
import {
  allTheOdds,
  attempt,
  averageHeadline,
  chanceHeadline,
  chanceList,
  chanceRow,
  lastOf,
  resultView,
} from "./results.js";
import { cellsOf, headline } from "./rows.js";
import { consequences, loadSequels, sequelsPreview } from "./sequels.js";
import { rememberedFormat, scopeOf, valuesOf } from "./values.js";

/** @typedef {import("../core/game.js").Game} Game */
/** @typedef {import("../dice/tree.js").Scope} Scope */
/** @typedef {import("./deck.js").Card} Card */
/** @typedef {import("./values.js").Values} Values */
/** @typedef {import("./sequels.js").Sequel & {basis: string}} Sequel It belongs to the run that is its `basis`. */

/**
 * The last of `runs` holds the draws since the last refill, each a list of ids. `values` decide what is in the bag.
 * @typedef {{runs: string[][][], values: Values}} Saved
 */
/** @typedef {{remembered: Values, draws: Record<string, Saved>, local: {sequels: Sequel[], open: Record<string, boolean>}}} World */
/** @typedef {import("../kit/tool.js").Tool<World>} Tool */

/** @param {Saved} saved */
const isSaved = ({ runs, values }) => isRecord(values) && runs.every((run) => run.every(areTexts));

/** @type {(game: Game) => import("../state/slots.js").Format<World["draws"]>} */
const drawsFormat = (game) => ({
  key: `${game.id}/draws`,
  label: "bags and decks",
  empty: () => ({}),
  valid: (data) => isRecord(data) && Object.values(data).every(isSaved),
});

/**
 * @param {HTMLElement} host
 * @param {import("../core/game.js").Widget} widget
 * @param {import("../core/game.js").Game} game
 */
export async function mount(host, widget, game) {
  const table = game.tables[widget.table];
  const noun = table ? "deck" : "bag";
  const rule = widget.outcome && (widget.outcome.under ? "under" : "target");
  const oddsFor = lastOf(chainOdds);

  const current = await mountTool(host, widget, game, {
    slots: { remembered: rememberedFormat(game), draws: drawsFormat(game) },
    local: { sequels: [], open: {} },
    dock: "inline",
    prepare: (/** @type {World} */ { draws }) => {
      if (!Object.hasOwn(draws, widget.id)) draws[widget.id] = { runs: [], values: {} };
    },
    // Draws that were saved with no steps, as by an earlier release, can still be put back.
    earlier: ({ draws }) =>
      draws[widget.id].runs.flat().length > 0 && {
        name: draws[widget.id].runs.at(-1)?.length ? "Draw" : "Refill",
        rule: (world) => world.draws[widget.id].runs.at(-1)?.pop() ?? world.draws[widget.id].runs.pop(),
      },
    view,
  });
  await loadSequels(table, current().world.local.sequels[0]);
  if (current().world.local.sequels.length > 0) current().draw();

  /**
   * The run so far, and the bag that the next draw comes from: a full one, if the run is over.
   * @param {Saved} saved
   */
  function stateOf(saved) {
    const scope = scopeOf(game, widget, valuesOf(game, widget, saved.values));
    const full = fullBag(game, widget, scope);
    const ids = saved.runs.at(-1) ?? [];
    const run = ids.map((draw) => draw.flatMap((id) => full.find((card) => card.id === id) ?? []));
    const left = without(full, ids.flat());
    const over = run.length > 0 && (run.flat().some((card) => card.stop) || !sizeOf(left));
    return { scope, full, ids, run, over, bag: over ? full : left };
  }

  /** @type {(total: number, scope: Scope) => "success" | "failure" | null} */
  function verdictOf(total, scope) {
    if (!rule) return null;
    const mark = evaluate(widget.outcome[rule], scope);
    return (rule === "under" ? total <= mark : total >= mark) ? "success" : "failure";
  }

  /**
   * @param {Card[]} cards
   * @param {Scope} scope
   */
  function judged(cards, scope) {
    const total = widget.value ? wholeSum(cards.reduce((sum, card) => sum + (card.value ?? 0), 0)) : null;
    const verdict = total === null ? null : verdictOf(total, scope);
    const names = cards.map((card) => card.name).join(", ");
    const row = cards.length === 1 && !verdict && cards[0].row;
    const [outcome, detail] = verdict ? [verdictLabel(widget, verdict), names] : [names, ""];
    return { total, verdict, outcome, detail, row, cells: row ? cellsOf(game, table, row) : [] };
  }

  /** @type {(world: World, dice: import("../kit/dice.js").Dice) => void} */
  function draw({ draws, local }, dice) {
    const saved = draws[widget.id];
    const { scope, ids, over, bag } = stateOf(saved);
    const cards = drawChain(bag, (left) => dice.draw(widget.title, left, ({ name }) => name));
    if (cards.length === 0) throw new Refusal(`There is nothing in the ${noun}.`);
    saved.runs = [[...(over ? [] : ids), cards.map(({ id }) => id)]];
    const { total, outcome, detail, cells } = judged(cards, scope);
    const sequel = rollNested(cells, dice);
    local.sequels = [{ basis: JSON.stringify(saved.runs), ...sequel }];
    dice.log({ label: widget.title, total, outcome: sequel.nested.length > 0 ? headline(cells) : outcome, detail });
  }

  /** @param {Tool} tool */
  function view(tool) {
    const saved = tool.world.draws[widget.id];
    const inputs = inputsView(tool, valuesOf(game, widget, saved.values), (world) => world.draws[widget.id].values);
    const refill = () => tool.act("Refill", ({ draws }) => Object.assign(draws[widget.id], { runs: [] }));
    return {
      page: h(
        "div",
        { class: "rs-roller" },
        inputs,
        attempt(() => bagView(tool, saved)),
      ),
      main: button("Refill", refill, { disabled: !saved.runs.at(-1)?.length }),
    };
  }

  /** @type {(tool: Tool, saved: Saved) => import("../ui/dom.js").Child} */
  function bagView(tool, saved) {
    const { scope, full, run, over, bag } = stateOf(saved);
    const present = bag.filter((_, index) => full[index].count);
    const left = over ? `The next draw refills the ${noun}` : `${sizeOf(bag)} of ${sizeOf(full)} left in the ${noun}`;
    /** @type {import("../dice/chart.js").Odds | undefined} */
    let charted;
    function valueOdds() {
      const odds = oddsFor(bag);
      const winning = new Map([...odds.ways].filter(([total]) => verdictOf(total, scope) === "success"));
      charted = rule ? { ...odds, winning } : odds;
      if (!rule) return averageHeadline(odds);
      return [
        chanceHeadline(
          chanceWhere(odds, (total) => winning.has(total)),
          verdictLabel(widget, "success"),
        ),
        h("div", { class: "rs-note" }, `The sum ${needText(rule, evaluate(widget.outcome[rule], scope))}`),
        sequelsPreview(widget, scope),
      ];
    }
    async function drawNext() {
      await tool.act("Draw", draw);
      const result = host.querySelector(".rs-result");
      if (result) keepClear(result);
    }
    const figure = h(
      "div",
      {},
      Boolean(widget.value) && sizeOf(bag) > 0 && attempt(valueOdds),
      h("div", { class: widget.value ? "rs-note" : "", "data-left": sizeOf(bag) }, left),
    );
    const stops = sizeOf(bag.filter((card) => card.stop));
    const others = present.filter((card) => !card.stop && card.count);
    return [
      h("div", { class: "rs-roller-main" }, figure, button("Draw", drawNext, { primary: true })),
      run.length > 0 && lastDraw(tool, run[run.length - 1], scope),
      run.length > 1 &&
        h(
          "div",
          { class: "rs-note" },
          `Drawn so far: ${run
            .flat()
            .map((card) => card.name)
            .join(", ")}`,
        ),
      allTheOdds(tool, () => [
        charted && chartView(charted),
        chanceList(
          "Next draw",
          present.map((card) => chanceRow(`${card.name} ×${card.count}`, nextChance(bag, [card]))),
        ),
        full.some((card) => card.stop) &&
          chanceList(
            "Before the end",
            others.map((card) => countRows(card, stops)),
          ),
      ]),
    ];
  }

  /** @type {(tool: Tool, cards: Card[], scope: Scope) => HTMLElement} */
  function lastDraw(tool, cards, scope) {
    const { total, verdict, outcome, detail, row, cells } = judged(cards, scope);
    const basis = JSON.stringify(tool.world.draws[widget.id].runs);
    const sequel = tool.world.local.sequels.find((each) => each.basis === basis) ?? { basis, nested: [], onward: {} };
    /** @param {Partial<Sequel>} change */
    const keep = (change) => tool.edit(({ local }) => Object.assign(local, { sequels: [{ ...sequel, ...change }] }));
    return resultView(
      verdict,
      h("strong", {}, [total !== null && typeset(total), !row && outcome].filter(Boolean).join(" · ")),
      detail && h("div", {}, detail),
      row && rowView(cells, row._origin, sequel, (onward) => keep({ onward })),
      consequences(widget, verdict, { total: total ?? 0, ...scope }, sequel, (figure) => keep({ figure })),
    );
  }
}

/**
 * @param {Card} card
 * @param {number} stops
 */
function countRows(card, stops) {
  const odds = beforeStop(card.count, stops);
  return [...odds.ways].map(([times, ways]) =>
    chanceRow(`${card.name} comes out ${plural(times, "time")}`, { ways, of: odds.of }),
  );
}
