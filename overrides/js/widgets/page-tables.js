// Rolling on tables as the site's pages show them: the rolls nested in a row, and those that it offers to go on to.

import { isBookOnly, NOT_BOOK } from "../core/book-only.js";
import { pagePart } from "../core/pages.js";
import { refuse } from "../dice/chart.js";
import { diceView } from "../dice/entry.js";
import { ExpressionError, MAX_DEPTH, MAX_NESTED } from "../dice/limits.js";
import { parseDice } from "../dice/parse.js";
import { rolling, thrown } from "../dice/rolling.js";
import { typeset } from "../dice/text.js";
import { viewOf } from "../reading/instalments.js";
import { button, h } from "../ui/dom.js";
import { notify } from "../ui/notice.js";
import { cellsView, headline, inRange, OFF_THE_TABLE } from "./rows.js";

/** @typedef {import("./rows.js").Cell} Cell */
/** @typedef {import("../dice/rolling.js").Thrower} Thrower */

/**
 * What followed from a row. `nested` has the row that each nested roll picked, in order, and `onward` is by address.
 * @typedef {{nested: number[], onward: Record<string, TableRoll>}} Sequel
 */
/** @typedef {Sequel & {total: number, dice: import("../dice/evaluate.js").Group[]}} TableRoll */

/** @type {Map<string, {own: HTMLElement, base?: HTMLElement}>} By address. */
const loaded = new Map();

/** A table that has been fetched, as "Book only" has it. @param {string} address */
const tableAt = (address) => (isBookOnly() && loaded.get(address)?.base) || loaded.get(address)?.own;

/** @param {string} address */
async function fetchTable(address) {
  const own = await pagePart(address, ".rs-table");
  const base = own?.dataset.base ? await (await import("../reading/base.js")).baseCopy(own) : undefined;
  if (own) loaded.set(address, { own, base });
}

/** @type {(parent: ParentNode, selector: string) => HTMLElement[]} */
export const all = (parent, selector) => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

/** @type {(parent: ParentNode, kind: "nested" | "onward") => HTMLAnchorElement[]} */
function linksIn(parent, kind) {
  const parts = parent instanceof Element && parent.matches(".rs-table") ? viewOf(parent).rows() : [parent];
  const selector = kind === "nested" ? "a[data-nested]" : "a:is([data-onward], [data-nested])";
  return /** @type {HTMLAnchorElement[]} */ (parts.flatMap((part) => all(part, selector)));
}

/** @param {HTMLElement} row */
export function rangeOf({ dataset: { min, max } }) {
  return { min: min === undefined ? null : Number(min), max: max === undefined ? null : Number(max) };
}

/** @type {(table: HTMLElement, total: number) => HTMLTableRowElement | undefined} */
export const rowFor = (table, total) =>
  viewOf(table)
    .rows()
    .find((row) => "rolled" in row.dataset && inRange(rangeOf(row), total));

/** @param {HTMLElement} table */
export function diceOf(table) {
  const text = all(table, "button[data-roll-table]")[0]?.dataset.roll;
  return parseDice(text ?? `1d(${viewOf(table).rows().length || 1})`);
}

/**
 * Copies of a row's filled cells, less their marks.
 * @param {HTMLElement | undefined} row
 * @returns {Cell[]}
 */
function cellsOf(row, selector = "[data-label]:not([data-range], [data-chance])") {
  const unread = `.rs-badge, .rs-earlier, ${isBookOnly() ? NOT_BOOK : ".rs-base"}`;
  return (row ? all(row, selector) : []).flatMap((cell) => {
    const content = h("span", {}, [...document.importNode(cell, true).childNodes]);
    for (const element of all(content, unread)) element.remove();
    for (const element of all(content, ".rs-base, .rs-changed")) element.replaceWith(...element.childNodes);
    for (const element of all(content, "[id]")) element.removeAttribute("id");
    return content.textContent?.trim() ? { label: cell.dataset.label ?? "", content } : [];
  });
}

/**
 * Fetch some tables, and all that are nested in them. One that does not load is left out.
 * @param {string[]} addresses
 */
async function load(addresses, asked = new Set()) {
  const fresh = [...new Set(addresses)].filter((address) => !asked.has(address) && asked.add(address));
  const each = async (/** @type {string} */ address) => {
    if (!loaded.has(address)) await fetchTable(address).catch(() => {});
    const versions = Object.values(loaded.get(address) ?? {}).filter(Boolean);
    await load(
      versions.flatMap((table) => linksIn(table, "nested")).map(({ href }) => href),
      asked,
    );
  };
  await Promise.all(fresh.map(each));
}

/** @type {(sequel: Sequel | undefined) => string[]} */
const onwardOf = (sequel) =>
  Object.entries(sequel?.onward ?? {}).flatMap(([address, next]) => [address, ...onwardOf(next)]);

/**
 * Fetch what is needed to roll on some rows, and to show an earlier result.
 * @type {(rows: ParentNode, sequel?: Sequel) => Promise<void>}
 */
