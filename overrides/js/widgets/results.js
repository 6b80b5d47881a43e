// The pieces from which roll and draw widgets show their odds and results.

import { fragment } from "../core/site.js";
import { fractionText, percent, toNumber } from "../dice/chance.js";
import { averageText, exactView, refusalView, spreadText } from "../dice/chart.js";
import { resolve } from "../dice/evaluate.js";
import { rollAndLog } from "../dice/log.js";
import { toText, typeset } from "../dice/text.js";
import { variables } from "../dice/tree.js";
import { button, fill, h } from "../ui/dom.js";
import { verdictLabel } from "./play.js";

/** @typedef {import("../ui/dom.js").Child} Child */
/** @typedef {import("../core/game.js").Widget} Widget */
/** @typedef {import("../dice/chance.js").Chance} Chance */
/** @typedef {import("../dice/tree.js").Scope} Scope */
/** @typedef {import("../dice/trial.js").Verdict} Verdict */

const MARKS = { success: "✓", failure: "✗", draw: "=" };
const OPEN_ROWS = 12;

/**
 * Fill an element with a view, or with the reason that it was refused.
 * @param {Element} element
 * @param {() => Child} view
 */
export function attempt(element, view) {
  try {
    fill(element, view());
  } catch (error) {
    fill(element, refusalView(error));
  }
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
 * A list that is folded when it is long, and only worked out while it is open.
 * @param {string} summary
 */
export function foldingList(summary) {
  /** @type {() => Child} */
  let view = () => null;
  const body = h("div");
  const draw = () => attempt(body, view);
  /** @type {HTMLDetailsElement} */
  const folded = h("details", { ontoggle: () => folded.open && draw() }, h("summary", {}, summary));
  const element = h("div", { class: "rs-chances" });
  return {
    element,
    /**
     * @param {number} length
     * @param {() => Child} rows
     */
    show(length, rows) {
      view = rows;
      const long = length > OPEN_ROWS;
      if (body.parentElement !== (long ? folded : element)) {
        if (long) folded.append(body);
        fill(element, long ? folded : body);
      }
      if (!long || folded.open) draw();
    },
  };
}

/**
 * What would follow each result, where that is known before the roll.
 * @param {Widget} widget
 * @param {Scope} scope
 */
export const sequelsPreview = (widget, scope) =>
  /** @type {const} */ (["success", "failure"]).flatMap((verdict) => {
    const then = widget.outcome?.[verdict]?.then;
    if (!then || variables(then.value).has("total")) return [];
    const figure = typeset(toText(resolve(then.value, scope)));
    return h("div", { class: "rs-note" }, `${verdictLabel(widget, verdict)} → ${then.label}: ${figure}`);
  });

/**
 * The text of a result, and the figure or roll that follows it.
 * @param {Widget} widget
 * @param {Verdict | null} verdict
 * @param {Scope} scope
 */
export function consequences(widget, verdict, scope) {
  const { text, then } = widget.outcome?.[verdict ?? ""] ?? {};
  return [text && h("div", {}, fragment(text)), then && sequelView(then.label, resolve(then.value, scope))];
}

/**
 * @param {string} label
 * @param {import("../dice/tree.js").Tree} tree
 */
function sequelView(label, tree) {
  const figure = h("b", { "data-then": true }, tree.op === "num" && typeset(tree.value));
  if (tree.op === "num") return h("div", {}, `${label}: `, figure);
  const rollIt = () => attempt(figure, () => typeset(rollAndLog(tree, {}, label).total));
  return h("div", { class: "rs-row" }, button(`${label}: roll ${typeset(toText(tree))}`, rollIt), figure);
}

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
