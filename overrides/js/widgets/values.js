// The values of a widget's inputs, and the scope that they give its expressions.

import { evaluate } from "../dice/evaluate.js";
import { ExpressionError } from "../dice/limits.js";
import { readingOf, rulingVariable } from "../saves/rulings.js";
import { isRecord, openSlot } from "../state/slots.js";

/** @typedef {import("../core/game.js").Game} Game */
/** @typedef {import("../core/game.js").Row} Row */
/** @typedef {import("../core/game.js").Table} Table */
/** @typedef {import("../core/game.js").Widget} Widget */
/** @typedef {import("../dice/tree.js").Scope} Scope */
/** @typedef {Record<string, number | string>} Values By input: a number, or a choice's row id or option label. */

/**
 * @typedef {object} Input
 * @property {"number" | "switch" | "choice" | "edge"} type
 * @property {string | null} label
 * @property {boolean} remember
 * @property {string | number | boolean | null} default
 * @property {number | null} min
 * @property {number | null} max
 * @property {Record<string, import("../dice/tree.js").Tree>} options
 * @property {string[]} [order] The options' labels as they were written.
 * @property {import("../dice/tree.js").Tree | null} when
 * @property {string | null} table
 * @property {Record<string, string[]>} where
 * @property {string} better
 * @property {string} worse
 */

/** Where a number has no `min` or `max` of its own. */
const LARGEST = 1_000_000;

/**
 * @param {Widget} widget
 * @returns {[string, Input][]}
 */
export const inputsOf = (widget) => Object.entries(widget.inputs);

/** @type {(part: any) => string[]} */
const namesIn = (part) =>
  part?.op === "var" ? [part.name] : part instanceof Object ? Object.values(part).flatMap(namesIn) : [];

/**
 * The ids of the rulings that a widget's expressions read.
 * @param {Game} game
 * @param {Widget} widget
 */
export function rulingsReadBy(game, widget) {
  const names = namesIn(widget);
  return Object.keys(game.rulings).filter((id) => names.includes(rulingVariable(id)));
}

/** @type {(key: string, input: {label?: string | null} & Record<string, any>) => string} */
export const labelOf = (key, { label }) => label ?? key[0].toUpperCase() + key.slice(1).replaceAll("_", " ");

/**
 * The values of a game's inputs that have `remember`.
 * @param {Game} game
 */
export const rememberedFormat = (game) => ({
  key: `${game.id}/inputs`,
  label: "roller settings",
  empty: () => /** @type {Values} */ ({}),
  valid: isRecord,
});

/** @param {Game} game */
export const remembered = (game) => openSlot(rememberedFormat(game));

/**
 * Whether, for each column named, a row's cell has one of the values given.
 * @param {Game} game
 * @param {Table} table
 * @param {Row} row
 * @param {Record<string, string[]>} where
 */
export function matches(game, table, row, where) {
  return Object.entries(where).every(([key, wanted]) => {
    const column = table.columns[key];
    const cells = [row[key] ?? []].flat();
    const named = (game.tables[column.table ?? ""]?.rows ?? []).filter(({ _id }) => cells.includes(_id));
    const truths = row[key] ? ["yes", "true"] : ["no", "false"];
    const texts = column.type === "bool" ? truths : [...cells, ...named.map(({ _name }) => _name)];
    return texts.some((text) => wanted.some((value) => sameText(value, text)));
  });
}

/**
 * @param {unknown} a
 * @param {unknown} b
 */
const sameText = (a, b) => String(a).toLowerCase() === String(b).toLowerCase();

/**
 * What a choice offers.
 * @param {Game} game
 * @param {Input} input
 * @returns {{value: string, label: string, row?: Row}[]}
 */