export const loadTablesFor = (rows, sequel) =>
  load([...linksIn(rows, "nested").map(({ href }) => href), ...onwardOf(sequel)]);

/**
 * Put in place of each nested roll the leading cell of the row that it picks.
 * @param {Cell[]} cells
 * @param {(table: HTMLElement | undefined) => number | undefined} pick
 * @returns {Cell[]} Those rows' other cells, each under its row's name.
 */
function unfold(cells, pick, depth = 1) {
  return (depth > MAX_DEPTH ? [] : cells.flatMap(({ content }) => linksIn(content, "nested"))).flatMap((link) => {
    const table = tableAt(link.href);
    const index = pick(table);
    const row = table && viewOf(table).rows()[index ?? -1];
    const [lead] = [...cellsOf(row, "[data-name]"), ...cellsOf(row)];
    if (!lead) return [];
    const deeper = unfold([lead], pick, depth + 1);
    const name = lead.content.textContent?.trim();
    link.replaceWith(h("span", { class: "rs-nested", title: table?.dataset.title }, [...lead.content.childNodes]));
    const rest = cellsOf(row).filter(({ label }) => label !== lead.label);
    return [...rest.map(({ label, content }) => ({ label: `${name} › ${label}`, content })), ...deeper];
  });
}

/**
 * Make the rolls that are nested in some cells, which are changed to their results. Each is logged.
 * @type {(cells: Cell[], dice: Thrower) => Sequel}
 */
export function rollNested(cells, dice) {
  /** @type {number[]} */
  const nested = [];
  unfold(cells, (table) => {
    if (!table) throw new ExpressionError("this result rolls on a table that did not load; try again with a signal");
    if (nested.length >= MAX_NESTED) return undefined;
    const [entry, rows] = [thrown(dice, diceOf(table), table.dataset.title ?? ""), viewOf(table).rows()];
    const row = table.querySelector("[data-rolled]") ? rowFor(table, entry.total) : rows[entry.total - 1];
    dice.log({ ...entry, outcome: row ? headline(cellsOf(row)) : OFF_THE_TABLE });
    nested.push(row ? rows.indexOf(row) : -1);
    return nested.at(-1);
  });
  return { nested, onward: {} };
}

/**
 * Roll on a table. `keep` takes the result, and takes those of the strip's "Roll again" too.
 * @param {HTMLElement} table
 * @param {() => import("../dice/tree.js").Tree} tree
 * @param {(result: TableRoll) => unknown} keep
 */
export async function rollOn(table, tree, keep) {
  /** @param {Thrower} dice */
  function work(dice) {
    const entry = thrown(dice, tree(), table.dataset.title ?? "");
    const row = rowFor(table, entry.total);
    const cells = cellsOf(row);
    const sequel = rollNested(cells, dice);
    dice.log({ ...entry, outcome: row ? headline(cells) : OFF_THE_TABLE });
    return { total: entry.total, dice: entry.dice, ...sequel };
  }
  if (linksIn(table, "nested").length > 0) await loadTablesFor(table);
  const result = await rolling(work, () => rollOn(table, tree, keep)).catch(refuse);
  if (result) keep(result);
}

/**
 * A row's cells with their nested results, and a button for each roll table that they link to.
 * @param {Cell[]} cells
 * @param {import("../core/game.js").Origin | undefined} origin
 * @param {Sequel} sequel
 * @param {(onward: Sequel["onward"]) => unknown} keep
 * @returns {import("../ui/dom.js").Child}
 */
export function rowView(cells, origin, { nested, onward }, keep) {
  const picks = [...nested];
  const told = [...cells, ...unfold(cells, () => picks.shift())];
  const links = told.flatMap(({ content }) => linksIn(content, "onward"));
  const offers = [...new Map(links.map(({ href, textContent }) => [href, textContent]))].map(([address, title]) => {
    const keepNext = (/** @type {TableRoll} */ next) => keep({ ...onward, [address]: next });
    async function rollOnward() {
      await load([address]);
      const table = tableAt(address);
      if (table) await rollOn(table, () => diceOf(table), keepNext);
      else notify("dice", "That table did not load. Try again when you have a signal.");
    }
    const table = tableAt(address);
    const result = table && onward[address] && tableRollView(table, onward[address], keepNext);
    return h("div", { class: "rs-onward" }, button(`Roll on ${title}`, rollOnward, { repeat: true }), result);
  });
  return [cellsView(told, origin), offers];
}

/** @type {(table: HTMLElement, result: TableRoll, keep: (result: TableRoll) => unknown) => HTMLElement} */
export function tableRollView(table, result, keep) {
  const row = rowFor(table, result.total);
  const origin = /** @type {import("../core/game.js").Origin | undefined} */ (row?.dataset.origin);
  const faces = h("span", { class: "rs-note" }, diceView(result.dice), table.dataset.title);
  return h(
    "div",
    { class: "rs-result" },
    h("div", { class: "rs-result-heading" }, h("strong", {}, typeset(result.total)), " ", faces),
    row ? rowView(cellsOf(row), origin, result, (onward) => keep({ ...result, onward })) : OFF_THE_TABLE,
  );
}
