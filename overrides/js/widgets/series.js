// The tally of a roll widget that is rolled until one count is reached.

import { evaluate } from "../dice/evaluate.js";
import { seriesChance } from "../dice/trial-odds.js";
import { h } from "../ui/dom.js";
import { verdictLabel } from "./play.js";
import { chanceRow } from "./results.js";

/** @typedef {import("../dice/tree.js").Scope} Scope */

export class Series {
  tally = { success: 0, failure: 0, draw: 0 };

  /** @param {import("../core/game.js").Widget} widget */
  constructor(widget) {
    this.widget = widget;
    this.rules = widget.outcome.series;
  }

  reset() {
    this.tally = { success: 0, failure: 0, draw: 0 };
  }

  /** @param {Scope} scope */
  needed(scope) {
    const count = (/** @type {string} */ key) => Math.max(1, Math.ceil(evaluate(this.rules[key], scope)));
    return { success: count("successes"), failure: count("failures") };
  }

  /**
   * The label of the series' end, or nothing while it goes on.
   * @param {Scope} scope
   * @returns {string}
   */
  ending(scope) {
    const needed = this.needed(scope);
    if (this.tally.success >= needed.success) return this.rules.won;
    return this.tally.failure >= needed.failure ? this.rules.lost : "";
  }

  /**
   * Count a roll. One made after the end starts a new series.
   * @param {import("../dice/trial.js").Verdict} verdict
   * @param {Scope} scope
   */
  add(verdict, scope) {
    if (this.ending(scope)) this.reset();
    this.tally[verdict]++;
    return this.ending(scope);
  }

  /** @param {Scope} scope */
  tallyView(scope) {
    const needed = this.needed(scope);
    return /** @type {const} */ (["success", "failure"]).map((verdict) =>
      h(
        "span",
        {},
        `${verdictLabel(this.widget, verdict)}: `,
        h("b", {}, this.tally[verdict]),
        ` of ${needed[verdict]} `,
      ),
    );
  }

  /**
   * @param {Scope} scope
   * @param {import("../dice/trial-odds.js").TrialOdds} odds
   */
  oddsView(scope, odds) {
    const needed = this.needed(scope);
    const won = seriesChance(odds, needed.success - this.tally.success, needed.failure - this.tally.failure);
    return chanceRow(`${this.rules.won} in the end`, won);
  }
}
