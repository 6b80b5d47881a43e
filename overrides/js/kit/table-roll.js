// A table widget's odds and result, for a tool that rolls it within an action of its own.

import { typeset } from "../dice/text.js";
import { trialOdds } from "../dice/trial-odds.js";
import { h } from "../ui/dom.js";
import { asRoll, trialFor } from "../widgets/play.js";
import { resultView } from "../widgets/results.js";
import { bandRows } from "../widgets/roll-odds.js";
import { cellsOf, cellsView, rowAt } from "../widgets/rows.js";

/**
 * What would be rolled, the chance of each row, and the row that a total gives.
 * @param {import("../core/game.js").Game} game
 * @param {string} widgetId
 * @param {Record<string, unknown>} inputs
 * @param {number | null} total Null before the roll.
 */
export function tableRoll(game, widgetId, inputs, total) {
  const table = game.tables[game.widgets[widgetId].table];
  const trial = trialFor(game, asRoll(game, game.widgets[widgetId]), inputs);
  const row = total !== null && rowAt(table, total);
  const cells = row && cellsView(cellsOf(game, table, row), row._origin);
  return {
    dice: trial.dice,
    chances: h("div", {}, bandRows(game, table, trialOdds(trial), total)),
    result: total !== null && resultView(null, h("strong", {}, typeset(total)), cells),
  };
}
