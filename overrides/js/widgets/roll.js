// The roll widget: inputs, live odds, a button and the result.

import { diceView } from "../dice/entry.js";
import { record } from "../dice/log.js";
import { keepClear } from "../dice/strip.js";
import { typeset } from "../dice/text.js";
import { trialOf } from "../dice/trial.js";
import { trialOdds } from "../dice/trial-odds.js";
import { button, fill, h } from "../ui/dom.js";
import { inputsView } from "./inputs.js";
import { primaryButton } from "./parts.js";
import { rollWidget } from "./play.js";
import { attempt, consequences, foldingList, resultView, sequelsPreview } from "./results.js";
import { bandRows, chartOf, comparisonRows, describe, headlineOf } from "./roll-odds.js";
import { bandsOf, cellsOf, cellsView, rowAt } from "./rows.js";
import { Series } from "./series.js";
import { onwardView } from "./table-roller.js";
import { choicesOf, scopeOf } from "./values.js";

/**
 * @param {HTMLElement} host
 * @param {import("../core/game.js").Widget} widget
 * @param {import("../core/game.js").Game} game
 */
export function mount(host, widget, game) {
  const table = game.tables[widget.outcome?.bands];
  const series = widget.outcome?.series && new Series(widget);
  /** @type {number | null} The total to point out among the odds. */
  let rolled = null;

  const inputs = inputsView(game, widget, () => {
    rolled = null;
    fill(result);
    showOdds();
  });
  const headline = h("div", { "aria-live": "polite" });
  const description = h("div", { class: "rs-note" });
  const chart = h("div");
  const result = h("div");
  const tally = h("div", { class: "rs-series", "data-tally": true });
  const prospect = h("div");
  const bands = foldingList("The chance of each row");
  const comparison = foldingList("Compare the options");
  const restart = () => {
    series.reset();
    fill(result);
    showOdds();
  };

  fill(
    host,
    h(
      "div",
      { class: "rs-roller" },
      inputs.element,
      h("div", { class: "rs-roller-main" }, h("div", {}, headline, description), primaryButton("Roll", roll)),
      result,
      series && h("div", { class: "rs-roller-main" }, tally, button("Start again", restart)),
      prospect,
      chart,
      bands.element,
      comparison.element,
    ),
  );
  showOdds();

  function showOdds() {
    const values = inputs.values();
    const scope = scopeOf(game, widget, values);
    /** @type {import("../dice/trial-odds.js").TrialOdds | undefined} */
    let odds;
    fill(description);
    fill(chart);
    attempt(headline, () => {
      const trial = trialOf(widget, scope);
      fill(description, describe(trial), sequelsPreview(widget, scope));
      odds = trialOdds(trial);
      if (!table && !widget.compare) fill(chart, chartOf(widget, trial, odds, rolled));
      return headlineOf(widget, trial, odds);
    });
    attempt(tally, () => series?.tallyView(scope));
    attempt(prospect, () => odds && series?.oddsView(scope, odds));
    if (table) bands.show(bandsOf(table).length, () => odds && bandRows(game, table, odds, rolled));
    if (widget.compare) {
      comparison.show(choicesOf(game, widget.inputs[widget.compare]).length, () =>
        comparisonRows(game, widget, values),
      );
    }
  }

  function roll() {
    attempt(result, () => {
      const scope = scopeOf(game, widget, inputs.values());
      const { total, verdict, dice, entry } = rollWidget(game, widget, inputs.values());
      const outcome = [entry.outcome, series?.add(verdict, scope)].filter(Boolean).join(" — ");
      record({ ...entry, outcome }, roll);
      rolled = total;
      const row = table && total !== null && rowAt(table, total);
      const cells = row ? cellsOf(game, table, row) : [];
      const heading = [total !== null && typeset(total), !row && outcome].filter(Boolean).join(" · ");
      return resultView(
        verdict,
        [h("strong", {}, heading), " ", h("span", { class: "rs-note" }, diceView(dice), entry.detail)],
        row && cellsView(cells, row._origin),
        onwardView(cells),
        consequences(widget, verdict, { total: total ?? 0, ...scope }),
      );
    });
    showOdds();
    keepClear(result);
  }
}
