// The draw widget: a bag or deck, with what has been drawn kept across pages.

import { beforeStop, chainOdds, drawChain, nextChance, sizeOf, wholeSum, without } from "../dice/bag.js";
import { chartView, refusalView } from "../dice/chart.js";
import { evaluate } from "../dice/evaluate.js";
import { record } from "../dice/log.js";
import { chanceWhere } from "../dice/odds.js";
import { keepClear } from "../dice/strip.js";
import { typeset } from "../dice/text.js";
import { judge } from "../dice/trial.js";
import { areTexts, isRecord, openSlot } from "../state/slots.js";
import { button, fill, h } from "../ui/dom.js";
import { fullBag } from "./deck.js";
import { inputsView } from "./inputs.js";
import { plural, primaryButton } from "./parts.js";
import { needText, verdictLabel } from "./play.js";
import * as results from "./results.js";
import { cellsOf, cellsView } from "./rows.js";
import { onwardView } from "./table-roller.js";
import { scopeOf } from "./values.js";

/** @typedef {import("../core/game.js").Game} Game */
/** @typedef {import("../core/game.js").Widget} Widget */
/** @typedef {import("../dice/tree.js").Scope} Scope */
/** @typedef {import("./deck.js").Card} Card */

/**
 * `runs` holds the draws since the last refill, after those of a few runs before, for undo. A draw is a list of ids.
 * @typedef {{runs: string[][][], values: import("./values.js").Values}} Saved
 */

const KEPT_RUNS = 3;

/** @param {Saved} saved */
const isSaved = ({ runs, values }) => isRecord(values) && runs.every((run) => run.every(areTexts));

/** @param {Game} game */
const savedDraws = (game) =>
  openSlot({
    key: `${game.id}/draws`,
    label: "bags and decks",
    empty: () => /** @type {Record<string, Saved>} */ ({}),
    valid: (data) => isRecord(data) && Object.values(data).every(isSaved),
  });

/**
 * @param {HTMLElement} host
 * @param {Widget} widget
 * @param {Game} game
 */
