// Rolling a declared roll widget, for the widget itself and for sheets and tools.

import { toText, typeset } from "../dice/text.js";
import { number } from "../dice/tree.js";
import { playTrial, trialOf } from "../dice/trial.js";
import { plural } from "../ui/controls.js";
import { rowAt, rowName } from "./rows.js";
import { rowsChosen, scopeOf, valuesOf } from "./values.js";

/** @typedef {import("../core/game.js").Game} Game */
/** @typedef {import("../core/game.js").Widget} Widget */
/** @typedef {import("../dice/trial.js").Trial} Trial */
/** @typedef {Record<string, unknown>} Given By input: a number, or a choice's row id or option label. */

/**
 * `success` is false for a draw and for a widget with no rule, and `total` is null when no roll was needed.
 * @typedef {import("../dice/trial.js").Played & {success: boolean, outcome: string, entry: import("../dice/log.js").Entry}} Result
 */

const VERDICTS = { success: "Success", failure: "Failure", draw: "Draw" };

/**
 * What a widget calls a verdict.
 * @param {Widget} widget
 * @param {import("../dice/trial.js").Verdict} verdict
 * @returns {string}
 */
export const verdictLabel = (widget, verdict) => widget.outcome?.[verdict]?.label ?? VERDICTS[verdict];

/**
 * A table widget is a roll widget whose bands are its table.
 * @param {Game} game
 * @param {Widget} widget
 * @returns {Widget}
 */
export function asRoll(game, widget) {
  if (widget.type !== "table") return widget;
  /** @type {import("../dice/tree.js").Tree} */
  const roll = { op: "+", args: [game.tables[widget.table].roll, widget.modifier ?? number(0)] };
  return { ...widget, type: "roll", roll, outcome: { bands: widget.table } };
}

/**
 * What a total must be, in words.
 * @param {Trial["rule"]} rule
 * @param {number | string} mark A number, or the text of dice.
 */
export function needText(rule, mark) {
  if (rule === "contest") return `against ${typeset(mark)}`;
  if (rule !== "parity") return `needs ${typeset(mark)} or ${rule === "under" ? "less" : "more"}`;
  return typeof mark === "number" ? `needs ${mark % 2 ? "odd" : "even"}` : `odd or even as ${typeset(mark)}`;
}

/**
 * @param {Game} game
 * @param {Widget} widget
 * @param {Given} given
 */
export const trialFor = (game, widget, given) => trialOf(widget, scopeOf(game, widget, valuesOf(game, widget, given)));

/**
 * Roll a widget without logging it.
 * @param {Game} game
 * @param {Widget} widget
 * @param {Given} given
 * @param {import("../dice/random.js").Random} [random]
 * @returns {Result}
 */
export function rollWidget(game, widget, given, random) {
  const trial = trialFor(game, widget, given);
  const played = playTrial(trial, random);
  const { total, mark, verdict, dice, ties } = played;
  const bands = game.tables[widget.outcome?.bands];
  const named = verdict ? [...new Set([verdictLabel(widget, verdict), played.label ?? ""])] : [];
  const band = bands && total !== null ? rowName(game, bands, rowAt(bands, total)) : "";
  const outcome = band || named.filter(Boolean).join(": ");
  const notes = [mark !== null && needText(trial.rule, mark), ties > 0 && `after ${plural(ties, "tie")}`];
  const detail = notes.filter(Boolean).join(", ");
  const expression = total === null ? "" : toText(trial.dice);
  const using = rowsChosen(game, widget, valuesOf(game, widget, given)).join(", ");
  const entry = { label: widget.title, using, total, outcome, expression, dice, detail: detail && `(${detail})` };
  return { ...played, success: verdict === "success", outcome, entry };
}