export function choicesOf(game, input) {
  if (!input.table) {
    const place = (/** @type {string} */ label) => input.order?.indexOf(label) ?? 0;
    return Object.keys(input.options)
      .sort((a, b) => place(a) - place(b))
      .map((label) => ({ value: label, label }));
  }
  const table = game.tables[input.table];
  return table.rows
    .filter((row) => matches(game, table, row, input.where))
    .map((row) => ({ value: row._id, label: row._name, row }));
}

/**
 * @param {Input} input
 * @returns {[number, number]}
 */
export function boundsOf(input) {
  if (input.type === "number") return [input.min ?? -LARGEST, input.max ?? LARGEST];
  return [input.type === "edge" ? -1 : 0, 1];
}

/**
 * A value as an input would hold it, or nothing if the input cannot.
 * @param {Game} game
 * @param {Input} input
 * @param {unknown} value
 */
function accept(game, input, value) {
  if (value === undefined || value === null) return undefined;
  if (input.type === "choice") {
    const choices = choicesOf(game, input);
    const exact = choices.find((choice) => choice.value === String(value));
    return (exact ?? choices.find(({ label, row }) => sameText(label, value) || row?._was.includes(`${value}`)))?.value;
  }
  const [min, max] = boundsOf(input);
  return Number.isFinite(Number(value)) ? Math.min(max, Math.max(min, Number(value))) : undefined;
}

/**
 * A value for every input: the one given, or else the remembered one, or else its default.
 * @param {Game} game
 * @param {Widget} widget
 * @param {Record<string, unknown>} [given]
 * @returns {Values}
 */
export function valuesOf(game, widget, given = {}) {
  const entries = inputsOf(widget).map(([name, input]) => {
    const kept = input.remember ? remembered(game).read()[name] : undefined;
    const first = input.type === "choice" ? choicesOf(game, input)[0].value : 0;
    const candidates = [given[name], kept, input.default, first].map((value) => accept(game, input, value));
    return [name, candidates.find((value) => value !== undefined)];
  });
  return Object.fromEntries(entries);
}

/**
 * A row's numbers and dice by column. An empty cell is 0.
 * @param {Table} table
 * @param {Row} row
 * @param {string} [prefix]
 * @returns {Scope}
 */
export function rowScope(table, row, prefix = "") {
  const keys = Object.keys(table.columns).filter((key) =>
    ["int", "number", "bool", "dice"].includes(table.columns[key].type),
  );
  return Object.fromEntries(keys.map((key) => [prefix + key.toLowerCase(), row[key] ?? 0]));
}

/**
 * @param {Game} game
 * @param {Widget} widget
 * @param {Values} values
 * @returns {Scope}
 */
export function scopeOf(game, widget, values) {
  const entries = inputsOf(widget).flatMap(([name, input]) => {
    if (!input.table) return [[name, input.type === "choice" ? input.options[values[name]] : values[name]]];
    const table = game.tables[input.table];
    const row = /** @type {Row} */ (table.rows.find(({ _id }) => _id === values[name]));
    return Object.entries(rowScope(table, row, `${name}.`));
  });
  const readings = rulingsReadBy(game, widget).map((id) => [rulingVariable(id), readingOf(game, id)]);
  return Object.fromEntries([...readings, ...entries]);
}

/**
 * The names of the rows that a widget's choices have taken, such as a weapon.
 * @param {Game} game
 * @param {Widget} widget
 * @param {Values} values
 */
export function rowsChosen(game, widget, values) {
  const scope = scopeOf(game, widget, values);
  return inputsOf(widget)
    .filter(([, input]) => input.table && applies(input, scope))
    .flatMap(([name, input]) => choicesOf(game, input).find(({ value }) => value === values[name])?.label ?? []);
}

/**
 * Whether an input's `when` holds. One that cannot be worked out stays in view.
 * @param {Input} input
 * @param {Scope} scope
 */
export function applies({ when }, scope) {
  try {
    return !when || evaluate(when, scope) !== 0;
  } catch (error) {
    if (error instanceof ExpressionError) return true;
    throw error;
  }
}
