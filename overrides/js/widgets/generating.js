// Rolling a generator's parts. The command line's rules are in the generator's commands/roll.py.

import { evaluate, resolve } from "../dice/evaluate.js";
import { ExpressionError, MAX_COUNT, MAX_DEPTH, MAX_NESTED, MAX_TRIES } from "../dice/limits.js";
import { thrown } from "../dice/rolling.js";
import { hasDice, number, variables } from "../dice/tree.js";
import { cellHtml, drawnHtml, IN_TEXT, itemsIn, leadOf, NESTED, PART, sourceOf, wordsOf } from "./generated.js";
import { rowAt } from "./rows.js";
import { labelOf, matches, rowScope, scopeOf, valuesOf } from "./values.js";

/** @typedef {import("./generated.js").Game} Game */
/** @typedef {import("./generated.js").Row} Row */
/** @typedef {import("./generated.js").Generator} Generator */
/** @typedef {import("./generated.js").Drawn} Drawn */
/** @typedef {import("./generated.js").DrawnRow} DrawnRow */
/** @typedef {import("./generated.js").Parts} Parts */
/** @typedef {import("../core/shapes.js").Part} Part */
/** @typedef {import("../dice/tree.js").Tree} Tree */
/** @typedef {import("../dice/tree.js").Scope} Scope */
/** @typedef {import("../kit/dice.js").Dice} Dice */

/** The variables that a part's expressions read. @param {Part} part */
const namesIn = ({ roll, count, when, modifier }) =>
  [roll, count, when, modifier].flatMap((tree) => (tree ? [...variables(tree)] : []));

/** The keys of the parts that one reads. @param {Part} part */
const sourcesOf = (part) =>
  [...namesIn(part), ...Object.values(part.match), part.of ?? ""].map((name) => name.split(".")[0]);

/**
 * Whether a part is only a sum of inputs and other parts. It has nothing to lock, and is always worked out afresh.
 * @type {(game: Game, generator: Generator, part: Part) => boolean}
 */
export function isDerived(game, generator, { roll, count }) {
  /** @param {string} name */
  function bringsDice(name) {
    const [key, column] = name.split(".");
    const source = generator.parts[key] ?? generator.inputs[key];
    const options = Object.values(generator.inputs[key]?.options ?? {});
    return column ? game.tables[source?.table ?? ""]?.columns[column]?.type === "dice" : options.some(hasDice);
  }
  return Boolean(roll && !count && !hasDice(roll) && ![...variables(roll)].some(bringsDice));
}

/** The parts that stay when all is rolled again: those locked, and those that they read. @type {(generator: Generator, locked: string[]) => string[]} */
export function heldBy(generator, locked) {
  const held = [...locked];
  for (const [key, part] of Object.entries(generator.parts).reverse())
    if (held.includes(key)) held.push(...sourcesOf(part));
  return held;
}

/** The parts that stay when one is rolled again: all that do not follow from it. @type {(generator: Generator, key: string, locked: string[]) => string[]} */
export function untouchedBy(generator, key, locked) {
  const changed = [key];
  for (const [other, part] of Object.entries(generator.parts)) {
    if (!locked.includes(other) && sourcesOf(part).some((source) => changed.includes(source))) changed.push(other);
  }
  return [IN_TEXT, ...Object.keys(generator.parts)].filter((other) => !changed.includes(other));
}

/**
 * A whole result. Each roll is logged.
 * @param {Game} game
 * @param {Generator} generator
 * @param {Dice} dice
 * @param {{values?: Record<string, unknown>, kept?: Parts}} [given] The inputs, and parts that are not to be rolled.
 */
export const generate = (game, generator, dice, given = {}) => new Generation(game, dice).parts(generator, given);

class Generation {
  taken = 0;

  /**
   * @param {Game} game
   * @param {Dice} dice
   */
  constructor(game, dice) {
    this.game = game;
    this.dice = dice;
  }

  /** @type {(generator: Generator, given: {values?: Record<string, unknown>, kept?: Parts}) => Parts} */
  parts(generator, { values, kept = {} }) {
    const scope = scopeOf(this.game, generator, valuesOf(this.game, generator, values));
    const mentions = [...(generator.text ?? "").matchAll(PART)].map(([, name]) => name);
    const named = [...mentions, ...Object.values(generator.fills).flat()].map((name) => name.split(/\.(.*)/));
    /** @type {Parts} */
    const parts = {};
    for (const [key, part] of Object.entries(generator.parts)) {
      const columns = named.flatMap(([owner, column]) => (owner === key && column) || []);
      const stays = Object.hasOwn(kept, key) && !isDerived(this.game, generator, part);
      parts[key] = stays ? kept[key] : this.part(key, part, parts, scope, columns);
      Object.assign(scope, this.numbersOf(key, parts[key], generator));
    }
    const inText = kept[IN_TEXT] ?? this.nested(generator.text ?? "", 0);
    return inText.length > 0 ? { ...parts, [IN_TEXT]: inText } : parts;
  }

  /**
   * A part as variables: its sum, and the sum of each column of its rows.
   * @type {(key: string, drawn: Drawn[], generator: Generator) => Scope}
   */
  numbersOf(key, drawn, generator) {
    const read = Object.values(generator.parts).flatMap(namesIn);
    const scopes = drawn.map((each) => {
      const source = sourceOf(this.game, each);
      return source ? rowScope(source.table, source.row, `${key}.`) : { [key]: "total" in each ? each.total : 0 };
    });
    /** @type {(sum: Tree, value: number | Tree) => Tree} */
    const add = (sum, value) => ({ op: "+", args: [sum, typeof value === "object" ? value : number(Number(value))] });
    const names = read.filter((name) => name.split(".")[0] === key);
    return Object.fromEntries(
      names.map((name) => [name, scopes.map((each) => each[name] ?? 0).reduce(add, number(0))]),
    );
  }

