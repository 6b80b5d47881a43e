// What a roll widget shows before it is rolled.

import { averageText, chartView, EXPLOSION_NOTE, spanOf } from "../dice/chart.js";
import { chanceWhere } from "../dice/odds.js";
import { toText } from "../dice/text.js";
import { explodes } from "../dice/tree.js";
import { trialOdds } from "../dice/trial-odds.js";
import { toWords } from "../dice/words.js";
import { h } from "../ui/dom.js";
import { needText, trialFor, verdictLabel } from "./play.js";
import { averageHeadline, chanceHeadline, chanceRow } from "./results.js";
import { bandsOf, inRange, OFF_THE_TABLE, rangeText, rowName } from "./rows.js";
import { choicesOf } from "./values.js";

/** @typedef {import("../core/game.js").Game} Game */
/** @typedef {import("../core/game.js").Widget} Widget */
/** @typedef {import("../dice/trial.js").Trial} Trial */
/** @typedef {import("../dice/trial-odds.js").TrialOdds} TrialOdds */

/**
 * `1d20 + 2, better of two, needs 15 or more`
 * @param {Trial} trial
 */
export function describe({ dice, edge, rule, mark, automatic }) {
  if (automatic) return `${automatic.label ?? "Automatic"}: no roll is needed`;
  const parts = [
    toWords(dice),
    edge && `${edge > 0 ? "better" : "worse"} of two`,
    rule && needText(rule, mark.op === "num" ? mark.value : toText(mark)),
  ];
  return parts.filter(Boolean).join(", ") + (explodes(dice) || explodes(mark) ? `. ${EXPLOSION_NOTE}` : "");
}

/**
 * @param {Widget} widget
 * @param {Trial} trial
 * @param {TrialOdds} odds
 */
export const headlineOf = (widget, trial, odds) =>
  trial.rule ? chanceHeadline(odds.success, verdictLabel(widget, "success")) : averageHeadline(odds);

/**
 * @param {Widget} widget
 * @param {Trial} trial
 * @param {TrialOdds} odds
 * @param {number | null} rolled
 */
export const chartOf = (widget, trial, odds, rolled) => [
  odds.ways.size > 1
    ? chartView(trial.rule ? odds : { ways: odds.ways, of: odds.of }, { rolled })
    : h("div", { class: "rs-note" }, "Nothing is left to chance."),
  odds.draw.ways > 0n && chanceRow(verdictLabel(widget, "draw"), odds.draw),
];

/**
 * The chance of each row of a table.
 * @param {Game} game
 * @param {import("../core/game.js").Table} table
 * @param {TrialOdds} odds
 * @param {number | null} rolled
 */
export function bandRows(game, table, odds, rolled) {
  const bands = bandsOf(table);
  const rows = bands.map(({ row, range }) =>
    chanceRow(
      [h("span", { class: "rs-muted" }, rangeText(range)), " ", rowName(game, table, row)],
      chanceWhere(odds, (total) => inRange(range, total)),
      rolled !== null && inRange(range, rolled),
    ),
  );
  const missed = chanceWhere(odds, (total) => !bands.some(({ range }) => inRange(range, total)));
  return [...rows, missed.ways > 0n && chanceRow(OFF_THE_TABLE, missed)];
}

/**
 * The odds under every option of the choice that the widget compares.
 * @param {Game} game
 * @param {Widget} widget
 * @param {import("./values.js").Values} values
 */
export function comparisonRows(game, widget, values) {
  const options = choicesOf(game, widget.inputs[widget.compare]).map(({ value, label }) => {
    const trial = trialFor(game, widget, { ...values, [widget.compare]: value });
    return { label, judged: trial.rule, odds: trialOdds(trial), current: value === values[widget.compare] };
  });
  if (options[0].judged) return options.map(({ label, odds, current }) => chanceRow(label, odds.success, current));
  const ends = options.flatMap(({ odds }) => spanOf(odds));
  const span = /** @type {[number, number]} */ ([Math.min(...ends), Math.max(...ends)]);
  return options.map(({ label, odds, current }) =>
    h(
      "div",
      { class: "rs-compared", "data-current": current },
      h("span", {}, label),
      chartView({ ways: odds.ways, of: odds.of }, { span }),
      h("b", {}, h("span", { class: "rs-sr" }, "average "), averageText(odds)),
    ),
  );
}
