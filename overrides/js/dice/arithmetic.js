// What the operators and the parts of dice mean, for rolling and for odds alike.

import { ExpressionError, MAX_DICE, MAX_EXPLOSIONS, MAX_SIDES, MAX_VALUE, pastLimit } from "./limits.js";

/**
 * Undo the error of binary fractions, so that `floor(49 * (1 / 49))` is 1.
 * @param {number} value
 */
const snap = (value) => (Math.abs(value - Math.round(value)) < 1e-9 ? Math.round(value) : value) || 0;

/** @type {Record<string, (...values: number[]) => number | boolean>} */
const OPERATIONS = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => (b ? a / b : 0),
  ">=": (a, b) => snap(a - b) >= 0,
  "<=": (a, b) => snap(a - b) <= 0,
  ">": (a, b) => snap(a - b) > 0,
  "<": (a, b) => snap(a - b) < 0,
  "==": (a, b) => snap(a - b) === 0,
  "!=": (a, b) => snap(a - b) !== 0,
  min: Math.min,
  max: Math.max,
  neg: (a) => -a,
  abs: Math.abs,
  floor: Math.floor,
  ceil: Math.ceil,
  round: (a) => Math.floor(snap(a + 0.5)),
};

/**
 * @param {string} op
 * @param {number[]} values
 */
export function apply(op, ...values) {
  const value = snap(Number(OPERATIONS[op](...values)));
  if (Math.abs(value) > MAX_VALUE) throw new ExpressionError(`the total is ${pastLimit(MAX_VALUE, "")}`);
  return value;
}

/**
 * A group of dice with its parts worked out.
 * @typedef {object} Pool
 * @property {number} count
 * @property {number} sides
 * @property {number} kept
 * @property {boolean} highest Which end is kept.
 * @property {number} explosions How many times one die may explode.
 * @property {number | null} atLeast
 */

/**
 * @param {import("./tree.js").Dice} dice
 * @param {number[]} values The values of its children.
 * @returns {Pool}
 */
export function poolOf(dice, values) {
  const [asked, sides, amount] = values.map((value) => Math.max(0, Math.floor(value)));
  if (asked > MAX_DICE) throw new ExpressionError(`this is ${pastLimit(MAX_DICE, "dice in one roll")}`);
  if (sides > MAX_SIDES) throw new ExpressionError(`this is ${pastLimit(MAX_SIDES, "sides")}`);
  const count = sides ? asked : 0;
  const named = dice.keep ? Math.min(count, amount) : count;
  return {
    count,
    sides,
    kept: dice.keep?.startsWith("d") ? count - named : named,
    highest: dice.keep === "kh" || dice.keep === "dl",
    explosions: dice.explode && sides > 1 ? MAX_EXPLOSIONS : 0,
    atLeast: dice.atLeast ? values[values.length - 1] : null,
  };
}

/**
 * What one face adds to its group's total.
 * @param {Pool} pool
 * @param {number} face
 */
export const score = (pool, face) => (pool.atLeast === null ? face : Number(face >= pool.atLeast));
