// The roll and table widgets: inputs, live odds, a button and the result.

import { refuse } from "../dice/chart.js";
import { diceView } from "../dice/entry.js";
import { keepClear } from "../dice/strip.js";
import { typeset } from "../dice/text.js";
import { trialOf } from "../dice/trial.js";
import { trialOdds } from "../dice/trial-odds.js";
import { withDice } from "../kit/dice.js";
import { mountTool } from "../kit/tool.js";
import { button, h } from "../ui/dom.js";
import { inputsView } from "./inputs.js";
import { rollNested, rowView } from "./page-tables.js";
import { asRoll, rollWidget } from "./play.js";
import { allTheOdds, attempt, chanceList, lastOf, resultView } from "./results.js";
import { bandRows, chartOf, comparisonRows, describe, headlineOf } from "./roll-odds.js";
import { cellsOf, headline, rowAt } from "./rows.js";
import { consequences, loadSequels, sequelsPreview } from "./sequels.js";
import { counted, ending, noTally, seriesView, tallyFormat } from "./series.js";
import { rememberedFormat, scopeOf, valuesOf } from "./values.js";

/** @typedef {import("./values.js").Values} Values */
/** @typedef {import("../dice/tree.js").Scope} Scope */

/**
 * A result is shown for as long as the inputs give the scope that it was rolled with, which is its `basis`.
 * @typedef {import("./sequels.js").Sequel & {basis: string, verdict: import("../dice/trial.js").Verdict | null, entry: import("../dice/log.js").Entry}} Result
 */

/**
 * `results` holds one at most: in a list, Undo takes it back whole.
 * @typedef {{remembered: Values, tally: import("./series.js").Tally, local: {values: Values, results: Result[], open: Record<string, boolean>}}} World
 */
/** @typedef {import("../kit/tool.js").Tool<World>} Tool */

/**
 * @param {HTMLElement} host
 * @param {import("../core/game.js").Widget} declared
 * @param {import("../core/game.js").Game} game
 */
export async function mount(host, declared, game) {
  const widget = asRoll(game, declared);
  const table = game.tables[widget.outcome?.bands];
  const series = Boolean(widget.outcome?.series);
  const oddsFor = lastOf((/** @type {Scope} */ scope) => trialOdds(trialOf(widget, scope)));

  const current = await mountTool(host, widget, game, {
    slots: { remembered: rememberedFormat(game), ...(series && { tally: tallyFormat(game, widget) }) },
    local: { values: {}, results: [], open: {} },
    dock: series ? "inline" : "none",
    view,
  });
  await loadSequels(table, current().world.local.results[0]);
  if (current().world.local.results.length > 0) current().draw();

  /** @type {(world: World, dice: import("../kit/dice.js").Dice) => void} */
  function play(world, dice) {
    const values = valuesOf(game, widget, world.local.values);
    const scope = scopeOf(game, widget, values);
    const { total, verdict, entry } = rollWidget(game, widget, values, dice.source(widget.title));
    const row = table && total !== null && rowAt(table, total);
    const cells = row ? cellsOf(game, table, row) : [];
    const sequel = rollNested(cells, dice);
    if (sequel.nested.length > 0) entry.outcome = headline(cells);
    if (series && verdict) {
      world.tally = counted(widget, world.tally, scope, verdict);
      entry.outcome = [entry.outcome, ending(widget, world.tally, scope)].filter(Boolean).join(" — ");
    }
    dice.log(entry);
    world.local.results = [{ basis: JSON.stringify(scope), verdict, entry, ...sequel }];
  }

  /** Only a series has anything to take back, so only its rolls are steps. */
  async function roll() {
    const tool = current();
    if (series) await tool.act("Roll", play);
    else await withDice(game, (dice) => tool.edit((world) => play(world, dice)), roll).catch(refuse);
    const result = host.querySelector(".rs-result");
    if (result) keepClear(result);
  }

  /** @param {Tool} tool */
  function view(tool) {
    const { local, tally } = tool.world;
    const values = valuesOf(game, widget, local.values);
    const scope = scopeOf(game, widget, values);
    const result = local.results.find(({ basis }) => basis === JSON.stringify(scope));
    const rolled = result?.entry.total ?? null;
    /** @type {import("../dice/trial-odds.js").TrialOdds | undefined} */
    let odds;
    /** @type {import("../ui/dom.js").Child} */
    let description;
    const figure = attempt(() => {
      const trial = trialOf(widget, scope);
      description = [describe(trial), sequelsPreview(widget, scope)];
      odds = oddsFor(scope);
      return headlineOf(widget, trial, odds);
    });
    function details() {
      if (widget.compare) return chanceList("The options compared", comparisonRows(game, widget, values));
      return !table && chartOf(widget, trialOf(widget, scope), oddsFor(scope), rolled);
    }
    const page = h(
      "div",
      { class: "rs-roller" },
      inputsView(tool, values, (world) => world.local.values),
      h(
        "div",
        { class: "rs-roller-main" },
        h("div", {}, h("div", { "aria-live": "polite" }, figure), h("div", { class: "rs-note" }, description)),
        button("Roll", roll, { primary: true, repeat: !series }),
      ),
      result && attempt(() => resultOf(tool, result, scope)),
      series && attempt(() => seriesView(widget, tally, scope, odds)),
      allTheOdds(tool, () => [
        table && chanceList("The chance of each row", bandRows(game, table, oddsFor(scope), rolled)),
        details(),
      ]),
    );
    /** @param {World} world */
    function restart(world) {
      world.tally = noTally();
      world.local.results = [];
    }
    const disabled = series && !result && !Object.values(tally).some(Boolean);
    return { page, main: series && button("Start again", () => tool.act("Start again", restart), { disabled }) };
  }

  /** @type {(tool: Tool, result: Result, scope: Scope) => HTMLElement} */
  function resultOf(tool, result, scope) {
    const { total, outcome, dice = [], detail } = result.entry;
    const row = table && total !== null && rowAt(table, total);
    const heading = [total !== null && typeset(total), !row && outcome].filter(Boolean).join(" · ");
    /** @param {Partial<Result>} change */
    const keep = (change) => tool.edit(({ local }) => Object.assign(local, { results: [{ ...result, ...change }] }));
    return resultView(
      result.verdict,
      [h("strong", {}, heading), " ", h("span", { class: "rs-note" }, diceView(dice), detail)],
      row && rowView(cellsOf(game, table, row), row._origin, result, (onward) => keep({ onward })),
      consequences(widget, result.verdict, { total: total ?? 0, ...scope }, result, (figure) => keep({ figure })),
    );
  }
}
