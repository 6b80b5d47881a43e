// Reading typed dice. The generator's dice/parse.py is held to the same results by tests/support/dice-vectors.json.

import { neverStops } from "./arithmetic.js";
import { DIGIT_DICE } from "./faces.js";
import * as limits from "./limits.js";
import { patternsOf, plain } from "./spellings.js";
import { COMPARISONS, hasDice, number, walk } from "./tree.js";

/** @typedef {import("./tree.js").Tree} Tree */
/** @typedef {import("./tree.js").Dice} Dice */
/** @typedef {import("./spellings.js").Notation} Notation */

const { ExpressionError, pastLimit } = limits;

/** How many values each function takes, and an example of them. 0 stands for two or more. */
const FUNCTIONS = new Map([
  ...["min", "max"].map((name) => /** @type {const} */ ([name, { wanted: 0, example: "a, b" }])),
  ...["abs", "floor", "ceil", "round"].map((name) => /** @type {const} */ ([name, { wanted: 1, example: "a" }])),
  /** @type {[string, {wanted: number, example: string}]} */ (["if", { wanted: 3, example: "condition, a, b" }]),
]);
/** @type {Record<string, string>} */
const SPELLINGS = { "≥": ">=", "≤": "<=", "≠": "!=", x: "*", k: "kh", ro: "r" };
const NUMBER = /[0-9]+(?:\.[0-9]+)?|\.[0-9]+/y;
const NAME = /[a-z_][a-z0-9_]*(?:\.[a-z_][a-z0-9_]*)*/y;
const ANYTHING = /./y;

/**
 * Read dice or a formula.
 * @param {string} text
 */
export const parse = (text) => new Parser(text, true).read();

/**
 * Read what can be rolled as it stands: no variables, and a whole number for a total.
 * @param {string} text
 * @param {Notation} [notation]
 * @returns {Tree}
 */
export const parseDice = (text, notation) => new Parser(text, false, notation).read();

/** @param {Tree | undefined} part */
const plainValue = (part) => (part?.op === "num" ? part.value : Number.NaN);

/** @param {string} text */
const quoted = (text) => (text.length <= 60 ? `'${text}'` : `'${text.slice(0, 57)}...'`);

/**
 * @param {string} op
 * @param {Tree[]} args
 */
const operation = (op, ...args) => /** @type {Tree} */ ({ op, args });

/**
 * @param {Tree} tree
 * @returns {boolean}
 */
function mayBeFraction(tree) {
  if (tree.op === "num") return !Number.isInteger(tree.value);
  if (!("args" in tree) || ["floor", "ceil", "round", ...COMPARISONS].includes(tree.op)) return false;
  return tree.op === "/" || tree.args.some(mayBeFraction);
}

class Parser {
  at = 0;
  nesting = 0;
  diceCount = 0;

  /**
   * @param {string} text
   * @param {boolean} names Whether variables are allowed.
   * @param {Notation} [notation]
   */
  constructor(text, names, notation = {}) {
    if (text.length > limits.MAX_LENGTH) {
      throw new ExpressionError(`this is ${pastLimit(limits.MAX_LENGTH, "characters")}`);
    }
    this.typed = text;
    this.text = plain(text);
    this.names = names;
    this.notation = patternsOf(notation);
  }

