// The browser's dice against the shared vectors, the generator, and a count of every way that dice can fall.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { chance, percent } from "../../../overrides/js/dice/chance.js";
import { entryText } from "../../../overrides/js/dice/entry.js";
import { evaluate, roll } from "../../../overrides/js/dice/evaluate.js";
import { TooCostly } from "../../../overrides/js/dice/limits.js";
import { chances } from "../../../overrides/js/dice/odds.js";
import { parse, parseDice } from "../../../overrides/js/dice/parse.js";
import { randomBelow } from "../../../overrides/js/dice/random.js";
import { countingHint, toText } from "../../../overrides/js/dice/text.js";
import { wordsFor } from "../../../overrides/js/dice/words.js";
import { everyRoll, fractions } from "../support/every-roll.js";

const support = (name) => fileURLToPath(new URL(`../../support/${name}`, import.meta.url));
const VECTORS = JSON.parse(readFileSync(support("dice-vectors.json"), "utf8"));
const GENERATOR = JSON.parse(execFileSync("python", [support("dice_oracle.py")], { maxBuffer: 1e8 }));

function refusal(read, text) {
  try {
    read(text);
  } catch (error) {
    return [error.message, error.offset];
  }
  assert.fail(`${text} was accepted`);
}

test("the vectors", () => {
  for (const [typed, normal] of VECTORS.normal) assert.equal(toText(parse(typed)), normal);
  for (const [typed, normal] of VECTORS.spelled) assert.equal(toText(parseDice(typed, VECTORS.notation)), normal);
  for (const [typed, wanted, at] of VECTORS.errors) {
    const [message, offset] = refusal(parse, typed);
    assert.ok(message.includes(wanted) && offset === at, `${typed}: ${message} at ${offset}`);
  }
  for (const [typed, wanted] of VECTORS.unrollable) assert.ok(refusal(parseDice, typed)[0].includes(wanted), typed);
  for (const [typed, odds] of VECTORS.odds) assert.deepEqual(fractions(chances(parse(typed))), odds, typed);
  for (const [ways, of, text] of VECTORS.percent) assert.equal(percent(chance(ways, of)), text);
  for (const [typed, counted] of VECTORS.hints) {
    assert.equal(/write (.*)\.$/.exec(countingHint(parse(typed)))?.[1] ?? null, counted);
  }
});

test("both readers agree on any text", () => {
  for (const { text, tree, normal, refusal: refused } of GENERATOR.read) {
    if (tree) assert.deepEqual([parse(text), toText(tree)], [tree, normal], text);
    else assert.deepEqual(refusal(parse, text), refused, text);
  }
});

test("odds equal icepool's on generated expressions", () => {
  assert.ok(GENERATOR.odds.length > 300);
  for (const [text, odds] of GENERATOR.odds) {
    assert.deepEqual(fractions(chances(parse(text))), Object.fromEntries(odds), text);
  }
});

test("costly odds are refused, and still roll", () => {
  for (const text of VECTORS.costly) assert.throws(() => chances(parse(text)), TooCostly);
  assert.equal(roll(parse(VECTORS.costly[0]), {}, (n) => n - 1).total, 10_000);
});

test("every sequence of faces gives the odds", () => {
  const texts = [
    ...VECTORS.odds.map(([text]) => text).filter((text) => text !== "1000d1"),
    ..."4d3dl1 3d4kl2-1d3 1d4! 2d2!kh1 2d3!cs>=2 3d4kh2cs>=3 (1d3)d(1d3)kh(1d2)".split(" "),
    ..."4dF 4dFdl1 1dF! 2dFr(-1) d66 d666 d88 d44r<30 2d6ro<3 3d2r1kh2 2d4min2max3".split(" "),
    ..."1d3rr2 1d3rr3 1d3rr>2 1d3min2! 1d3max2! 2d3r1min2cs>=3 1d4r(1d2)".split(" "),
  ];
  for (const text of texts) {
    const counted = everyRoll((random) => roll(parse(text), {}, random).total);
    assert.deepEqual(counted, fractions(chances(parse(text))), text);
  }
});

test("a die that is almost always rerolled still ends at once", () => {
  let throws = 0;
  const random = () => 0 * throws++;
  assert.equal(roll(parse("1d1000000rr<1000000"), {}, random).total, 1_000_000);
  assert.ok(throws < 30);
});

test("formulas use numbers and trees from their scope", () => {
  assert.equal(evaluate(parse("half + 1"), { "weapon.bulk": 3, half: parse("weapon.bulk / 2") }), 2.5);
});

test("limits hold for what variables bring in", () => {
  const cases = { "(n)d6": /1,000 dice/, "1d(n*n)": /1,000,000 sides/, "n*n*n*n*n": /limit/, constructor: /no value/ };
  for (const [text, message] of Object.entries(cases)) assert.throws(() => roll(parse(text), { n: 5000 }), message);
});

test("random numbers that would favour low faces are thrown away", (t) => {
  const drawn = [2 ** 32 - 1, 2 ** 32 - 4, 2 ** 32 - 5, 7];
  t.mock.method(crypto, "getRandomValues", (array) => array.fill(drawn.shift()));
  assert.deepEqual([randomBelow(6), randomBelow(6)], [5, 1]);
});

test("the log says a roll in words", () => {
  const cases = {
    "max(1,max(1d6,1d4))": "higher of 1d6 and 1d4",
    "max(1,max(1d6,1d4)-2)": "(higher of 1d6 and 1d4) − 2, at least 1",
    "max(1,1d4+1)": "1d4 + 1",
    "min(10,2d6)": "2d6, at most 10",
    "1+floor(1d6/2)": "1 + (1d6 ÷ 2, rounded down)",
    "2d6min3": "2d6min3",
    "not(dice": "not(dice",
  };
  for (const [text, words] of Object.entries(cases)) assert.equal(wordsFor(text), words);
  const faces = [0, 2, 0, 3];
  const rolled = roll(parse("2dF+1d4r1"), {}, () => faces.shift());
  assert.equal(
    entryText({ who: "Mira", label: "Damage", using: "Dagger", expression: "2dF+1d4r1", ...rolled }),
    "Mira: Damage (Dagger): 2dF + 1d4r1 [−, +, 1→4] = 4",
  );
});
