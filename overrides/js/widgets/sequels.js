// What follows a roller's or a deck's result: its row, its text, and the figure or roll that it leads to.

import { fragment } from "../core/site.js";
import { refuse } from "../dice/chart.js";
import { resolve } from "../dice/evaluate.js";
import { typeset } from "../dice/text.js";
import { variables } from "../dice/tree.js";
import { toWords } from "../dice/words.js";
import { withDice } from "../kit/dice.js";
import { button, h } from "../ui/dom.js";
import { loadTablesFor } from "./page-tables.js";
import { verdictLabel } from "./play.js";

/** @typedef {import("../core/game.js").Widget} Widget */
/** @typedef {import("../dice/tree.js").Scope} Scope */

/** @typedef {import("./page-tables.js").Sequel & {figure?: number}} Sequel `figure` is what a `then` with dice came to. */

/**
 * Fetch the tables that a table's rows roll on, and those that an earlier result went on to.
 * @type {(table: import("../core/game.js").Table | undefined, sequel?: Sequel) => Promise<void>}
 */
export function loadSequels(table, sequel) {
  const cells = table?.rows.flatMap((row) => Object.values(row).flat()) ?? [];
  const prose = Object.values(table?.columns ?? {}).some(({ type, of }) => [type, of].includes("markdown"));
  return loadTablesFor(
    fragment(prose ? cells.filter((cell) => `${cell}`.includes(" data-nested=")).join("") : ""),
    sequel,
  );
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
    const figure = toWords(resolve(then.value, scope));
    return h("div", { class: "rs-note" }, `${verdictLabel(widget, verdict)} → ${then.label}: ${figure}`);
  });

/**
 * The text of a result, and the figure or roll that follows it.
 * @param {Widget} widget
 * @param {import("../dice/trial.js").Verdict | null} verdict
 * @param {Scope} scope
 * @param {Sequel} sequel
 * @param {(figure: number) => unknown} keep
 */
export function consequences(widget, verdict, scope, { figure }, keep) {
  const { text, then } = widget.outcome?.[verdict ?? ""] ?? {};
  const prose = text && h("div", {}, fragment(text));
  if (!then) return prose;
  const tree = resolve(then.value, scope);
  const value = tree.op === "num" ? tree.value : figure;
  const shown = h("b", { "data-then": true }, value !== undefined && typeset(value));
  if (tree.op === "num") return [prose, h("div", {}, `${then.label}: `, shown)];
  const rollIt = () => withDice(undefined, (dice) => keep(dice.roll(tree, then.label).total)).catch(refuse);
  return [
    prose,
    h("div", { class: "rs-row" }, button(`${then.label}: roll ${toWords(tree)}`, rollIt, { repeat: true }), shown),
  ];
}
