// What a character's saved values come to. A value of the wrong kind, saved before the sheet changed, is ignored.

import { apply } from "../../dice/arithmetic.js";
import { evaluate, resolve } from "../../dice/evaluate.js";
import { ExpressionError } from "../../dice/limits.js";
import { chances, meanOf, toNumber } from "../../dice/odds.js";
import { parseDice } from "../../dice/parse.js";
import { toText } from "../../dice/text.js";
import { number as constant, hasDice, variables } from "../../dice/tree.js";
import { isPick } from "../../saves/characters.js";
import { readingCalled } from "../../saves/rulings.js";
import { isRecord } from "../../state/slots.js";
import { rowScope } from "../values.js";
import { fieldsOf, isNumber, offersOf, pickOffer, rowOf } from "./values.js";

/** @import {Scope, Tree} from "../../dice/tree.js" */
/** @import {Character, Item, Pick, Values} from "../../saves/characters.js" */
/** @import {Entry, Field, Fields, Game, Sheet} from "./values.js" */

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

/** Dice without the number that is added to them. @type {(tree: Tree) => Tree} */
function diceIn(tree) {
  if (!hasDice(tree)) return constant(0);
  return tree.op === "+" || tree.op === "-" ? resolve({ ...tree, args: tree.args.map(diceIn) }) : tree;
}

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
