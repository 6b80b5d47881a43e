// The tally of a roll widget that is rolled until one count is reached.

import { evaluate } from "../dice/evaluate.js";
import { seriesChance } from "../dice/trial-odds.js";
import { isCount } from "../state/slots.js";
import { h } from "../ui/dom.js";
import { verdictLabel } from "./play.js";
import { chanceRow } from "./results.js";

/** @typedef {import("../core/game.js").Widget} Widget */
/** @typedef {import("../dice/tree.js").Scope} Scope */
/** @typedef {Record<import("../dice/trial.js").Verdict, number>} Tally */

export const noTally = () => ({ success: 0, failure: 0, draw: 0 });

/** @type {(game: {id: string}, widget: Widget) => import("../state/slots.js").Format<Tally>} */
export const tallyFormat = (game, widget) => ({
  key: `${game.id}/series/${widget.id}`,
  label: "tally",
  passing: true,
  empty: noTally,
  valid: ({ success, failure, draw }) => [success, failure, draw].every(isCount),
});

/** @type {(widget: Widget, scope: Scope) => {success: number, failure: number}} */
function needed({ outcome }, scope) {
  const count = (/** @type {string} */ key) => Math.max(1, Math.ceil(evaluate(outcome.series[key], scope)));
  return { success: count("successes"), failure: count("failures") };
}

/**
 * The label of the series' end, or nothing while it goes on.
 * @type {(widget: Widget, tally: Tally, scope: Scope) => string}
 */
export function ending(widget, tally, scope) {
  const { success, failure } = needed(widget, scope);
  if (tally.success >= success) return widget.outcome.series.won;
  return tally.failure >= failure ? widget.outcome.series.lost : "";
}

/**
 * The tally after a roll. One made after the end starts a new series.
 * @type {(widget: Widget, tally: Tally, scope: Scope, verdict: import("../dice/trial.js").Verdict) => Tally}
 */
export function counted(widget, tally, scope, verdict) {
  const before = ending(widget, tally, scope) ? noTally() : tally;
  return { ...before, [verdict]: before[verdict] + 1 };
}

/** @type {(widget: Widget, tally: Tally, scope: Scope, odds?: import("../dice/trial-odds.js").TrialOdds) => HTMLElement[]} */
export function seriesView(widget, tally, scope, odds) {
  const needs = needed(widget, scope);
  const counts = /** @type {const} */ (["success", "failure"]).map((verdict) =>
    h("span", {}, `${verdictLabel(widget, verdict)}: `, h("b", {}, tally[verdict]), ` of ${needs[verdict]} `),
  );
  const won = odds && seriesChance(odds, needs.success - tally.success, needs.failure - tally.failure);
  return [
    h("div", { class: "rs-series", "data-tally": true }, counts),
    ...(won ? [chanceRow(`${widget.outcome.series.won} in the end`, won)] : []),
  ];
}
