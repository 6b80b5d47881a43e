// The rows of a table that a total picks, from a game's data.

import { originBadge } from "../core/game.js";
import { fragment, siteUrl } from "../core/site.js";
import { toText, typeset } from "../dice/text.js";
import { h } from "../ui/dom.js";

/** @typedef {import("../core/game.js").Game} Game */
/** @typedef {import("../core/game.js").Table} Table */
/** @typedef {import("../core/game.js").Row} Row */
/** @typedef {{min: number | null, max: number | null}} Range */

export const OFF_THE_TABLE = "Off the table";

/**
 * @param {Range} range
 * @param {number} total
 */
export const inRange = ({ min, max }, total) => (min ?? total) <= total && total <= (max ?? total);

/** @param {Range} range */
export function rangeText({ min, max }) {
  if (min === null) return `${typeset(max ?? 0)} or less`;
  if (max === null) return `${typeset(min)}+`;
  return min === max ? typeset(min) : `${typeset(min)}${min < 0 ? " to " : "–"}${typeset(max)}`;
}

/** @param {Table} table */
const rangeKey = (table) => Object.keys(table.columns).find((key) => table.columns[key].type === "range") ?? "";

/**
 * The rows that have a range.
 * @param {Table} table
 * @returns {{row: Row, range: Range}[]}
 */
export function bandsOf(table) {
  const key = rangeKey(table);
  return table.rows.filter((row) => row[key]).map((row) => ({ row, range: row[key] }));
}

/**
 * @param {Table} table
 * @param {number} total
 */
export const rowAt = (table, total) => bandsOf(table).find(({ range }) => inRange(range, total))?.row;

/**
 * @param {Game} game
 * @param {import("../core/game.js").Column} column
 * @param {any} value One item, in a list column.
 * @returns {Node | string}
 */
function cellView(game, column, value) {
  const type = column.type === "list" ? column.of : column.type;
  if (type === "markdown") return fragment(value);
  if (type === "range") return rangeText(value);
  if (type === "bool") return value ? "Yes" : "No";
  if (type === "dice" && value.op !== "num") {
    return h("button", { type: "button", "data-dice": toText(value) }, typeset(toText(value)));
  }
  const row = type === "ref" && game.tables[column.table ?? ""].rows.find(({ _id }) => _id === value);
  return row ? h("a", { href: siteUrl(row._url) }, row._name) : String(value.value ?? value);
}

/**
 * A row's filled cells, less its range.
 * @param {Game} game
 * @param {Table} table
 * @param {Row} row
 * @returns {Cell[]}
 */
export function cellsOf(game, table, row) {
  const range = rangeKey(table);
  return Object.entries(table.columns).flatMap(([key, column]) => {
    const items = [row[key] ?? []].flat();
    if (key === range || column.show === "never" || !items.length) return [];
    const views = items.map((item, index) => [index > 0 && ", ", cellView(game, column, item)]);
    return { label: column.label, content: h("span", {}, views) };
  });
}

/** @typedef {{label: string, content: HTMLElement}} Cell */

/**
 * A line for the log: the first cell, with its heading if it is a bare number.
 * @param {Cell[]} cells
 */
export function headline([first]) {
  const text = first?.content.textContent?.trim().replace(/\s+/g, " ") ?? "";
  return /^[-−+\d]*$/.test(text) && first ? `${first.label}: ${text}` : text;
}

/**
 * @param {Game} game
 * @param {Table} table
 * @param {Row | undefined} row
 */
export function rowName(game, table, row) {
  if (!row) return OFF_THE_TABLE;
  const named = Object.keys(table.columns).some((key) => key.toLowerCase() === "name" && row[key]);
  return named ? row._name : headline(cellsOf(game, table, row));
}

/**
 * The first cell leads, and the rest follow under their headings.
 * @param {Cell[]} cells
 * @param {import("../core/game.js").Origin} [origin]
 */
export const cellsView = (cells, origin = "book") =>
  cells.map(({ label, content }, index) =>
    h(
      "div",
      { class: index ? "rs-cell" : "rs-cell rs-cell-lead" },
      (index > 0 || !/\p{L}/u.test(content.textContent ?? "")) && h("span", { class: "rs-muted" }, `${label}: `),
      content,
      index === 0 && origin !== "book" && [" ", originBadge(origin)],
    ),
  );
