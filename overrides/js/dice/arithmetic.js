// What the operators and the parts of dice mean, for rolling and for odds alike.

import { faceAt, topFace } from "./faces.js";
import { ExpressionError, MAX_DICE, MAX_EXPLOSIONS, MAX_SIDES, MAX_VALUE, pastLimit } from "./limits.js";
import { DICE_PARTS } from "./tree.js";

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
 * @property {import("./tree.js").Dice["faces"]} faces
 * @property {{again: (face: number) => boolean, once: boolean} | null} reroll
 * @property {number} min
 * @property {number} max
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
  const parts = Object.fromEntries(DICE_PARTS.filter((part) => dice[part]).map((part, index) => [part, values[index]]));
  const [asked, sides, amount] = [parts.count, parts.sides, parts.amount].map((n) => Math.max(0, Math.floor(n)));
  if (asked > MAX_DICE) throw new ExpressionError(`this is ${pastLimit(MAX_DICE, "dice in one roll")}`);
  if (sides > MAX_SIDES) throw new ExpressionError(`this is ${pastLimit(MAX_SIDES, "sides")}`);
  const count = sides ? asked : 0;
  const named = dice.keep ? Math.min(count, amount) : count;
  const endless = neverStops(dice, sides, Math.floor(parts.face));
  const again = (/** @type {number} */ face) => apply(dice.when ?? "==", face, Math.floor(parts.face)) === 1;
  return {
    count,
    sides,
    faces: dice.faces,
    reroll: dice.reroll && !endless ? { again, once: dice.reroll === "r" } : null,
    min: Math.floor(parts.min ?? Number.NEGATIVE_INFINITY),
    max: Math.floor(parts.max ?? Number.POSITIVE_INFINITY),
    kept: dice.keep?.startsWith("d") ? count - named : named,
    highest: dice.keep === "kh" || dice.keep === "dl",
    explosions: dice.explode && sides > 1 ? MAX_EXPLOSIONS : 0,
    atLeast: parts.atLeast ?? null,
  };
}

/**
 * Whether every face of a die calls for it to be rerolled, and rerolled again.
 * @param {import("./tree.js").Dice} dice
 * @param {number} sides
 * @param {number} mark
 */
export function neverStops({ reroll, when = "==", faces }, sides, mark) {
  if (reroll !== "rr" || Number.isNaN(sides + mark)) return false;
  return [faceAt({ sides, faces }, 0), topFace({ sides, faces })].every((face) => apply(when, face, mark));
}