  read() {
    if (!this.text.trim()) throw new ExpressionError("write dice or a number, such as 2d6 + 1");
    const tree = this.comparison();
    if (this.peek(/\)/y)) throw this.error("this ')' has no '(' before it");
    if (this.peek(/=/y)) throw this.error("write == to compare two values");
    if (this.peek(ANYTHING)) throw this.error(`unexpected ${this.rest()}; join the parts with +, -, * or /`);
    if (walk(tree).flatMap((node) => ("args" in node ? node.args : [])).length > 2 * limits.MAX_OPERATIONS) {
      throw new ExpressionError(`this is ${pastLimit(limits.MAX_OPERATIONS, "operations")}`);
    }
    if ((hasDice(tree) || !this.names) && mayBeFraction(tree)) {
      const advice = "put it inside floor(), ceil() or round(), as in floor(1d6 / 2)";
      throw new ExpressionError(`a roll must give a whole number; ${advice}`);
    }
    return tree;
  }

  /**
   * Move past any spaces, and return what matches there.
   * @param {RegExp} pattern
   */
  peek(pattern) {
    this.at = this.text.length - this.text.slice(this.at).trimStart().length;
    pattern.lastIndex = this.at;
    return pattern.exec(this.text)?.[0] ?? "";
  }

  /** @param {RegExp} pattern */
  take(pattern) {
    const found = this.peek(pattern);
    this.at += found.length;
    return found;
  }

  /** @param {RegExp} pattern */
  symbol(pattern) {
    const found = this.take(pattern);
    return SPELLINGS[found] ?? found;
  }

  rest() {
    return quoted(this.typed.slice(this.at).trim());
  }

  /** @param {number} start */
  since(start) {
    return quoted(this.typed.slice(start, this.at).trim());
  }

  /** @param {string} message */
  error(message) {
    return new ExpressionError(message, this.at);
  }

  /** @returns {Tree} */
  comparison() {
    const left = this.sum();
    const op = this.symbol(/[<>=!]=|[<>≥≤≠]/y);
    return op ? operation(op, left, this.sum()) : left;
  }

  sum() {
    let tree = this.product();
    while (this.peek(/[-+]/y)) tree = operation(this.take(ANYTHING), tree, this.product());
    return tree;
  }

  product() {
    let tree = this.signed();
    while (this.peek(/[*/]|x(?![a-z_])/y)) {
      const start = this.at;
      const op = this.symbol(ANYTHING);
      const right = this.signed();
      if (op === "/" && right.op === "num" && !right.value) throw new ExpressionError("this divides by zero", start);
      tree = operation(op, tree, right);
    }
    return tree;
  }

  signed() {
    const negative = this.take(/[-+][-+\s]*/y).replace(/[^-]/g, "").length % 2;
    const tree = this.term();
    if (!negative) return tree;
    return tree.op === "num" ? number(-tree.value) : operation("neg", tree);
  }

  /** @returns {Tree} */
  term() {
    const spelled = this.notation.find(({ pattern }) => this.take(pattern));
    if (spelled) return parseDice(spelled.meaning);
    const word = this.peek(NAME);
    const start = this.at;
    // In a formula, `w6` and `df` are names.
    const loneDie = this.names ? /[dк]\s*[0-9%(]/y : /[dwк]\s*[0-9%(]|df(?![a-z])/y;
    if (this.peek(loneDie) && !/[_.]/.test(word)) return this.dice(number(1), start);
    if (word) return this.named(this.take(NAME), start);
    const tree = this.operand();
    if (!tree && this.peek(ANYTHING)) throw this.error(`expected dice or a number at ${this.rest()}`);
    if (!tree) throw this.error(`${this.since(0)} is unfinished; add dice or a number`);
    return this.peek(/df|d(?![a-z_]{2})|[wк](?![a-z_])/y) ? this.dice(tree, start) : tree;
  }

  /** A number, or anything in brackets. */
  operand() {
    if (this.peek(/\(/y)) return this.bracketed(false)[0];
    const digits = this.peek(NUMBER);
    if (!digits) return undefined;
    if (Number(digits) > limits.MAX_NUMBER) throw this.error(`this number is ${pastLimit(limits.MAX_NUMBER, "")}`);
    if (digits.split(".")[1]?.length > limits.MAX_DECIMALS) {
      throw this.error(`this number is ${pastLimit(limits.MAX_DECIMALS, "decimal places")}`);
    }
    this.at += digits.length;
    return number(Number(digits));
  }

  /** @param {boolean} several */
  bracketed(several) {
    if (++this.nesting > limits.MAX_NESTING) {
      throw this.error(`these brackets are ${pastLimit(limits.MAX_NESTING, "levels")}`);
    }
    const start = this.at;
    this.take(/\(/y);
    const items = [this.comparison()];
    while (several && this.take(/,/y)) items.push(this.comparison());
    if (!this.take(/\)/y)) {
      if (this.peek(ANYTHING)) throw this.error(`expected ')' at ${this.rest()}`);
      throw new ExpressionError("this '(' is never closed; add ')'", start);
    }
    this.nesting--;
    return items;
  }

  /**
   * @param {string} name
   * @param {number} start
   * @returns {Tree}
   */
  named(name, start) {
    if (!this.peek(/\(/y)) {
      if (this.names) return { op: "var", name };
      throw new ExpressionError(`${this.since(start)} is not dice or a number; write one such as 2d6 + 1`, start);
    }
    const takes = FUNCTIONS.get(name);
    if (!takes) {
      const known = [...FUNCTIONS.keys()].join(", ");
      throw new ExpressionError(`${this.since(start)} is not a function; use one of: ${known}`, start);
    }
    const args = this.bracketed(true);
    if (takes.wanted ? args.length !== takes.wanted : args.length < 2) {
      throw new ExpressionError(`${name} has the wrong number of values; write ${name}(${takes.example})`, start);
    }
    return operation(name, ...args);
  }

  /**
   * @param {Tree} count
   * @param {number} start
   */
  dice(count, start) {
    this.take(ANYTHING);
    /** @type {Dice} */
    const tree = { op: "dice", count, ...this.sides(start) };
    const keeping = /[kd][hl]|k(?![a-z])/y;
    const rerolling = /r[ro]?(?![a-z])/y;
    for (;;) {
      const bound = /** @type {"min" | "max" | ""} */ (this.peek(/(?:min|max)(?![a-z])/y));
      if (!tree.explode && this.take(/!(?!=(?!=))/y)) {
        tree.explode = true;
      } else if (!tree.keep && this.peek(keeping)) {
        tree.keep = /** @type {Dice["keep"]} */ (this.symbol(keeping));
        tree.amount = this.operand() ?? number(1);
      } else if (!tree.reroll && this.peek(rerolling)) {
        tree.reroll = /** @type {Dice["reroll"]} */ (this.symbol(rerolling));
        tree.when = /** @type {Dice["when"]} */ (this.symbol(/[<>]=?|[≥≤]|==?/y).replace(/^=?$/, "=="));
        tree.face = this.needed("1d6r1 or 2d6r<3", start);
      } else if (bound && !tree[bound]) {
        this.at += bound.length;
        tree[bound] = this.needed(`2d6${bound}3`, start);
      } else if (!tree.atLeast && this.take(/cs/y)) {
        tree.atLeast = this.take(/>=|≥/y) ? this.operand() : undefined;
        if (tree.atLeast) continue;
        throw this.error("to count successes write cs>= and a number, as in 5d6cs>=4 or 5d6cs>=(skill)");
      } else break;
    }
    const fault = this.diceFault(tree);
    if (fault) throw new ExpressionError(`${this.since(start)} ${fault}`, start);
    return tree;
  }

  /**
   * @param {number} start
   * @returns {Pick<Dice, "sides" | "faces">}
   */
  sides(start) {
    if (this.take(/f/y)) return { sides: number(3), faces: "fate" };
    const digits = DIGIT_DICE.includes(this.peek(NUMBER));
    const sides = this.take(/%/y) ? number(100) : this.operand();
    if (!sides) throw this.error(`${this.since(start)} needs a number of sides, as in 2d6 or 2d(sides)`);
    return digits ? { sides, faces: "digits" } : { sides };
  }

  /**
   * @param {string} example
   * @param {number} start
   */
  needed(example, start) {
    const operand = this.operand();
    if (!operand) throw this.error(`${this.since(start)} needs a number, as in ${example}`);
    return operand;
  }

  /**
   * What is wrong with the parts that are plain numbers. The rest are only known when rolled.
   * @param {Dice} tree
   */
  diceFault(tree) {
    const parts = [tree.count, tree.sides, tree.amount].map(plainValue);
    const [count, sides, amount] = parts;
    if (parts.some((value) => value < 0 || value % 1)) return "needs whole numbers that are not negative";
    this.diceCount += count || 0;
    if (this.diceCount > limits.MAX_DICE) return `is ${pastLimit(limits.MAX_DICE, "dice in one roll")}`;
    if (sides > limits.MAX_SIDES) return `is ${pastLimit(limits.MAX_SIDES, "sides")}`;
    if (sides === 0) return "needs at least 1 side";
    if (sides === 1 && tree.explode) return "would explode every time; give it at least 2 sides";
    if (amount > count) return "keeps or drops more dice than it rolls";
    const [face, lowest, highest] = [tree.face, tree.min, tree.max].map(plainValue);
    if ([face, lowest, highest].some((value) => value % 1)) return "needs whole numbers";
    if (lowest > highest) return "has a min above its max";
    if (neverStops(tree, sides, face)) return "would be rerolled for ever; leave it a face to stop on";
    const everything = tree.explode && tree.keep && tree.atLeast;
    return everything ? "cannot explode, keep and count successes all at once; leave one out" : "";
  }
}
