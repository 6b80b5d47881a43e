// The faces of one die, and what each comes to.

/** @typedef {import("./arithmetic.js").Pool} Pool */
/** @typedef {Pick<Pool, "sides" | "faces">} Shape */

/** After a `d`, these mean one die for each digit. */
export const DIGIT_DICE = ["44", "66", "88", "666"];
export const FATE_FACES = ["−", "0", "+"];

/**
 * The sides of each real die that one throw takes: two of six, for a d66.
 * @param {Shape} die
 */
export const partsOf = ({ sides, faces }) => (faces === "digits" ? [...String(sides)].map(Number) : [sides]);

/** @param {Shape} die */
export const faceCount = (die) => partsOf(die).reduce((a, b) => a * b);

/**
 * The faces are counted from 0, lowest first, and are all equally likely.
 * @param {Shape} die
 * @param {number} index
 */
export function faceAt(die, index) {
  if (die.faces !== "digits") return index + (die.faces === "fate" ? -1 : 1);
  const parts = partsOf(die);
  const digits = index.toString(parts[0]).padStart(parts.length, "0");
  return Number(digits) + Number("1".repeat(parts.length));
}

/** @param {Shape} die */
export const topFace = (die) => faceAt(die, faceCount(die) - 1);

/**
 * A face, raised to the die's floor or lowered to its ceiling.
 * @param {Pool} pool
 * @param {number} face
 */
export const bounded = (pool, face) => Math.min(Math.max(face, pool.min), pool.max);

/**
 * What one face adds to its group's total.
 * @param {Pool} pool
 * @param {number} face
 */
export const score = (pool, face) =>
  pool.atLeast === null ? bounded(pool, face) : Number(bounded(pool, face) >= pool.atLeast);
