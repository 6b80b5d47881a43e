// Exact chances, for a tool that rolls or draws within an action of its own.

import { fractionText, percent } from "../dice/chance.js";
import { ExpressionError } from "../dice/limits.js";
import * as odds from "../dice/odds.js";
import { typeset } from "../dice/text.js";
import { trialOdds } from "../dice/trial-odds.js";
import { h } from "../ui/dom.js";
import { asRoll, trialFor } from "../widgets/play.js";
import { resultView } from "../widgets/results.js";
import { bandRows } from "../widgets/roll-odds.js";
import { cellsOf, cellsView, rowAt } from "../widgets/rows.js";
import { expression } from "./expression.js";

/** @typedef {{percent: string, fraction: string}} Chance */

/** @type {(chance: import("../dice/chance.js").Chance) => Chance} */
const written = (chance) => ({ percent: percent(chance), fraction: fractionText(chance) });

/** @type {(all: odds.Odds, holds: (total: number) => boolean) => Chance} */
export const chanceWhere = (all, holds) => written(odds.chanceWhere(all, holds));

/**
 * What a roll or table widget would roll.
 * @param {import("../core/game.js").Game} game
 * @param {string} widgetId
 * @param {Record<string, unknown>} [inputs]
 */
export function rollOf(game, widgetId, inputs = {}) {
  const table = game.tables[game.widgets[widgetId].table];
  const trial = trialFor(game, asRoll(game, game.widgets[widgetId]), inputs);
  return {
    dice: expression(trial.dice),

    /** Of success. Null if it is past a limit, or too costly to work out. */
    chance() {
      try {
        const { success } = trialOdds(trial);
        return success && written(success);
      } catch (error) {
        if (error instanceof ExpressionError) return null;
        throw error;
      }
    },

    /** The chance of each row, and then the row that a total gives. @param {number | null} total Null before the roll. */
    rows(total) {
      const row = total !== null && rowAt(table, total);
      const cells = row && cellsView(cellsOf(game, table, row), row._origin);
      return [
        h("div", {}, bandRows(game, table, trialOdds(trial), total)),
        total !== null && resultView(null, h("strong", {}, typeset(total)), cells),
      ];
    },
  };
}
