import assert from "node:assert/strict";
import { test } from "node:test";
import { sheetOf } from "rulesite/kit";
import { isDead, queueHit, rollsOwed, suffer } from "../../../overrides/games/shadow-fae/below-zero.js";
import { createDice } from "../../../overrides/js/kit/dice.js";
import { playData } from "../support/games.js";

const game = playData("shadow-fae");
const showing = (face) => createDice(game, () => () => face - 1);
const hurt = (values) => ({ id: "a", made: true, values: { hp: 0, ...values }, extra: {} });

test("each hit below 0 has a roll of its own", () => {
  const character = hurt({});
  for (const excess of [5, 0, 2]) {
    character.values.excess = excess;
    queueHit(character);
  }
  assert.deepEqual(rollsOwed(character), [5, 2]);
  suffer(game, character, showing(1));
  assert.deepEqual(rollsOwed(character), [2]);
  suffer(game, character, showing(1));
  assert.deepEqual([rollsOwed(character), character.values.fatigue], [[], 3]);
});

for (const [name, values] of [
  ["HP typed below 0", { hp: -4 }],
  ["a hit saved by the first release", { excess: 4 }],
]) {
  test(`${name} owes one roll`, () => {
    const character = hurt(values);
    assert.deepEqual(rollsOwed(character), [4]);
    suffer(game, character, showing(1));
    assert.deepEqual([rollsOwed(character), character.values.hp], [[], 0]);
  });
}

for (const [total, fatigue, told, injuries, dead] of [
  [3, 0, "Rolled 3. Live. You gain 1 Fatigue.", 0, false],
  [7, 6, "Rolled 7. Live, with a Permanent Injury. You gain 3 Fatigue.", 1, false],
  [4, 8, "Rolled 4. You gain 2 Fatigue, which kills you.", 0, true],
  [10, 0, "Rolled 10. You die.", 0, true],
]) {
  test(`a total of ${total} at ${fatigue} Fatigue`, () => {
    const character = hurt({ excess: 2, fatigue });
    assert.equal(suffer(game, character, showing(total - 2)), told);
    assert.deepEqual([character.values.injuries?.length ?? 0, isDead(sheetOf(game).read(character))], [injuries, dead]);
  });
}
