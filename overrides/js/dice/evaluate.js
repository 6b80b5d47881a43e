// Working out formulas and rolling dice.

import { apply, poolOf } from "./arithmetic.js";
import { bounded, FATE_FACES, faceAt, faceCount, partsOf, score, topFace } from "./faces.js";
import { ExpressionError, MAX_DICE, pastLimit } from "./limits.js";
import { randomBelow } from "./random.js";
import { children, hasDice, lookUp, mapChildren, number } from "./tree.js";

/** @typedef {import("./tree.js").Tree} Tree */
/** @typedef {import("./tree.js").Scope} Scope */
/** @typedef {import("./arithmetic.js").Pool} Pool */
/** @typedef {import("./random.js").Random} Random */

/**
 * One die. It has several `faces` if it exploded, and its `value` is their sum, or the successes among them.
 * `replaced` has the faces that were rerolled, or gave way to a floor or a ceiling.
 * @typedef {{faces: number[], value: number, kept: boolean, replaced?: number[]}} Die
 */

/** @typedef {{sides: number, counted: boolean, fate?: boolean, total: number, rolls: Die[]}} Group `counted` marks a cs>= roll. */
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
  const rolls = Array.from({ length: pool.count }, () => rollDie(pool, random));
  const ranked = rolls.toSorted((a, b) => (sum(a.faces) - sum(b.faces)) * (pool.highest ? -1 : 1));
  const kept = ranked.slice(0, pool.kept);
  for (const die of kept) die.kept = true;
  const total = sum(kept.map((die) => die.value));
  return {
    sides: pool.sides,
    counted: pool.atLeast !== null,
    ...(pool.faces === "fate" && { fate: true }),
    total,
    rolls,
  };
}

/** After this many rerolls a die is picked from the faces that stop it, which has the same odds. */
const MOST_REROLLS = 20;

/**
 * @param {Pool} pool
 * @param {Random} random
 * @returns {Die}
 */
function rollDie(pool, random) {
  const names = pool.faces === "fate" ? FATE_FACES : undefined;
  const thrown = () =>
    faceAt(
      pool,
      partsOf(pool).reduce((index, sides) => index * sides + random(sides, names), 0),
    );
  const { again = () => false, once = true } = pool.reroll ?? {};
  const [faces, replaced] = /** @type {number[][]} */ ([[], []]);
  let face;
  do {
    face = thrown();
    for (let rerolls = 0; again(face) && !(once && rerolls); rerolls++) {
      replaced.push(face);
      face = rerolls < MOST_REROLLS ? thrown() : stoppingFace(pool, again, random);
    }
    if (bounded(pool, face) !== face) replaced.push(face);
    faces.push(bounded(pool, face));
  } while (faces.length <= pool.explosions && face === topFace(pool));
  const value = sum(faces.map((shown) => score(pool, shown)));
  return { faces, value, kept: false, ...(replaced.length > 0 && { replaced }) };
}

/**
 * @param {Pool} pool
 * @param {(face: number) => boolean} again
 * @param {Random} random
 */
function stoppingFace(pool, again, random) {
  const size = faceCount(pool);
  const low = again(faceAt(pool, 0));
  if (!low && !again(topFace(pool))) {
    // One face in the middle is rerolled, so the top face takes its place.
    const face = faceAt(pool, random(size - 1));
    return again(face) ? topFace(pool) : face;
  }
  // A run at one end is rerolled. Halving finds where it stops, even on a die of a million sides.
  let [from, to] = [0, size];
  while (from < to) {
    const middle = (from + to) >> 1;
    if (again(faceAt(pool, middle)) === low) from = middle + 1;
    else to = middle;
  }
  return faceAt(pool, low ? from + random(size - from) : random(from));
}

/**
 * The value of one of a game's named formulas.
 * @type {(game: import("../core/game.js").Game, id: string, scope?: import("./tree.js").Scope) => number}
 */
export const figure = (game, id, scope = {}) => evaluate(game.formulas[id], scope);
