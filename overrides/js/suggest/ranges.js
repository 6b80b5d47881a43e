// Making room in a roll table. Every total must pick one row, so a row's new range is taken from its neighbours.

import { chances } from "../dice/odds.js";
import { parseDice } from "../dice/parse.js";
import { rowTitle, tidy } from "./suggestion.js";

/** @typedef {import("./suggestion.js").Draft} Draft */
/** @typedef {{low: number, high: number, row?: import("./suggestion.js").Row}} Span An open end is infinite. */
/** @typedef {Pick<Draft, "neighbours" | "dice"> & {problem?: string}} Room */

const ONE_DIE = /^1d\(?(\d+)\)?$/;
const MOST_SIDES = 1000;

/** The usual spellings of a range. @type {(text: string) => Span | undefined} */
function readSpan(text) {
  const plain = text.replace(/[−–—]/g, "-").replaceAll(" ", "").toLowerCase();
  const [, first, rest, last] = plain.match(/^(-?\d+)(\+|ormore|orless|(?:-|to)(-?\d+))?$/) ?? [];
  const [low, high] = [first, last ?? first].map((digits) => Number(/^000?$/.test(digits) ? `1${digits}` : digits));
  if (!(low <= high)) return undefined;
  return { low: rest === "orless" ? -Infinity : low, high: rest === "+" || rest === "ormore" ? Infinity : high };
}

/** @type {(span: Span, dash?: string) => string} */
function spanText({ low, high }, dash = "–") {
  if (low === -Infinity) return `${high} or less`;
  if (high === Infinity) return `${low}+`;
  return low === high ? `${low}` : `${low}${low < 0 ? " to " : dash}${high}`;
}

/** The sides of a table's die, if it has just one. @type {(roll: import("./suggestion.js").Roll) => number} */
export const sidesOf = (roll) => (roll.isOpen ? 0 : Number(roll.dice.match(ONE_DIE)?.[1] ?? 0));

/**
 * What else must change for a draft's row to have its range, or why it cannot.
 * @param {Draft} draft
 * @returns {Room}
 */
export function roomFor({ form, row, cells }) {
  const { roll } = form;
  if (!roll) return {};
  const sides = sidesOf(roll);
  if (!roll.key) {
    if (row) return {};
    const problem = `The rows of this table share out ${roll.dice}, which has no total left. Use “Edit this table”.`;
    return sides === form.rows.length ? { dice: `1d${sides + 1}` } : { problem };
  }
  const typed = tidy(cells[roll.key]);
  if (typed === row?.cells[roll.key] && (row || form.rows.some((each) => !each.span))) return {};
  const wanted = typeof typed === "string" && readSpan(typed);
  if (!wanted) return { problem: `${form.columns[roll.key].label}: type a range, such as 4, 1-3, 10+ or 3 or less.` };
  const grows = sides > 0 && wanted.high > sides && wanted.high <= MOST_SIDES;
  const dice = grows ? `1d(${wanted.high})` : roll.dice;
  const totals = roll.isOpen ? undefined : [...chances(parseDice(dice)).ways.keys()];
  if (totals && !totals.some((total) => wanted.low <= total && total <= wanted.high)) {
    return { problem: `${roll.dice} never rolls ${spanText(wanted)}.` };
  }
  const others = form.rows.flatMap((each) =>
    each.span && each !== row ? { low: each.span[0] ?? -Infinity, high: each.span[1] ?? Infinity, row: each } : [],
  );
  const fitted = fit(wanted, others, totals);
  if (typeof fitted === "string") return { problem: fitted };
  const neighbours = fitted.flatMap(({ row: other, ...span }, index) => {
    const [old, key] = [others[index], String(roll.key)];
    if (!other || (old.low === span.low && old.high === span.high)) return [];
    const text = spanText(span, String(other.cells[key]).includes("–") ? "–" : "-");
    return { form, row: other, cells: { ...other.cells, [key]: text }, why: "" };
  });
  return { neighbours, dice: grows ? `1d${wanted.high}` : undefined };
}

/**
 * The other rows' spans, in the order given, once they have made way for `wanted` and closed any gap. Or why they cannot.
 * @type {(wanted: Span, others: Span[], totals: number[] | undefined) => Span[] | string}
 */
function fit(wanted, others, totals) {
  /** The total next to another, or NaN. With a modifier, every number is one. @type {(total: number, step: number) => number} */
  function beside(total, step) {
    if (!totals) return Number.isFinite(total) ? total + step : NaN;
    return (step < 0 ? totals.findLast((each) => each < total) : totals.find((each) => each > total)) ?? NaN;
  }
  const before = (/** @type {number} */ total) => beside(total, -1);
  const after = (/** @type {number} */ total) => beside(total, 1);
  const spans = others.map((span) => ({ ...span }));
  for (const span of spans.filter(({ low, high }) => low <= wanted.high && wanted.low <= high)) {
    const [below, above] = [before(wanted.low) >= span.low, after(wanted.high) <= span.high];
    const name = span.row?.name ? `${rowTitle(span.row)} (${spanText(span)})` : `the row for ${spanText(span)}`;
    if (below && above) return `This would split ${name} in two. Take from either end of it.`;
    if (!below && !above) return `This would leave ${name} with no roll. To replace that row, change it instead.`;
    Object.assign(span, below ? { high: before(wanted.low) } : { low: after(wanted.high) });
  }
  const ends = totals ? [totals[0], totals[totals.length - 1]] : [-Infinity, Infinity];
  const ordered = [wanted, ...spans].sort((one, other) => one.low - other.low);
  for (const [index, span] of ordered.entries()) {
    const next = ordered[index + 1];
    const lacksStart = index === 0 && span.low > ends[0];
    const lacksEnd = !next && span.high < ends[1];
    if (span === wanted && (lacksStart || lacksEnd)) {
      return `No row would be left for ${lacksStart ? before(span.low) : after(span.high)}.`;
    }
    if (lacksStart) span.low = ends[0];
    if (lacksEnd) span.high = ends[1];
    if (!next || !(after(span.high) < next.low)) continue;
    if (span === wanted) next.low = after(span.high);
    else span.high = before(next.low);
  }
  return spans;
}
