// Exact odds, as whole-number weights. Each step is priced before it is taken, so a costly roll is refused unstarted.

import { apply, poolOf } from "./arithmetic.js";
import { gcd } from "./chance.js";
import { resolve } from "./evaluate.js";
import { faceAt, faceCount, score } from "./faces.js";
import { TooCostly } from "./limits.js";
import { children } from "./tree.js";

export { fractionText, percent, toNumber } from "./chance.js";

/** @typedef {import("./tree.js").Tree} Tree */
/** @typedef {import("./arithmetic.js").Pool} Pool */
/** @typedef {import("./chance.js").Chance} Chance */
/** @typedef {{ways: Map<number, bigint>, of: bigint}} Odds The ways to make each total, out of `of`. */

/** In multiplications of small weights. A phone spends it in well under a second. */
const BUDGET = 2_000_000;
const OUTCOME_COST = 100;

/**
 * Each possible total, lowest first. Throws TooCostly where that would take too long.
 * @param {Tree} tree
 * @param {import("./tree.js").Scope} [scope]
 * @returns {Odds}
 */
export const chances = (tree, scope = {}) => new Calculation().totals(resolve(tree, scope));

/**
 * @param {Odds} odds
 * @param {(total: number) => boolean} holds
 * @returns {Chance}
 */
export function chanceWhere(odds, holds) {
  let ways = 0n;
  for (const [total, weight] of odds.ways) if (holds(total)) ways += weight;
  return { ways, of: odds.of };
}

/**
 * The average total, as an exact ratio.
 * @param {Odds} odds
 * @returns {Chance}
 */
export function meanOf(odds) {
  let ways = 0n;
  for (const [total, weight] of odds.ways) ways += BigInt(total) * weight;
  return { ways, of: odds.of };
}

/**
 * @template Key
 * @param {Map<Key, bigint>} ways
 * @param {Key} key
 * @param {bigint} weight
 */
export const addWays = (ways, key, weight) => ways.set(key, (ways.get(key) ?? 0n) + weight);

/** @param {Map<number, bigint>} ways */
export const inOrder = (ways) => new Map([...ways].sort(([a], [b]) => a - b));

/** @param {bigint[]} values */
const commonMultiple = (values) => values.reduce((a, b) => (a % b ? (a / gcd(a, b)) * b : a), 1n);

/** @param {number} value */
const certain = (value) => ({ ways: new Map([[value, 1n]]), of: 1n });

/** @param {bigint} value */
const bitsOf = (value) => value.toString(16).length * 4;

/** @param {Odds} odds */
const widthOf = ({ ways }) => Math.max(...ways.keys()) - Math.min(...ways.keys()) + 1;

/**
 * The ways for one throw to end on each face, after any rerolls.
 * @param {Pool} pool
 * @param {number[]} faces
 */
function throwWeights({ reroll }, faces) {
  if (!reroll) return faces.map(() => 1n);
  const [direct, second] = reroll.once ? [faces.length, faces.filter(reroll.again).length] : [1, 0];
  return faces.map((face) => BigInt(second + (reroll.again(face) ? 0 : direct)));
}

/** Odds that share one budget. Its trees have no variables. */
export class Calculation {
  spent = 0;

  /**
   * @param {number} steps
   * @param {number} [bits] The size of the weights.
   */
  charge(steps, bits = 0) {
    this.spent += steps * (1 + bits / 1_000);
    if (this.spent > BUDGET) throw new TooCostly();
  }

  /**
   * @param {Tree} tree
   * @returns {Odds}
   */
  totals(tree) {
    const { ways, of } = this.map(this.values(tree), Math.floor);
    this.charge(ways.size * OUTCOME_COST * 0.2, bitsOf(of));
    return { ways: inOrder(ways), of };
  }

  /**
   * @param {Tree} tree
   * @returns {Odds}
   */
  values(tree) {
    if (tree.op === "num") return certain(tree.value);
    if (tree.op === "if") {
      const holds = this.map(this.values(tree.args[0]), (value) => Number(value !== 0));
      return this.mix(holds, (held) => this.values(tree.args[held ? 1 : 2]));
    }
    const parts = children(tree).map((child) => this.values(child));
    if (tree.op === "dice") return this.dice(tree, parts, []);
    if (parts.length === 1) return this.map(parts[0], (value) => apply(tree.op, value));
    return parts.reduce((left, right) => this.combine(left, right, (a, b) => apply(tree.op, a, b), 3));
  }

  /**
   * @param {Odds} odds
   * @param {(value: number) => number} change
   */
  map(odds, change) {
    return this.combine(odds, certain(0), change);
  }

