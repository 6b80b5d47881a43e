// The odds of rollers, series and decks, against a count of every way that they can fall.

import assert from "node:assert/strict";
import { test } from "node:test";
import { beforeStop, chainOdds, drawChain, drawOne } from "../../../overrides/js/dice/bag.js";
import { fractionText, toNumber } from "../../../overrides/js/dice/chance.js";
import { chanceWhere } from "../../../overrides/js/dice/odds.js";
import { parse } from "../../../overrides/js/dice/parse.js";
import { playTrial, trialOf } from "../../../overrides/js/dice/trial.js";
import { seriesChance, trialOdds } from "../../../overrides/js/dice/trial-odds.js";
import { everyRoll, fractions } from "../support/every-roll.js";

const naturals = [
  { face: 1, result: "success" },
  { face: 4, result: "failure" },
];
const contest = (against, tie, tiebreak) => ({
  contest: { against: parse(against), tie, tiebreak: tiebreak && parse(tiebreak) },
});
const automatic = ["failure", "success"].map((result, holds) => ({ when: parse(String(holds)), result }));
const trial = (dice, outcome, luck = 0) =>
  trialOf({ inputs: { luck: { type: "edge" } }, roll: parse(dice), outcome }, { luck });

/** The dice, the outcome, and the chance of success with a worse, plain and better edge. */
const TRIALS = [
  ["1d20 + 2", { target: parse("15") }, "4/25 2/5 16/25"],
  ["1d20", { under: parse("5") }, "1/16 1/4 7/16"],
  ["1d6", { parity: parse("1") }, "1/4 1/2 3/4"],
  ["1d3 - 5", { parity: parse("0") }, "4/9 2/3 8/9"],
  ["1d3", { parity: parse("1d2") }, "5/18 1/2 13/18"],
  ["3d4cs>=3", { successes: parse("2") }, "1/4 1/2 3/4"],
  ["2dF", { target: parse("1") }, "1/9 1/3 5/9"],
  ["1d4 + 1d2", { target: parse("5"), naturals }, "9/64 3/8 39/64"],
  ["1d4 + 1", contest("1d4", "reroll", "1"), null],
  ["1d4", contest("1d4 + 1", "reroll", "-1"), null],
  ["1d4", contest("1d4", "reroll"), "7/24 1/2 17/24"],
  ["1d4", contest("1d4"), "7/32 3/8 17/32"],
  ["1d4", contest("1d4", "win"), "15/32 5/8 25/32"],
  ["1d4", { ...contest("1d4", "lose"), naturals }, null],
  ["1d6", { target: parse("7"), automatic }, "1 1 1"],
];

test("every sequence of faces gives a roller's odds", () => {
  for (const [dice, outcome, stated] of TRIALS) {
    const successes = [-1, 0, 1].map((luck) => {
      const each = trial(dice, outcome, luck);
      const odds = trialOdds(each);
      // A tie starts afresh, so the first round, less its ties, has the odds of the whole.
      const longest = outcome.contest?.tie === "reroll" ? 2 + Math.abs(luck) : 99;
      const counted = (key) => everyRoll((random) => playTrial(each, random)[key], longest);
      const verdicts = ["success", "failure", "draw"].map((verdict) => [verdict, odds[verdict].ways]);
      assert.deepEqual(counted("verdict"), fractions({ ways: verdicts, of: odds.of }), dice);
      if (!outcome.automatic) assert.deepEqual(counted("total"), fractions(odds), dice);
      return odds.success;
    });
    const [worse, plain, better] = successes.map(toNumber);
    assert.ok(worse <= plain && plain <= better);
    if (stated) assert.equal(successes.map(fractionText).join(" "), stated);
  }
});

test("a contest that can only tie is a draw", () => {
  const tied = trial("1d1", contest("1", "reroll"));
  assert.deepEqual([playTrial(tied).verdict, fractionText(trialOdds(tied).draw)], ["draw", "1"]);
});

test("a series", () => {
  const won = (a, b, ...needs) => fractionText(seriesChance({ success: { ways: a }, failure: { ways: b } }, ...needs));
  assert.deepEqual(
    [won(1n, 1n, 3, 3), won(1n, 1n, 1, 2), won(1n, 2n, 2, 2), won(1n, 2n, 0, 1), won(1n, 2n, 1, 0)],
    ["1/2", "3/4", "7/27", "1", "0"],
  );
});

const cards = (counts, goesOn) => counts.map((count, n) => ({ id: `${goesOn}${n}`, value: n + 1, count, goesOn }));

test("every sequence of draws gives a deck's odds", () => {
  for (const bag of [[...cards([2, 0, 1], true), ...cards([1, 2], false)], cards([1, 2], true), cards([1, 2], false)]) {
    const counted = everyRoll((random) =>
      drawChain(bag, (left) => drawOne(left, random)).reduce((sum, card) => sum + card.value, 0),
    );
    assert.deepEqual(counted, fractions(chainOdds(bag)));
  }
});

test("a deck of 96 that goes on for one suit", () => {
  const odds = chainOdds([
    ...cards([1, 1, 2, 2, 2, 2, 2, 2, 1, 1], true),
    ...cards([4, 4, 8, 16, 16, 16, 8, 4, 4], false),
  ]);
  const above = [5, 8, 12].map((limit) => fractionText(chanceWhere(odds, (total) => total > limit)));
  assert.deepEqual(above, ["5273/10716", "18731/110732", "2311801/38202540"]);
});

test("each number of tokens before one stop is as likely", () => {
  assert.deepEqual(Object.values(fractions(beforeStop(3, 1))), ["1/4", "1/4", "1/4", "1/4"]);
});
