// A generator's result, and how it reads. It holds only ids and numbers, so one from a link or a file brings no markup.

import { findRow } from "../core/game.js";
import { plainText } from "../core/site.js";
import { toText, typeset } from "../dice/text.js";
import { isRecord } from "../state/patch.js";
import { rangeText } from "./rows.js";
import { labelOf } from "./values.js";

/** @typedef {import("../core/game.js").Game} Game */
/** @typedef {import("../core/game.js").Table} Table */
/** @typedef {import("../core/game.js").Row} Row */
/** @typedef {import("../core/game.js").Widget & import("../core/shapes.js").GeneratorWidget} Generator */

/**
 * A row, or one `item` of one `column` of it. `nested` has, by column, the rows that its `[[roll:…]]` gave, in order.
 * @typedef {{table: string, row: string, column?: string, item?: number, nested: Record<string, DrawnRow[]>}} DrawnRow
 */
/** @typedef {DrawnRow | {total: number} | {generator: string, parts: Parts}} Drawn */
/** @typedef {Record<string, Drawn[]>} Parts By key. The rolls in the text itself are under `_text`. */

export const NESTED = /<a [^>]*data-nested="([^"]+)"[^>]*>.*?<\/a>/gs;
export const PART = /<span data-part-of="([^"]+)"><\/span>/g;
export const IN_TEXT = "_text";
const GONE = "(no longer in the rules)";

/** @type {(drawn: any) => boolean} */
const isDrawn = (drawn) =>
  Number.isFinite(drawn.total) ||
  (typeof drawn.generator === "string" && areParts(drawn.parts)) ||
  (typeof drawn.table === "string" && typeof drawn.row === "string" && areParts(drawn.nested));

/** It may throw instead of saying no. @type {(parts: any) => boolean} */
export const areParts = (parts) => isRecord(parts) && Object.values(parts).every((list) => list.every(isDrawn));

/** @type {<T>(record: Record<string, T>, key: unknown) => T | undefined} */
const own = (record, key) => (typeof key === "string" && Object.hasOwn(record, key) ? record[key] : undefined);

/** @param {unknown} text */
const escaped = (text) => String(text).replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** @type {(row: Row, column: string) => any[]} */
export const itemsIn = (row, column) => [own(row, column) ?? []].flat();

/** The filled columns that a reader sees of a row, less its range. @type {(table: Table, row: Row) => string[]} */
function saidBy({ columns }, row) {
  const range = Object.keys(columns).find((key) => columns[key].type === "range");
  return Object.keys(columns).filter(
    (key) => key !== range && columns[key].show !== "never" && itemsIn(row, key).length,
  );
}

/**
 * The column that speaks for a row: its name, or else its first shown cell.
 * @type {(table: Table, row: Row) => string}
 */
export function leadOf(table, row) {
  const filled = saidBy(table, row);
  return filled.find((key) => key.toLowerCase() === "name") ?? filled[0] ?? "";
}

/** @type {(game: Game, drawn: Drawn) => {table: Table, row: Row} | undefined} */
export function sourceOf(game, drawn) {
  const table = "table" in drawn && own(game.tables, drawn.table);
  const row = table && findRow(table, drawn.row);
  return row ? { table, row } : undefined;
}

/**
 * A cell's HTML, or that of one of its items, with its nested rolls still to be made.
 * @type {(game: Game, table: Table, row: Row, key: string, item?: number, between?: string) => string}
 */
export function cellHtml(game, table, row, key, item = undefined, between = ", ") {
  const column = own(table.columns, key);
  const type = column?.type === "list" ? column.of : column?.type;
  const items = column ? itemsIn(row, key).filter((_, index) => item === undefined || index === item) : [];
  const each = items.map((value) => {
    if (type === "markdown") return value;
    if (type === "dice" && value.op !== "num") {
      return `<button type="button" data-dice="${escaped(toText(value))}">${escaped(typeset(toText(value)))}</button>`;
    }
    if (type === "ref") return escaped(findRow(game.tables[column?.table ?? ""], value)?._name);
    if (type === "bool") return value ? "Yes" : "No";
    return escaped(type === "range" ? rangeText(value) : (value.value ?? value));
  });
  return each.join(between);
}

/** @type {(game: Game, html: string, nested: Drawn[] | undefined) => string} */
function withNested(game, html, nested = []) {
  const left = [...nested];
  return html.replace(NESTED, (link) => (left.length ? nestedHtml(game, /** @type {Drawn} */ (left.shift())) : link));
}

/** A nested result is one cell. If its row has more to say, it leads there. @type {(game: Game, drawn: Drawn) => string} */
function nestedHtml(game, drawn) {
  const [html, source] = [drawnHtml(game, drawn), sourceOf(game, drawn)];
  const hasMore = source && saidBy(source.table, source.row).length > 1 && !/<a |<button /.test(html);
  return hasMore ? `<a href="${escaped(source.row._url)}">${html}</a>` : html;
}

/** @type {(game: Game, drawn: Drawn, column?: string, between?: string) => string} */
export function drawnHtml(game, drawn, column = undefined, between = ", ") {
  if ("total" in drawn) return typeset(Number(drawn.total));
  if ("generator" in drawn) {
    const other = own(game.widgets, drawn.generator);
    return other?.type === "generator" ? resultHtml(game, /** @type {any} */ (other), drawn.parts) : GONE;
  }
  const source = sourceOf(game, drawn);
  if (!source) return GONE;
  const key = column ?? drawn.column ?? leadOf(source.table, source.row);
  return withNested(game, cellHtml(game, source.table, source.row, key, drawn.item, between), own(drawn.nested, key));
}

/** The HTML of each item of `part` or `part.column`, with a list's items apart. @type {(game: Game, parts: Parts, name: string) => string[]} */
export function partHtml(game, parts, name) {
  const [key, column] = name.split(/\.(.*)/);
  return (own(parts, key) ?? []).flatMap((drawn) => drawnHtml(game, drawn, column, "\0").split("\0"));
}

/** @type {(game: Game, generator: Generator, parts: Parts, mark?: (html: string, name: string) => string) => string} */
export function resultHtml(game, generator, parts, mark = String) {
  const part = (/** @type {string} */ name) => mark(partHtml(game, parts, name).join(", "), name);
  if (generator.text) return withNested(game, generator.text, parts[IN_TEXT]).replace(PART, (_, name) => part(name));
  return Object.entries(generator.parts)
    .map(([key, each]) => `${escaped(labelOf(key, each))}: ${part(key)}`)
    .join("; ");
}

/** @param {string} html */
export const wordsOf = (html) => plainText(html.replace(/<(?:br|\/p|\/li)\b/g, " $&"));
