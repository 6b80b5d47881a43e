// The exact odds of a trial, and of a series of them.

import { chance } from "./chance.js";
import { TooCostly } from "./limits.js";
import { addWays, Calculation, inOrder } from "./odds.js";
import { mapChildren, number, walk } from "./tree.js";
import { judge, ranking } from "./trial.js";

/** @typedef {import("./tree.js").Tree} Tree */
/** @typedef {import("./chance.js").Chance} Chance */
/** @typedef {import("./trial.js").Trial} Trial */
/** @typedef {import("./trial.js").Attempt & {ways: bigint}} Weighted */

/**
 * `ways` and `of` are the odds of the total that stands, and `winning` the share of each total's ways that succeed.
 * @typedef {import("./odds.js").Odds & {winning: Map<number, bigint>} & Record<import("./trial.js").Verdict, Chance>} TrialOdds
 */

const LONGEST_SERIES = 200;

/**
 * Ties that are rolled again are left out, as they are at the table.
 * @param {Trial} trial
 * @returns {TrialOdds}
 */
export function trialOdds(trial) {
  const ways = new Map();
  const winning = new Map();
  const verdicts = { success: 0n, failure: 0n, draw: 0n, reroll: 0n };
  if (trial.automatic) verdicts[trial.automatic.result] = 1n;
  else {
    const calculation = new Calculation();
    const attempts = attemptsOf(trial, calculation);
    const marks = trial.mark.op === "num" ? new Map([[trial.mark.value, 1n]]) : calculation.totals(trial.mark).ways;
    calculation.charge(attempts.length * marks.size * 10);
    /** @type {Weighted[] | undefined} */
    let standing;
    for (const [mark, markWays] of marks) {
      if (!standing || trial.rule === "parity") standing = withEdge(trial, attempts, mark);
      for (const attempt of standing) {
        const verdict = judge(trial, attempt, mark);
        const weight = attempt.ways * markWays;
        verdicts[verdict] += weight;
        if (verdict !== "reroll") addWays(ways, attempt.total, weight);
        if (verdict === "success") addWays(winning, attempt.total, weight);
      }
    }
  }
  const { success, failure } = verdicts;
  const draw = success + failure + verdicts.draw ? verdicts.draw : 1n;
  const of = success + failure + draw;
  return {
    ways: inOrder(ways),
    of,
    winning,
    success: { ways: success, of },
    failure: { ways: failure, of },
    draw: { ways: draw, of },
  };
}

/**
 * The chance of gaining so many successes before so many failures. Draws count for neither.
 * @param {Pick<TrialOdds, "success" | "failure">} odds
 * @param {number} successes
 * @param {number} failures
 * @returns {Chance}
 */
export function seriesChance({ success, failure }, successes, failures) {
  const decided = success.ways + failure.ways;
  if (successes <= 0 || failures <= 0 || !decided) return chance(successes <= 0);
  if (successes + failures > LONGEST_SERIES) throw new TooCostly();
  // Playing on to the longest possible length changes no winner, so this is a binomial tail.
  const rolls = BigInt(successes + failures - 1);
  let ways = 0n;
  let orders = 1n;
  for (let lost = 0n; lost < failures; lost++) {
    ways += orders * success.ways ** (rolls - lost) * failure.ways ** lost;
    orders = (orders * (rolls - lost)) / (lost + 1n);
  }
  return { ways, of: decided ** rolls };
}

/**
 * Every way that one attempt can fall: each total, apart for each natural result.
 * @param {Trial} trial
 * @param {Calculation} calculation
 * @returns {Weighted[]}
 */
function attemptsOf({ dice, naturals }, calculation) {
  const first = naturals.length ? firstDice(dice) : undefined;
  if (!first) return [...calculation.totals(dice).ways].map(([total, ways]) => ({ total, natural: undefined, ways }));
  // One number carries both facts through the mix: the total, and which natural result, if any, came with it.
  const kinds = naturals.length + 1;
  const both = calculation.mix(calculation.totals(first), (face) => {
    const kind = naturals.findIndex((natural) => natural.face === face) + 1;
    return calculation.map(calculation.totals(replaced(dice, first, number(face))), (total) => total * kinds + kind);
  });
  return [...both.ways].map(([code, ways]) => {
    const total = Math.floor(code / kinds);
    return { total, natural: naturals[code - total * kinds - 1], ways };
  });
}

/** @param {Tree} tree */
const firstDice = (tree) => walk(tree).find((node) => node.op === "dice");

/**
 * @param {Tree} tree
 * @param {Tree} old
 * @param {Tree} node
 * @returns {Tree}
 */
const replaced = (tree, old, node) => (tree === old ? node : mapChildren(tree, (child) => replaced(child, old, node)));

/**
 * The ways for each attempt to be the one that stands, of two.
 * @param {Trial} trial
 * @param {Weighted[]} attempts
 * @param {number} mark
 */
function withEdge(trial, attempts, mark) {
  if (!trial.edge) return attempts;
  const rank = ranking(trial, mark);
  let beaten = 0n;
  return attempts
    .toSorted((a, b) => rank(a, b) * trial.edge)
    .map((attempt) => {
      const ways = attempt.ways * (attempt.ways + 2n * beaten);
      beaten += attempt.ways;
      return { ...attempt, ways };
    });
}
