// What a character's saved values mean on a sheet. A value of the wrong kind, saved before the sheet changed, is ignored.

import { findRow } from "../../core/game.js";
import { plainText } from "../../core/site.js";
import { apply } from "../../dice/arithmetic.js";
import { evaluate, resolve } from "../../dice/evaluate.js";
import { ExpressionError, MAX_NUMBER } from "../../dice/limits.js";
import { chances, meanOf, toNumber } from "../../dice/odds.js";
import { parseDice } from "../../dice/parse.js";
import { toText } from "../../dice/text.js";
import { number as constant, hasDice, variables } from "../../dice/tree.js";
import { isPick, newKey } from "../../saves/characters.js";
import { readingCalled } from "../../saves/rulings.js";
import { isRecord } from "../../state/slots.js";
import { choicesOf, rowScope } from "../values.js";

/** @typedef {import("../../core/game.js").Game} Game */
/** @typedef {import("../../core/game.js").Row} Row */
/** @typedef {import("../../core/game.js").Widget} Sheet */
/** @typedef {import("../../dice/tree.js").Tree} Tree */
/** @typedef {import("../../dice/tree.js").Scope} Scope */
/** @typedef {import("../../saves/characters.js").Character} Character */
/** @typedef {import("../../saves/characters.js").Item} Item */
/** @typedef {import("../../saves/characters.js").Pick} Pick */
/** @typedef {import("../../saves/characters.js").Values} Values */

/** @typedef {import("../../core/game.js").Checked<import("../../core/shapes.js").SheetField>} Field */
/** @typedef {import("../../core/game.js").Checked<import("../../core/shapes.js").Entry>} Entry A field of an item or a question. */
/** @typedef {Record<string, Omit<Partial<Entry>, "type"> & {type: string}>} Questions */
/** @typedef {Record<string, Field>} Fields */

/**
 * @typedef {object} Reader
 * @property {(name: string) => number} number A variable's value.
 * @property {(tree: Tree, given?: Scope) => number} calculate Dice count as their average.
 * @property {(tree: Tree, given?: Scope) => Tree} bind The tree with its variables written out, ready to roll.
 * @property {(name: string) => any} held What a field that players fill in holds, or else its default.
 * @property {(fields: Record<string, Entry>, values: Values, prefix?: string, row?: Scope) => Reader} with Adds an item or answers.
 * @property {(list: string, item: Item) => Reader} item Adds the `item.` variables of one of a list's items.
 * @property {Set<string>} faults Why any value so far had to count as 0.
 */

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

/**
 * The copy of a removed row's numbers and dice.
 * @param {Pick} pick
 * @returns {Scope}
 */
