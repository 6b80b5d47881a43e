// Drawing without replacement. A bag is a list of kinds, each with the number of it that is left.

import { chance } from "./chance.js";
import { ExpressionError, pastLimit } from "./limits.js";
import { addWays, Calculation, inOrder } from "./odds.js";
import { randomBelow } from "./random.js";

/**
 * @typedef {object} Kind
 * @property {string} id
 * @property {number} count
 * @property {number} [value] What one is worth.
 * @property {boolean} [goesOn] Whether drawing one calls for another.
 */

const MAX_TOKENS = 100_000;

/** @param {Kind[]} bag */
export const sizeOf = (bag) => bag.reduce((size, kind) => size + kind.count, 0);

/**
 * What is left of a bag. A kind never falls below none, even if its count was cut after some were drawn.
 * @template {Kind} K
 * @param {K[]} bag
 * @param {string[]} drawn The ids taken out.
 * @returns {K[]}
 */
export function without(bag, drawn) {
  if (sizeOf(bag) > MAX_TOKENS) throw new ExpressionError(`this is ${pastLimit(MAX_TOKENS, "things in one bag")}`);
  const taken = new Map();
  for (const id of drawn) taken.set(id, (taken.get(id) ?? 0) + 1);
  return bag.map((kind) => ({ ...kind, count: Math.max(0, kind.count - (taken.get(kind.id) ?? 0)) }));
}

/**
 * Pick one, or nothing from an empty bag. The bag is not changed.
 * @template {Kind} K
 * @param {K[]} bag
 * @param {import("./random.js").Random} [random]
 */
export function drawOne(bag, random = randomBelow) {
  let position = sizeOf(bag) ? random(sizeOf(bag)) : 0;
  return bag.find((kind) => {
    position -= kind.count;
    return position < 0;
  });
}

/**
 * Pick one, and more for as long as each goes on and any are left.
 * @template {Kind} K
 * @param {K[]} bag
 * @param {(left: K[]) => K | undefined} draw
 * @returns {K[]}
 */
export function drawChain(bag, draw) {
  const chain = [];
  let left = bag;
  for (let kind = draw(left); kind; kind = kind.goesOn ? draw(left) : undefined) {
    chain.push(kind);
    left = without(left, [kind.id]);
  }
  return chain;
}

/**
 * The chance that the next one drawn is among some kinds.
 * @param {Kind[]} bag
 * @param {Kind[]} kinds
 */
export const nextChance = (bag, kinds) => chance(sizeOf(kinds), sizeOf(bag) || 1);

/**
 * The odds of the sum of a chain's values, rounded down.
 * @param {Kind[]} bag
 * @returns {import("./odds.js").Odds}
 */
export function chainOdds(bag) {
  const going = bag.filter((kind) => kind.goesOn);
  const longest = sizeOf(going);
  const size = sizeOf(bag);
  const calculation = new Calculation();
  calculation.charge(longest * longest);
  /** @type {Map<number, bigint>[]} The sets of cards that go on, by their number and then their sum. */
  const sets = Array.from({ length: longest + 1 }, (_, length) => new Map(length ? [] : [[0, 1n]]));
  let seen = 0;
  for (const { count, value = 0 } of going) {
    for (let copy = 0; copy < count; copy++) {
      for (let length = seen++; length >= 0; length--) {
        calculation.charge(sets[length].size);
        for (const [sum, ways] of sets[length]) addWays(sets[length + 1], sum + value, ways);
      }
    }
  }
  const enders = new Map();
  for (const kind of bag) if (!kind.goesOn && kind.count) addWays(enders, kind.value ?? 0, BigInt(kind.count));
  if (!enders.size) return { ways: new Map([[wholeSum([...sets[longest].keys()][0]), 1n]]), of: 1n };

  // Every chain is counted among the orders of the first `longest + 1` cards.
  const ways = new Map();
  const of = orders(size, longest + 1);
  sets.forEach((sums, length) => {
    calculation.charge(sums.size * enders.size + longest, longest * Math.log2(size));
    const arrangements = orders(length, length) * orders(size - length - 1, longest - length);
    for (const [sum, choices] of sums) {
      for (const [last, copies] of enders) addWays(ways, wholeSum(sum + last), choices * copies * arrangements);
    }
  });
  return { ways: inOrder(ways), of };
}

/**
 * A sum of values, rounded down, whatever the order in which fractions were added.
 * @param {number} sum
 */
export const wholeSum = (sum) => Math.floor(sum + 1e-9);

/**
 * The odds of how many of one kind come out before the first stop. Other kinds make no difference.
 * @param {number} count
 * @param {number} stops
 */
export const beforeStop = (count, stops) =>
  chainOdds([
    { id: "counted", count, value: 1, goesOn: true },
    { id: "stop", count: stops },
  ]);

/**
 * The ways to draw `taken` of `size` things, in order.
 * @param {number} size
 * @param {number} taken
 */
function orders(size, taken) {
  let ways = 1n;
  for (let index = 0; index < taken; index++) ways *= BigInt(size - index);
  return ways;
}
