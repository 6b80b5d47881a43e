// The roller of a table in a page. It reads the table's own markup, so it needs no other data.

import { pagePart } from "../core/pages.js";
import { percent, toNumber } from "../dice/chance.js";
import { diceView } from "../dice/entry.js";
import { resolve, roll } from "../dice/evaluate.js";
import { MAX_NUMBER, TooCostly } from "../dice/limits.js";
import { record } from "../dice/log.js";
import { chances, chanceWhere } from "../dice/odds.js";
import { parseDice } from "../dice/parse.js";
import { keepClear } from "../dice/strip.js";
import { toText, typeset } from "../dice/text.js";
import { number } from "../dice/tree.js";
import { button, fill, h } from "../ui/dom.js";
import { warning } from "./parts.js";
import { cellsView, headline, inRange, OFF_THE_TABLE } from "./rows.js";

/** @typedef {import("./rows.js").Cell} Cell */

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
const all = (parent, selector) => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

/** @param {Element} control */
const tableOf = (control) => /** @type {HTMLElement} */ (control.closest(".rs-table"));

/**
 * The table's dice, with its modifier added.
 * @param {HTMLElement} table
 */
function diceOf(table) {
  const [input] = /** @type {HTMLInputElement[]} */ (all(table, "input[data-modifier]"));
  const typed = Math.round(Number(input?.value.replace("−", "-"))) || 0;
  const modifier = number(Math.max(-MAX_NUMBER, Math.min(MAX_NUMBER, typed)));
  const dice = parseDice(all(table, "button[data-roll-table]")[0].dataset.roll ?? "");
  return resolve({ op: "+", args: [dice, modifier] });
}

/** @param {HTMLElement} row */
function rangeOf({ dataset: { min, max } }) {
  return { min: min === undefined ? null : Number(min), max: max === undefined ? null : Number(max) };
}

/**
 * Copies of a row's filled cells.
 * @param {HTMLElement} row
 * @returns {Cell[]}
 */
function cellsOf(row) {
  const filled = all(row, "[data-label]:not([data-range], [data-chance])").filter((cell) => cell.textContent?.trim());
  return filled.map((cell) => {
    const content = h("span", {}, [...document.importNode(cell, true).childNodes]);
    for (const badge of all(content, ".rs-badge")) badge.remove();
    for (const element of all(content, "[id]")) element.removeAttribute("id");
    return { label: cell.dataset.label ?? "", content };
  });
}

/**
 * Roll a table, mark the row, log it and show it in a box.
 * @param {HTMLElement} table
 * @param {HTMLElement} box
 */
function rollInto(table, box) {
  const tree = diceOf(table);
  const { total, dice } = roll(tree);
  const row = all(table, "tr[data-rolled]").find((candidate) => inRange(rangeOf(candidate), total));
  for (const marked of all(table, "tr[aria-current]")) marked.removeAttribute("aria-current");
  row?.setAttribute("aria-current", "true");
  const cells = row ? cellsOf(row) : [];
  const origin = /** @type {import("../core/game.js").Origin | undefined} */ (row?.dataset.origin);
  const label = table.dataset.title ?? "";
  const outcome = row ? headline(cells) : OFF_THE_TABLE;
  const faces = h("span", { class: "rs-note" }, diceView(dice), label);
  const heading = h("div", { class: "rs-result-heading" }, h("strong", {}, typeset(total)), " ", faces);
  fill(box, h("div", { class: "rs-result" }, heading, row ? cellsView(cells, origin) : outcome, onwardView(cells)));
  record({ label, total, outcome, expression: toText(tree), dice }, () => rollInto(table, box));
  keepClear(box);
}

/** @param {HTMLElement} control A table's `button[data-roll-table]`. */
export function rollTable(control) {
  const table = tableOf(control);
  rollInto(table, all(table, ".rs-table-result")[0]);
}

/** @param {HTMLElement} input A table's `input[data-modifier]`. */
export function updateChances(input) {
  const table = tableOf(input);
  /** @type {import("../dice/odds.js").Odds | undefined} */
  let odds;
  try {
    odds = chances(diceOf(table));
  } catch (error) {
    if (!(error instanceof TooCostly)) throw error;
  }
  for (const cell of all(table, "tr[data-rolled] [data-chance]")) {
    const range = rangeOf(/** @type {HTMLElement} */ (cell.closest("tr")));
    const chance = odds && chanceWhere(odds, (total) => inRange(range, total));
    cell.textContent = chance ? percent(chance) : "?";
    cell.dataset.sort = String(chance ? toNumber(chance) : 0);
  }
}

/**
 * A button for each roll table that some cells link to, with a box for its result.
 * @param {Cell[]} cells
 */
export function onwardView(cells) {
  const links = /** @type {HTMLAnchorElement[]} */ (cells.flatMap(({ content }) => all(content, "a[data-onward]")));
  return links.map(({ href, textContent }) => {
    const box = h("div");
    const rollOnward = async () => {
      const table = await pagePart(href, ".rs-table").catch(() => null);
      if (table) rollInto(table, box);
      else fill(box, warning("That table did not load. Try again when you have a signal."));
    };
    return h("div", { class: "rs-onward" }, button(`Roll on ${textContent}`, rollOnward), box);
  });
}