  /**
   * @param {Odds} left
   * @param {Odds} right
   * @param {(a: number, b: number) => number} join
   * @param {number} [cost] Of one call of `join`.
   * @returns {Odds}
   */
  combine(left, right, join, cost = 1) {
    const of = left.of * right.of;
    this.charge(left.ways.size * right.ways.size * cost, bitsOf(of));
    const ways = new Map();
    for (const [a, first] of left.ways) for (const [b, second] of right.ways) addWays(ways, join(a, b), first * second);
    return { ways, of };
  }

  /**
   * The odds of a second roll that depends on the value of a first.
   * @param {Odds} first
   * @param {(value: number) => Odds} next
   * @returns {Odds}
   */
  mix(first, next) {
    const branches = [...first.ways].map(([value, weight]) => ({ weight, odds: next(value) }));
    const common = commonMultiple(branches.map(({ odds }) => odds.of));
    const ways = new Map();
    for (const { weight, odds } of branches) {
      this.charge(OUTCOME_COST + odds.ways.size, bitsOf(common) * 4);
      const scale = weight * (common / odds.of);
      for (const [value, inner] of odds.ways) addWays(ways, value, inner * scale);
    }
    return { ways, of: first.of * common };
  }

  /**
   * @param {import("./tree.js").Dice} tree
   * @param {Odds[]} parts The odds of its children.
   * @param {number[]} known The values of the first few.
   * @returns {Odds}
   */
  dice(tree, parts, known) {
    if (known.length < parts.length) {
      return this.mix(parts[known.length], (value) => this.dice(tree, parts, [...known, value]));
    }
    const pool = poolOf(tree, known);
    if (!pool.kept) return certain(0);
    const die = this.die(pool);
    if (pool.kept < pool.count) return this.keep(pool, die);
    const width = widthOf(die);
    const steps = ((pool.count - 1) * pool.count * width * die.ways.size) / 2;
    this.charge(steps, pool.count * Math.log2(Number(die.of)));
    let sum = die;
    for (let rolled = 1; rolled < pool.count; rolled++) sum = this.combine(sum, die, (a, b) => a + b, 0);
    return sum;
  }

  /**
   * One die, with its explosions.
   * @param {Pool} pool
   * @returns {Odds}
   */
  die(pool) {
    const size = faceCount(pool);
    this.charge(size * (pool.explosions + 1) * OUTCOME_COST * 0.5);
    const faces = Array.from({ length: size }, (_, index) => faceAt(pool, index));
    const weights = throwWeights(pool, faces);
    const all = weights.reduce((a, b) => a + b);
    const ways = new Map();
    for (let depth = 0; depth <= pool.explosions; depth++) {
      const reached = weights[size - 1] ** BigInt(depth) * all ** BigInt(pool.explosions - depth);
      const before = depth * score(pool, faces[size - 1]);
      faces.slice(0, depth < pool.explosions ? -1 : size).forEach((face, index) => {
        if (reached && weights[index]) addWays(ways, before + score(pool, face), reached * weights[index]);
      });
    }
    return { ways, of: all ** BigInt(pool.explosions + 1) };
  }

  /**
   * The sum of the kept dice. It takes the values from the kept end, and tries each number of dice showing each.
   * Once enough are placed, the others may show any later value, so they are counted in one step.
   * @param {Pool} pool
   * @param {Odds} die
   * @returns {Odds}
   */
  keep({ count, kept, highest }, die) {
    const values = [...die.ways].sort(([a], [b]) => (highest ? b - a : a - b));
    const width = widthOf(die);
    const steps = values.length * kept * (kept * 10 + ((kept * kept - 1) * width) / 10);
    this.charge(steps, count * Math.log2(Number(die.of)));
    const ways = new Map();
    /** @type {Map<number, bigint>[]} The ways to make each sum, by the number of dice placed. */
    const placed = Array.from({ length: kept }, (_, index) => new Map(index ? [] : [[0, 1n]]));
    let later = die.of;
    for (const [value, weight] of values) {
      later -= weight;
      for (let done = kept - 1; done >= 0; done--) {
        const free = count - done;
        let enough = (weight + later) ** BigInt(free);
        let showing = 1n;
        for (let more = 0; done + more < kept; more++) {
          enough -= showing * later ** BigInt(free - more);
          if (more) for (const [sum, n] of placed[done]) addWays(placed[done + more], sum + more * value, n * showing);
          showing = (showing * BigInt(free - more) * weight) / BigInt(more + 1);
        }
        for (const [sum, n] of placed[done]) addWays(ways, sum + (kept - done) * value, n * enough);
      }
    }
    return { ways, of: die.of ** BigInt(count) };
  }
}
