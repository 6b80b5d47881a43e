// A sheet's fields, and the rows and items that a character keeps in them.

import { findRow } from "../../core/game.js";
import { plainText } from "../../core/site.js";
import { MAX_NUMBER } from "../../dice/limits.js";
import { toText } from "../../dice/text.js";
import { newKey } from "../../saves/characters.js";
import { choicesOf } from "../values.js";

/** @typedef {import("../../core/game.js").Game} Game */
/** @typedef {import("../../core/game.js").Row} Row */
/** @typedef {import("../../core/game.js").Widget} Sheet */
/** @typedef {import("../../dice/tree.js").Tree} Tree */
/** @typedef {import("../../saves/characters.js").Character} Character */
/** @typedef {import("../../saves/characters.js").Item} Item */
/** @typedef {import("../../saves/characters.js").Pick} Pick */

/** @typedef {import("../../core/game.js").Checked<import("../../core/shapes.js").SheetField>} Field */
/** @typedef {import("../../core/game.js").Checked<import("../../core/shapes.js").Entry>} Entry A field of an item or a question. */
/** @typedef {Record<string, Omit<Partial<Entry>, "type"> & {type: string}>} Questions */
/** @typedef {Record<string, Field>} Fields */

/** @type {WeakMap<Sheet, Fields>} */
const gathered = new WeakMap();

/** @type {(sheet: Sheet) => Fields} */
export function fieldsOf(sheet) {
  const fields = gathered.get(sheet) ?? Object.assign({}, ...sheet.sections.map(({ fields }) => fields));
  gathered.set(sheet, fields);
  return fields;
}

/**
 * A row as a character keeps it: with a copy of its numbers and dice, which is read only if the row is removed.
 * @param {Row} row
 * @returns {Pick}
 */
export function pickOf(row) {
  const cells = Object.entries(row).flatMap(([key, cell]) => {
    if (typeof cell === "number" || typeof cell === "boolean") return [[key, Number(cell)]];
    return cell?.op ? [[key, toText(cell)]] : [];
  });
  return { id: row._id, name: row._name || row._id, ...(cells.length > 0 && { cells: Object.fromEntries(cells) }) };
}

/** @type {(source: Row | string) => Item} An item for a row, or one with a typed name. */
export const newItem = (source) => ({
  key: newKey(),
  ...(typeof source === "string" ? { id: "", name: source } : pickOf(source)),
  values: {},
});

/** @type {(character: Character, key: string) => Item[]} */
export const itemsOf = ({ values }, key) => (Array.isArray(values[key]) ? values[key] : []);

/** @type {(game: Game, field: Entry | Field, pick: Pick | undefined) => Row | undefined} */
export const rowOf = (game, field, pick) =>
  field.table && pick ? findRow(game.tables[field.table], pick.id) : undefined;

/**
 * A row of a roll table that has no names is called by its result.
 * @type {(table: import("../../core/game.js").Table, row: Row) => string}
 */
export function nameOfRow({ columns }, row) {
  if (Object.keys(columns).some((key) => key.toLowerCase() === "name" && row[key])) return row._name;
  const words = Object.keys(columns).filter((key) => typeof row[key] === "string" && columns[key].type !== "ref");
  return words.map((key) => (columns[key].type === "text" ? row[key] : plainText(row[key]))).join(", ") || row._name;
}

/** @type {(game: Game, field: Entry | Field) => (Pick & {row?: Row})[]} What a choice or a list offers. */
export const offersOf = (game, field) =>
  choicesOf(game, /** @type {any} */ (field)).map(({ value, label, row }) => ({
    id: value,
    name: row ? nameOfRow(game.tables[field.table], row) : label,
    row,
  }));

/** @type {(offer: Pick & {row?: Row}) => Pick} */
export const pickOffer = ({ id, name, row }) => ({ ...(row && pickOf(row)), id, name });

/** An item for the row of that name that a list offers, or else a typed one. @type {(game: Game, list: Field, name: string) => Item} */
export const itemNamed = (game, list, name) =>
  newItem(offersOf(game, list).find((offer) => offer.name.toLowerCase() === name.toLowerCase())?.row ?? name);

/** @type {(game: Game, sheet: Sheet) => Character} */
export function newCharacter(game, sheet) {
  const lists = Object.entries(fieldsOf(sheet)).filter(([, field]) => field.items.length > 0);
  const values = lists.map(([key, field]) => [
    key,
    field.items.map((/** @type {string} */ name) => itemNamed(game, field, name)),
  ]);
  return { id: newKey(), made: false, values: Object.fromEntries(values), extra: {} };
}

/** @type {(sheet: Sheet, character: Character, events: string[]) => void} */
export function resetCounters(sheet, character, events) {
  for (const [key, field] of Object.entries(fieldsOf(sheet))) {
    if (events.some((event) => field.reset.includes(event))) delete character.values[key];
  }
}

/**
 * @param {unknown} value
 * @returns {value is number}
 */
export const isNumber = (value) => typeof value === "number" && Math.abs(value) <= MAX_NUMBER;
