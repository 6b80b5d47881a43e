import assert from "node:assert/strict";
import { test } from "node:test";
import * as rules from "../../../overrides/games/fable-fury/fight/rules.js";
import { playData } from "../support/games.js";

const game = playData("fable-fury");
const hero = (space, health = 5) => ({ id: `${space}`, name: "", health, armor: 1, dice: 1, space });
const card = { name: "", health: 3, agility: 4, damage: 2, haste: false, monster: false, moves: [] };
const party = [hero(1), hero(2, 0)];

test("a Knocked Out Hero counts toward the Enemy's Health, rolls no dice and cannot be hit", () => {
  assert.equal(rules.begin(game, card, party).health, 6);
  assert.equal(rules.diceOf(game, party), 2);
  assert.deepEqual(
    [1, 2, 3].map((face) => rules.targetsAt(party, face).length),
    [1, 0, 0],
  );
});

test("the Target Die needs every standing Hero on a space of their own", () => {
  const lost = (...heroes) => rules.offTrack(game, heroes).map(({ space }) => space);
  assert.deepEqual(lost(hero(1), hero(6), hero(0, 0)), []);
  assert.deepEqual(lost(hero(1), hero(0), hero(7)), [0, 7]);
  assert.deepEqual(lost(hero(2), hero(2), hero(3)), [2, 2]);
});

test("a corrected card moves the dials by the correction, and keeps the fight's progress", () => {
  const printed = rules.begin(game, card, party);
  const bout = { ...rules.afterEnemy(rules.afterHeroes(printed, 2)), damage: 3 };
  const resumed = rules.resume(bout, printed, rules.begin(game, { ...card, health: 4, damage: 1, haste: true }, party));
  assert.deepEqual(resumed, { ...bout, health: 6, damage: 2 });
});

test("Haste that is corrected before the first turn changes who starts", () => {
  const printed = rules.begin(game, card, party);
  const resumed = rules.resume(
    { ...printed, faces: [4, 4] },
    printed,
    rules.begin(game, { ...card, haste: true }, party),
  );
  assert.deepEqual([resumed.side, resumed.faces], ["enemy", []]);
});

test("Moves go round in three for an Enemy, and in five for the Monster", () => {
  const next = (monster) => [2, 3, 5].map((turns) => rules.moveIndex(game, { ...card, monster }, { turns }));
  assert.deepEqual(
    [next(false), next(true)],
    [
      [2, 0, 2],
      [2, 3, 0],
    ],
  );
});