function savedCells({ cells }) {
  const readable = Object.entries(isRecord(cells) ? cells : {}).flatMap(([key, cell]) => {
    try {
      return [[key, isNumber(cell) ? cell : parseDice(typeof cell === "string" ? cell : "")]];
    } catch (error) {
      if (error instanceof ExpressionError) return [];
      throw error;
    }
  });
  return Object.fromEntries(readable);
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

/** Dice without the number that is added to them. @type {(tree: Tree) => Tree} */
function diceIn(tree) {
  if (!hasDice(tree)) return constant(0);
  return tree.op === "+" || tree.op === "-" ? resolve({ ...tree, args: tree.args.map(diceIn) }) : tree;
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

/**
 * @param {Game} game
 * @param {Field} field
 * @param {unknown} saved
 * @param {number | Tree} [cell] The cell that an item's field starts with.
 */
function heldBy(game, field, saved, cell) {
  if (field.type === "number") {
    const start = typeof cell === "object" ? undefined : cell;
    return isNumber(saved) ? saved : (start ?? (field.default === null ? undefined : Number(field.default)));
  }
  if (field.type === "switch")
    return typeof saved === "boolean" ? saved : Boolean(cell ?? /^[yt]/i.test(field.default));
  if (field.type === "choice") {
    const offer = field.default && offersOf(game, field).find(({ name }) => name === field.default);
    return isPick(saved) ? saved : offer ? pickOffer(offer) : undefined;
  }
  if (typeof saved === "string") return saved;
  return cell === undefined ? (field.default ?? "") : typeof cell === "object" ? toText(cell) : String(cell);
}

/**
 * @param {Game} game
 * @param {Sheet} sheet
 * @param {Character} character Do not change it while the reader is in use: each value is worked out once.
 * @returns {Reader}
 */
export const readSheet = (game, sheet, character) => readLayer(game, fieldsOf(sheet), character.values, "", {});

/** @type {(game: Game, reader: Reader, list: Field, item: Item) => Reader} */
export function withItem(game, reader, list, item) {
  const row = rowOf(game, list, item);
  const cells = Object.entries(row ? rowScope(game.tables[list.table], row) : savedCells(item));
  return reader.with(list.each, item.values, "item.", Object.fromEntries(cells.filter(([key]) => row?.[key] !== null)));
}

/**
 * @param {Game} game
 * @param {Fields} fields
 * @param {Values} values
 * @param {string} prefix What this layer's variables start with.
 * @param {Scope} cells
 * @param {Reader & {lookUp(name: string): Tree}} [outer] Has the variables that this layer lacks.
 */
function readLayer(game, fields, values, prefix, cells, outer) {
  /** @type {Map<string, Tree | null>} Null while it is being worked out. */
  const known = new Map();
  const faults = outer?.faults ?? new Set();

  /** @type {<T>(work: () => T, otherwise: T) => T} */
  function attempt(work, otherwise) {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      faults.add(error.message);
      return otherwise;
    }
  }

  /** @type {Reader["bind"]} */
  function bind(tree, given = {}) {
    const scope = [...variables(tree)].map((name) => [name, Object.hasOwn(given, name) ? given[name] : lookUp(name)]);
    return attempt(() => resolve(tree, Object.fromEntries(scope)), constant(0));
  }

  /** @type {(tree: Tree) => number} */
  const average = (tree) => attempt(() => (hasDice(tree) ? toNumber(meanOf(chances(tree))) : evaluate(tree)), 0);

  /** @type {Reader["calculate"]} */
  const calculate = (tree, given) => average(bind(tree, given));

  /** @param {string} name */
  function split(name) {
    const [key, part = "value"] = name.startsWith(prefix) ? name.slice(prefix.length).split(".") : [""];
    return { key, part, field: Object.hasOwn(fields, key) ? fields[key] : undefined };
  }

  /** @type {Reader["held"]} */
  function held(name) {
    const { key, field } = split(name);
    return field
      ? heldBy(game, field, values[key], Object.hasOwn(cells, key) ? cells[key] : undefined)
      : outer?.held(name);
  }

  /** @type {(name: string) => Tree} */
  function lookUp(name) {
    if (known.get(name) === null) faults.add(`'${name}' depends on itself`);
    else if (!known.has(name)) {
      known.set(name, null);
      const value = attempt(() => work(name), 0);
      known.set(name, typeof value === "object" ? value : constant(Number(value)));
    }
    return known.get(name) ?? constant(0);
  }

  /** @type {(name: string) => Tree | number} */
  function work(name) {
    const { key, part, field } = split(name);
    if (!field) return Object.hasOwn(cells, key) ? cells[key] : (outer?.lookUp(name) ?? readingCalled(game, name) ?? 0);
    const saved = values[key];
    switch (field.type) {
      case "formula":
        return isNumber(saved) ? saved : bind(field.value);
      case "counter":
        if (part === "max") return field.max ? calculate(field.max) : 0;
        return isNumber(saved) ? saved : counterStart(key, field);
      case "list":
        return total(field, Array.isArray(saved) ? saved : [], part);
      case "choice":
        return chosen(field, held(name), name.length === (prefix + key).length ? "" : part);
      case "dice": {
        const tree = held(name).trim() ? parseDice(held(name)) : constant(0);
        return part === "dice" ? diceIn(tree) : tree;
      }
      default:
        return Number(held(name)) || 0;
    }
  }

  /** @type {(key: string, field: Field) => number} */
  function counterStart(key, field) {
    if (field.start) return calculate(field.start);
    if (field.counts === "down" && field.max) return average(lookUp(`${key}.max`));
    return field.min ? Math.max(0, calculate(field.min)) : 0;
  }

  /** @type {(list: Field, items: Item[], sum: string) => number} */
  function total(list, items, sum) {
    if (!Object.hasOwn(list.sums, sum)) return items.length;
    const parts = items.map((item) => withItem(game, reader, list, item).calculate(list.sums[sum]));
    return apply(
      "+",
      0,
      parts.reduce((all, part) => all + part, 0),
    );
  }

  /** @type {(field: Field, pick: Pick | undefined, column: string) => Tree | number} */
  function chosen(field, pick, column) {
    if (!field.table) return pick && Object.hasOwn(field.options, pick.id) ? bind(field.options[pick.id]) : 0;
    if (!pick || !column) return Number(Boolean(pick));
    const row = rowOf(game, field, pick);
    const scope = row ? rowScope(game.tables[field.table], row) : savedCells(pick);
    return Object.hasOwn(scope, column) ? scope[column] : 0;
  }

  /** @type {Reader & {lookUp(name: string): Tree}} */
  const reader = {
    number: (name) => average(lookUp(name)),
    with: (more, given, start = "", row = {}) =>
      readLayer(game, /** @type {Fields} */ (more), given, start, row, reader),
    item: (list, item) => withItem(game, reader, fields[list], item),
    calculate,
    bind,
    held,
    lookUp,
    faults,
  };
  return reader;
}