export function mount(host, widget, game) {
  const slot = savedDraws(game);
  const noun = widget.table ? "deck" : "bag";
  const rule = widget.outcome && (widget.outcome.under ? "under" : "target");
  const saved = () => new Map(Object.entries(slot.read())).get(widget.id);
  const runs = () => saved()?.runs ?? [];
  const save = (/** @type {string[][][]} */ changed) =>
    slot.update((data) => ({ ...data, [widget.id]: { runs: changed.slice(-KEPT_RUNS), values: ownValues() } }));

  const inputs = inputsView(game, widget, () => save(runs()));
  /** The values that are not remembered elsewhere. They are saved with the bag, as they decide what is in it. */
  const ownValues = () =>
    Object.fromEntries(Object.entries(inputs.values()).filter(([name]) => !widget.inputs[name].remember));
  const scope = () => scopeOf(game, widget, inputs.values());

  const [headline, result, drawn, chart] = [h("div"), h("div"), h("div", { class: "rs-note" }), h("div")];
  const next = results.foldingList("Odds of the next draw");
  const counts = results.foldingList("Odds before the end");
  const undoButton = button("Undo", undo);
  const refillButton = button("Refill", () => runs().at(-1)?.length && save([...runs(), []]));
  const drawButton = primaryButton("Draw", draw);
  const main = h("div", { class: "rs-roller-main" }, headline, drawButton);
  const buttons = h("div", { class: "rs-row" }, undoButton, refillButton);
  fill(
    host,
    h("div", { class: "rs-roller" }, inputs.element, main, result, drawn, chart, next.element, counts.element, buttons),
  );

  slot.subscribe(restore);
  restore();

  function restore() {
    inputs.assign(saved()?.values ?? {});
    for (const part of [result, drawn, chart]) fill(part);
    results.attempt(headline, show);
  }

  /** The run so far, and the bag that the next draw comes from: a full one, if the run is over. */
  function state(all = runs()) {
    const full = fullBag(game, widget, scope());
    const run = (all.at(-1) ?? []).map((ids) => ids.flatMap((id) => full.find((card) => card.id === id) ?? []));
    const left = without(
      full,
      run.flat().map(({ id }) => id),
    );
    const over = run.length > 0 && (run.flat().some((card) => card.stop) || !sizeOf(left));
    return { full, run, over, bag: over ? full : left };
  }

  /**
   * @param {number} total
   * @returns {import("../dice/trial.js").Verdict | null}
   */
  function verdictOf(total) {
    if (!rule) return null;
    const mark = evaluate(widget.outcome[rule], scope());
    return judge({ rule, tie: "draw" }, { total, natural: undefined }, mark) === "success" ? "success" : "failure";
  }

  /** @param {Card[]} cards */
  function judged(cards) {
    const total = widget.value ? wholeSum(cards.reduce((sum, card) => sum + (card.value ?? 0), 0)) : null;
    const verdict = total === null ? null : verdictOf(total);
    const names = cards.map((card) => card.name).join(", ");
    return { total, verdict, outcome: verdict ? verdictLabel(widget, verdict) : names, detail: verdict ? names : "" };
  }

  function draw() {
    try {
      const { over, bag } = state();
      const cards = drawChain(bag);
      if (!cards.length) return;
      const all = over || !runs().length ? [...runs(), []] : runs();
      all[all.length - 1].push(cards.map(({ id }) => id));
      save(all);
      const { total, outcome, detail } = judged(cards);
      record({ label: widget.title, total, outcome, detail }, draw);
      keepClear(result);
    } catch (error) {
      fill(result, refusalView(error));
    }
  }

  function undo() {
    const all = runs();
    const undone = all.at(-1)?.pop();
    // An empty run stands for a refill. One that a draw made by itself goes with that draw.
    if (!all.at(-1)?.length && (!undone || state(all.slice(0, -1)).over)) all.pop();
    save(all);
  }

  /** Show the run and the odds of the next draw, and return the headline. */
  function show() {
    const { full, run, over, bag } = state();
    const present = bag.filter((_, index) => full[index].count);
    undoButton.setAttribute("aria-disabled", String(!runs().flat().length));
    refillButton.setAttribute("aria-disabled", String(!run.length));
    if (run.length) fill(result, lastDraw(run[run.length - 1]));
    if (run.length > 1)
      fill(
        drawn,
        `Drawn so far: ${run
          .flat()
          .map((card) => card.name)
          .join(", ")}`,
      );
    next.show(present.length, () => [
      h("div", { class: "rs-note" }, "Next draw"),
      ...present.map((card) => results.chanceRow(`${card.name} ×${card.count}`, nextChance(bag, [card]))),
    ]);
    const stops = sizeOf(bag.filter((card) => card.stop));
    if (widget.tokens.some((/** @type {Card} */ token) => token.stop)) {
      const others = present.filter((card) => !card.stop && card.count);
      counts.show(Number.POSITIVE_INFINITY, () => others.map((card) => countRows(card, stops)));
    }
    const left = over ? `The next draw refills the ${noun}` : `${sizeOf(bag)} of ${sizeOf(full)} left in the ${noun}`;
    const note = h("div", { class: widget.value ? "rs-note" : "", "data-left": sizeOf(bag) }, left);
    if (!widget.value || !sizeOf(bag)) return note;
    const figure = h("div");
    results.attempt(figure, () => valueOdds(bag));
    return [figure, note];
  }

  /** @param {Card[]} bag */
  function valueOdds(bag) {
    const odds = chainOdds(bag);
    const winning = new Map([...odds.ways].filter(([total]) => verdictOf(total) === "success"));
    fill(chart, chartView(rule ? { ...odds, winning } : odds));
    if (!rule) return results.averageHeadline(odds);
    const success = chanceWhere(odds, (total) => winning.has(total));
    return [
      results.chanceHeadline(success, verdictLabel(widget, "success")),
      h("div", { class: "rs-note" }, `The sum ${needText(rule, evaluate(widget.outcome[rule], scope()))}`),
      ...results.sequelsPreview(widget, scope()),
    ];
  }

  /** @param {Card[]} cards */
  function lastDraw(cards) {
    const { total, verdict, outcome, detail } = judged(cards);
    const row = cards.length === 1 && !verdict && cards[0].row;
    const cells = row ? cellsOf(game, game.tables[widget.table], row) : [];
    const heading = [total !== null && typeset(total), !row && outcome].filter(Boolean).join(" · ");
    return results.resultView(
      verdict,
      h("strong", {}, heading),
      detail && h("div", {}, detail),
      row && cellsView(cells, row._origin),
      onwardView(cells),
      results.consequences(widget, verdict, { total: total ?? 0, ...scope() }),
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
    results.chanceRow(`${card.name} comes out ${plural(times, "time")}`, { ways, of: odds.of }),
  );
}
