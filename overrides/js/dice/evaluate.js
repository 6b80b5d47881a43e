// Working out formulas and rolling dice.

import { apply, poolOf, score } from "./arithmetic.js";
import { ExpressionError, MAX_DICE, pastLimit } from "./limits.js";
import { randomBelow } from "./random.js";
import { children, hasDice, lookUp, mapChildren, number } from "./tree.js";

/** @typedef {import("./tree.js").Tree} Tree */
/** @typedef {import("./tree.js").Scope} Scope */
/** @typedef {import("./arithmetic.js").Pool} Pool */
/** @typedef {import("./random.js").Random} Random */

/**
 * One die. It has several `faces` if it exploded, and its `value` is their sum, or the successes among them.
 * @typedef {{faces: number[], value: number, kept: boolean}} Die
 */

/** @typedef {{sides: number, counted: boolean, total: number, rolls: Die[]}} Group `counted` marks a cs>= roll. */
/** @typedef {{total: number, dice: Group[]}} Roll The groups are in the order rolled. */

/**
 * The value of a formula that has no dice. It may be a fraction.
 * @param {Tree} tree
 * @param {Scope} [scope]
 */
export const evaluate = (tree, scope = {}) =>
  compute(tree, scope, () => {
    throw new ExpressionError("this needs a plain number, and has dice");
  });

/**
 * @param {Tree} tree
 * @param {Scope} [scope]
 * @param {Random} [random]
 * @returns {Roll}
 */
export function roll(tree, scope = {}, random = randomBelow) {
  /** @type {Group[]} */
  const dice = [];
  let rolled = 0;
  const total = compute(tree, scope, (pool) => {
    rolled += pool.count;
    if (rolled > MAX_DICE) throw new ExpressionError(`this is ${pastLimit(MAX_DICE, "dice in one roll")}`);
    const group = rollPool(pool, random);
    dice.push(group);
    return group.total;
  });
  return { total: Math.floor(total), dice };
}

/**
 * The tree with its variables written out and all that needs no dice worked out: `1d20 + bonus` becomes `1d20+2`.
 * @param {Tree} tree
 * @param {Scope} [scope]
 * @returns {Tree}
 */
export function resolve(tree, scope = {}) {
  if (tree.op === "var") return resolve(lookUp(scope, tree.name), scope);
  if (tree.op === "if") {
    const condition = resolve(tree.args[0], scope);
    if (condition.op === "num") return resolve(tree.args[condition.value ? 1 : 2], scope);
  }
  const node = mapChildren(tree, (child) => resolve(child, scope));
  if (!hasDice(node)) return number(evaluate(node));
  if (node.op !== "+" && node.op !== "-") return node;
  const [left, right] = node.args;
  if (node.op === "+" && left.op === "num" && left.value === 0) return right;
  if (right.op !== "num" || right.value > 0) return node;
  return right.value ? { op: node.op === "+" ? "-" : "+", args: [left, number(-right.value)] } : left;
}

/**
 * @param {Tree} tree
 * @param {Scope} scope
 * @param {(pool: Pool) => number} totalOf
 * @returns {number}
 */
function compute(tree, scope, totalOf) {
  const value = (/** @type {Tree} */ child) => compute(child, scope, totalOf);
  if (tree.op === "num") return tree.value;
  if (tree.op === "var") return value(lookUp(scope, tree.name));
  if (tree.op === "if") return value(tree.args[value(tree.args[0]) ? 1 : 2]);
  const values = children(tree).map(value);
  return tree.op === "dice" ? totalOf(poolOf(tree, values)) : apply(tree.op, ...values);
}

/** @param {number[]} values */
const sum = (values) => values.reduce((a, b) => a + b, 0);

/**
 * @param {Pool} pool
 * @param {Random} random
 * @returns {Group}
 */
function rollPool(pool, random) {
  const rolls = Array.from({ length: pool.count }, () => {
    const faces = [random(pool.sides) + 1];
    while (faces.at(-1) === pool.sides && faces.length <= pool.explosions) faces.push(random(pool.sides) + 1);
    return { faces, value: sum(faces.map((face) => score(pool, face))), kept: false };
  });
  const ranked = rolls.toSorted((a, b) => (sum(a.faces) - sum(b.faces)) * (pool.highest ? -1 : 1));
  const kept = ranked.slice(0, pool.kept);
  for (const die of kept) die.kept = true;
  return { sides: pool.sides, counted: pool.atLeast !== null, total: sum(kept.map((die) => die.value)), rolls };
}

/**
 * The value of one of a game's named formulas.
 * @type {(game: import("../core/game.js").Game, id: string, scope?: import("./tree.js").Scope) => number}
 */
export const figure = (game, id, scope = {}) => evaluate(game.formulas[id], scope);