  /** @type {(tree: Tree, label: string, scope?: Scope) => number} */
  total(tree, label, scope = {}) {
    const resolved = resolve(tree, scope);
    const entry = thrown(this.dice, resolved, label);
    if (hasDice(resolved)) this.dice.log(entry);
    return entry.total;
  }

  /** @type {(key: string, part: Part, parts: Parts, scope: Scope, columns: string[]) => Drawn[]} */
  part(key, part, parts, scope, columns) {
    const label = labelOf(key, part);
    const count = part.count ? Math.min(MAX_COUNT, this.total(part.count, `${label}: how many`, scope)) : 1;
    /** @type {Drawn[]} */
    const drawn = [];
    for (let index = 0; index < count && this.taken < MAX_NESTED; index++) {
      if (part.roll) drawn.push({ total: this.total(part.roll, label, scope) });
      else if (part.generator) {
        this.taken++;
        drawn.push({
          generator: part.generator,
          parts: this.parts(/** @type {any} */ (this.game.widgets[part.generator]), {}),
        });
      } else if (part.of) {
        const [owner, column] = part.of.split(/\.(.*)/);
        drawn.push(...parts[owner].flatMap((each) => this.oneOf(label, each, column, columns)));
      } else {
        const taken = part.unique ? drawn.map((each) => "row" in each && each.row) : [];
        const rows = this.allowed(key, part, parts, scope).filter(({ _id }) => !taken.includes(_id));
        const modifier = part.modifier ? resolve(part.modifier, scope) : undefined;
        if (rows.length > 0) drawn.push(this.row(part.table ?? "", rows, columns, 0, modifier));
      }
    }
    return drawn;
  }

  /** @type {(own: string, part: Part, parts: Parts, scope: Scope) => Row[]} */
  allowed(own, { table: id, where, match, when }, parts, scope) {
    const table = this.game.tables[id ?? ""];
    const wanted = Object.entries(match).map(([column, name]) => {
      const [key, theirs] = name.split(/\.(.*)/);
      const texts = parts[key].flatMap((drawn) => {
        const source = theirs && sourceOf(this.game, drawn);
        if (!source) return drawnHtml(this.game, drawn);
        return itemsIn(source.row, theirs).map((_, item) =>
          cellHtml(this.game, source.table, source.row, theirs, item),
        );
      });
      return [column, texts.map(wordsOf)];
    });
    return table.rows
      .filter((row) => matches(this.game, table, row, { ...where, ...Object.fromEntries(wanted) }))
      .filter((row) => !when || evaluate(when, { ...scope, ...rowScope(table, row, `${own}.`) }));
  }

  /**
   * One of some rows of a table. As at the table, a roll that gives another row is made again.
   * @type {(id: string, rows: Row[], columns: string[], depth: number, modifier?: Tree) => DrawnRow}
   */
  row(id, rows, columns, depth, modifier = number(0)) {
    const table = this.game.tables[id];
    const nameOf = (/** @type {Row} */ row) => wordsOf(cellHtml(this.game, table, row, leadOf(table, row)));
    this.taken++;
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const entry = table.roll
        ? thrown(this.dice, { op: "+", args: [table.roll, modifier] }, table.title)
        : { label: table.title, total: null };
      const row = entry.total === null ? this.dice.pick(table.title, rows, nameOf) : rowAt(table, entry.total);
      if (!row || !rows.includes(row)) continue;
      this.dice.log({ ...entry, outcome: nameOf(row) });
      return this.drawn(id, row, columns, depth);
    }
    throw new ExpressionError(`the roll of ${table.title} did not give a row that is allowed`);
  }

  /** @type {(id: string, row: Row, columns: string[], depth: number) => DrawnRow} */
  drawn(id, row, columns, depth) {
    const table = this.game.tables[id];
    const nested = [...new Set([leadOf(table, row), ...columns])]
      .map((key) => [key, this.nested(cellHtml(this.game, table, row, key), depth)])
      .filter(([, rolls]) => rolls.length > 0);
    return { table: id, row: row._id, nested: Object.fromEntries(nested) };
  }

  /** @type {(html: string, depth: number) => DrawnRow[]} */
  nested(html, depth) {
    return [...html.matchAll(NESTED)].flatMap(([, id]) =>
      depth < MAX_DEPTH && this.taken < MAX_NESTED ? this.row(id, this.game.tables[id].rows, [], depth + 1) : [],
    );
  }

  /** @type {(label: string, drawn: Drawn, key: string, columns: string[]) => Drawn[]} */
  oneOf(label, drawn, key, columns) {
    const source = sourceOf(this.game, drawn);
    const items = source ? itemsIn(source.row, key) : [];
    if (!source || !("table" in drawn) || items.length === 0) return [];
    const html = (/** @type {number} */ item) => cellHtml(this.game, source.table, source.row, key, item);
    const item = this.dice.pick(label, [...items.keys()], (index) => wordsOf(html(index)));
    const [value, column] = [items[item], source.table.columns[key]];
    if (column.table && [column.type, column.of].includes("ref")) {
      const row = /** @type {Row} */ (this.game.tables[column.table].rows.find(({ _id }) => _id === value));
      return [this.drawn(column.table, row, columns, 0)];
    }
    if (typeof value !== "string" && (value.op || typeof value !== "object")) {
      return [{ total: this.total(value.op ? value : number(Number(value)), label) }];
    }
    return [{ table: drawn.table, row: drawn.row, column: key, item, nested: { [key]: this.nested(html(item), 0) } }];
  }
}
