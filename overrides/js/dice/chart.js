// Odds as the reader sees them.

import { h } from "../ui/dom.js";
import { notify } from "../ui/notice.js";
import { fractionText, percent, toNumber } from "./chance.js";
import { ExpressionError, MAX_EXPLOSIONS, TooCostly } from "./limits.js";
import { chanceWhere, meanOf } from "./odds.js";
import { typeset } from "./text.js";

/** @typedef {import("./odds.js").Odds & {winning?: Map<number, bigint>}} Odds */

const MAX_BARS = 40;
const OPEN_FIGURES = 12;
const LONGEST_FRACTION = 24;

export const EXPLOSION_NOTE = `A die explodes at most ${MAX_EXPLOSIONS} times.`;

/**
 * The exact fraction. A long one is folded away, and a bare 0 or 1 is left unsaid.
 * @param {import("./chance.js").Chance} chance
 */
export function exactView(chance) {
  const text = fractionText(chance);
  const exact = h("span", { class: "rs-exact", "data-exact": text }, text.includes("/") && text);
  return text.length > LONGEST_FRACTION ? h("details", {}, h("summary", {}, "Exact fraction"), exact) : exact;
}

/** @param {Odds} odds */
export const averageText = (odds) => typeset(toNumber(meanOf(odds)));

/** @param {Odds} odds */
export function spreadText(odds) {
  const totals = [...odds.ways.keys()];
  const [lowest, highest] = [totals[0], totals[totals.length - 1]].map(typeset);
  return totals.length > 1 ? `${lowest} to ${highest}` : `always ${lowest}`;
}

/** @param {bigint[]} weights */
const largest = (weights) => weights.reduce((a, b) => (a - b > 0n ? a : b), 1n);

/**
 * The totals worth drawing: all, or for a long roll those that would make a visible bar.
 * @param {Odds} odds
 * @returns {[number, number]}
 */
export function spanOf(odds) {
  const entries = [...odds.ways];
  const peak = largest([...odds.ways.values()]);
  const long = entries[entries.length - 1][0] - entries[0][0] >= MAX_BARS;
  const seen = long ? entries.filter(([, ways]) => ways * 200n > peak) : entries;
  return [seen[0][0], seen[seen.length - 1][0]];
}

/**
 * A bar for each total, or for each run of totals where there are many. What succeeds is solid.
 * @param {Odds} odds
 * @param {{rolled?: number | null, span?: [number, number]}} [options] The total to point out, and those to draw.
 */
export function chartView(odds, { rolled = null, span = spanOf(odds) } = {}) {
  const [first, last] = span;
  const width = Math.ceil((last - first + 1) / MAX_BARS);
  const barOf = (/** @type {number} */ total) => Math.floor((total - first) / width);
  const bars = Array.from({ length: barOf(last) + 1 }, () => ({ ways: 0n, won: 0n }));

  for (const [total, ways] of odds.ways) {
    const won = odds.winning ? (odds.winning.get(total) ?? 0n) : ways;
    const bar = bars[barOf(total)];
    if (bar) Object.assign(bar, { ways: bar.ways + ways, won: bar.won + won });
  }
  const peak = largest(bars.map(({ ways }) => ways));
  const views = bars.map(({ ways, won }, index) =>
    h("span", {
      style: `height:${(ways * 100n) / peak}%;--won:${ways ? (won * 100n) / ways : 0}%`,
      "data-won": won > 0n && (won === ways ? "all" : "some"),
      "data-impossible": !ways,
      "data-rolled": rolled !== null && barOf(rolled) === index,
    }),
  );
  const key = Boolean(odds.winning?.size) && "solid bars succeed";
  const picture = h(
    "div",
    { role: "img", "aria-label": `Chart of the totals: ${spreadText(odds)}` },
    h("div", { class: "rs-chart-bars" }, views),
    h("div", { class: "rs-chart-axis" }, h("span", {}, typeset(first)), key, h("span", {}, typeset(last))),
  );
  return h("div", { class: "rs-chart" }, picture, figuresView(odds, span, width));
}

/**
 * The chance of each bar, as a number. The first and last take in any totals too rare to draw.
 * @param {Odds} odds
 * @param {[number, number]} span
 * @param {number} width The totals in one bar.
 */
function figuresView(odds, [first, last], width) {
  const [ways, ...others] = odds.ways.values();
  if (others.every((other) => other === ways)) {
    return h("div", { class: "rs-chart-each" }, `Each total: ${percent({ ways, of: odds.of })}`);
  }
  const totals = [...odds.ways.keys()];
  const figures = [];
  for (let low = first; low <= last; low += width) {
    const high = Math.min(last, low + width - 1);
    const [below, above] = [low === first && totals[0] < low, high === last && totals[totals.length - 1] > high];
    const chance = chanceWhere(odds, (total) => (below || total >= low) && (above || total <= high));
    const run = low === high ? typeset(low) : `${typeset(low)} to ${typeset(high)}`;
    const label = below ? `≤ ${typeset(high)}` : above ? `≥ ${typeset(low)}` : run;
    if (chance.ways) figures.push(h("div", {}, h("dt", {}, label), h("dd", {}, percent(chance))));
  }
  const list = h("dl", { class: "rs-chart-figures", "data-runs": width > 1 }, figures);
  return figures.length > OPEN_FIGURES ? h("details", {}, h("summary", {}, "The chance of each total"), list) : list;
}

/**
 * What to show in place of a roll or odds that were refused. Any other error is thrown on.
 * @param {unknown} error
 */
export function refusalView(error) {
  if (!(error instanceof ExpressionError)) throw error;
  const sentence = error.message.replace(/^(?!min|max|abs|floor|ceil|round|if)./, (first) => first.toUpperCase());
  return h("p", { class: error instanceof TooCostly ? "rs-muted" : "rs-warning" }, `${sentence}.`);
}

/** Say in a notice why a roll was refused. @param {unknown} error */
export const refuse = (error) => notify("dice", refusalView(error).textContent ?? "");
