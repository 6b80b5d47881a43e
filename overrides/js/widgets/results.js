// The pieces from which roll and draw widgets show their odds and results.

import { fractionText, percent, toNumber } from "../dice/chance.js";
import { averageText, exactView, refusalView, spreadText } from "../dice/chart.js";
import { h } from "../ui/dom.js";

/** @typedef {import("../ui/dom.js").Child} Child */
/** @typedef {import("../dice/chance.js").Chance} Chance */
/** @typedef {import("../dice/trial.js").Verdict} Verdict */

const MARKS = { success: "✓", failure: "✗", draw: "=" };

/**
 * A view, or the reason that it was refused.
 * @param {() => Child} view
 */
export function attempt(view) {
  try {
    return view();
  } catch (error) {
    return refusalView(error);
  }
}

/**
 * A costly function that keeps its last answer, since a view is drawn again after every change.
 * @type {<A, R>(work: (argument: A) => R) => (argument: A) => R}
 */
export function lastOf(work) {
  /** @type {[string, any] | undefined} */
  let last;
  return (argument) => {
    const key = JSON.stringify(argument);
    if (last?.[0] !== key) last = [key, work(argument)];
    return last[1];
  };
}

/**
 * The large figure: a chance, what it is the chance of, and its exact fraction.
 * @param {Chance} chance
 * @param {string} label
 */
export const chanceHeadline = (chance, label) =>
  h(
    "div",
    { class: "rs-headline" },
    h("strong", { "data-odds": true }, percent(chance)),
    ` ${label} `,
    exactView(chance),
  );

/** @param {import("../dice/odds.js").Odds} odds */
export const averageHeadline = (odds) =>
  h(
    "div",
    { class: "rs-headline" },
    h("strong", { "data-average": true }, averageText(odds)),
    " on average ",
    h("span", { class: "rs-exact" }, spreadText(odds)),
  );

/**
 * A line of a list of chances, with a bar behind it.
 * @param {Child} label
 * @param {Chance} chance
 * @param {boolean} [current]
 */
export function chanceRow(label, chance, current = false) {
  const exact = fractionText(chance);
  return h(
    "div",
    { class: "rs-chance", style: `--share:${toNumber(chance) * 100}%`, "data-exact": exact, "data-current": current },
    h("span", {}, label),
    " ",
    h("span", { class: "rs-exact" }, exact.length > 1 && exact.length < 12 && exact),
    " ",
    h("b", {}, percent(chance)),
  );
}

/**
 * A roller's charts and lists of chances, which are folded, and only worked out while they are open.
 * @param {import("../kit/tool.js").Tool<any>} tool Its `local.open` says whether they are.
 * @param {() => Child} content
 */
export function allTheOdds(tool, content) {
  const title = "All the odds";
  /** @param {{target: HTMLDetailsElement}} event */
  const ontoggle = ({ target }) => tool.edit(({ local }) => Object.assign(local.open, { [title]: target.open }));
  const open = tool.world.local.open[title] === true;
  const attributes = { class: "rs-working", "data-key": title, open, ontoggle };
  return h("details", attributes, h("summary", {}, title), open && attempt(content));
}

/** @type {(title: string, ...rows: Child[]) => HTMLElement} */
export const chanceList = (title, ...rows) =>
  h("div", { class: "rs-chances", "data-key": title }, h("div", { class: "rs-note" }, title), rows);

/**
 * @param {Verdict | null} verdict
 * @param {Child} heading
 * @param {Child[]} rest
 */
export const resultView = (verdict, heading, ...rest) =>
  h(
    "div",
    { class: "rs-result", "data-verdict": verdict },
    h(
      "div",
      { class: "rs-result-heading" },
      verdict && h("span", { "aria-hidden": "true" }, MARKS[verdict], " "),
      heading,
    ),
    ...rest,
  );
