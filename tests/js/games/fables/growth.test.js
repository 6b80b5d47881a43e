import assert from "node:assert/strict";
import { test } from "node:test";
import { CHANCE_STEPS, setupLacks, takeRandom } from "../../../../overrides/games/fables/character/creation.js";
import * as growth from "../../../../overrides/games/fables/character/growth.js";
import { coursesOf, finishTraining, startTraining } from "../../../../overrides/games/fables/character/training.js";
import { numbers } from "../../../../overrides/games/fables/rules/index.js";
import { createDice } from "../../../../overrides/js/kit/dice.js";
import { game, ofSpread, premade, row } from "../../support/heroes.js";

const { advance, newPlan, planWarnings, pointsLeft } = growth;
const read = (character, ...names) => names.map((name) => numbers(game, character)(name));
const gain = (character, more = {}) => advance(game, character, { ...newPlan(game, character), ...more });

function type(character, achievement) {
  const before = structuredClone(character);
  character.values.achievement = achievement;
  growth.followTypedAchievement(game, character, before);
  return read(character, "achievement", "fatigue.max");
}

test("each achievement's Max Fatigue is fixed by Grit as raised for it", () => {
  const maxima = (raises) => {
    const character = ofSpread("Diplomat");
    return raises.map((grit) => gain(character, { traits: { grit } }) && read(character, "fatigue.max")[0]);
  };
  assert.deepEqual(maxima([0, 0, 0, 0, 0]), [13, 17, 21, 30, 30]);
  assert.deepEqual(maxima([2, 0, 0, 1, 0]), [17, 23, 29, 42, 42]);
});

test("advancing says all that was gained, and the same plan cannot be taken twice", () => {
  const moth = premade("Moth");
  const crafts = { [moth.values.crafts[0].key]: 1 };
  const plan = { to: 2, traits: { grit: 2, tempo: 1 }, skills: { grace: 1 }, crafts, spirit: 1 };
  assert.deepEqual(planWarnings(game, moth, plan, 2), []);
  assert.equal(
    advance(game, moth, plan).text,
    "Achievement 2: Max Fatigue 10 → 19, Grit 5 → 7, Tempo 7 → 8, Grace 1 → 2, Locksmithing 1 → 2, Max Dodges 2 → 3, " +
      "Max Spirit 2 → 4, Carrying Capacity 50 → 70. Still to spend: 1 Skill Point, 2 Ability Points.",
  );
  const after = structuredClone(moth);
  assert.match(advance(game, moth, plan).text, /nothing was changed/);
  assert.deepEqual(moth, after);
});

test("a plan warns of overspending, caps and passing the party, and changes nothing", () => {
  const moth = premade("Moth");
  const before = structuredClone(moth);
  assert.deepEqual(
    planWarnings(game, moth, { ...newPlan(game, moth), traits: { tempo: 4 }, skills: { grace: 2 } }, 1),
    [
      "This passes the party, which is at achievement 1.",
      "Overspent by 1 Trait Point.",
      "Tempo 11 is above the cap of 10.",
      "Grace 3 is above the cap of 2.",
    ],
  );
  assert.deepEqual(moth, before);
});

test("a typed achievement gives what gaining it would, and a lower one takes it back", () => {
  const character = ofSpread("Diplomat");
  assert.deepEqual(type(character, 5), [5, 30]);
  assert.deepEqual(type(character, 2), [2, 13]);
  assert.deepEqual(type(character, 1e9), [1e9, 30]);
  assert.deepEqual(type(character, -4), [1, 9]);
  assert.deepEqual(type(ofSpread("Guardian", { max_fatigue: 20 }), 2), [2, 26]);
});

test("an achievement that was fixed by hand in the first release goes on from there", () => {
  const character = ofSpread("Guardian", { achievement: 3, max_fatigue: 23 });
  gain(character);
  assert.deepEqual(read(character, "achievement", "fatigue.max"), [4, 29]);
});

test("points add up over achievements, and Spirit grows by purchase and not with Vision", () => {
  const wenna = premade("Wenna");
  gain(wenna, { traits: { vision: 2 }, skills: { notice: 2 }, spirit: 1 });
  for (let more = 0; more < 5; more++) gain(wenna);
  assert.deepEqual(pointsLeft(game, wenna), { trait: 6, skill: 10, ability: 17 });
  assert.deepEqual(read(wenna, "spirit.max"), [5]);
});

test("training raises a Craft twice and teaches a carried weapon, for no points", () => {
  const moth = premade("Moth");
  const { key } = moth.values.crafts[0];
  const names = () => coursesOf(game, moth).map(({ name }) => name);
  assert.deepEqual(names(), ["Locksmithing 2", "Bow"]);
  assert.match(
    startTraining(game, moth, key, () => 3),
    /Locksmithing 2: 3 months of downtime. The cap is 1/,
  );
  assert.match(startTraining(game, moth, "bow", assert.fail), /Locksmithing 2/);
  assert.match(finishTraining(game, moth), /Learned Locksmithing 2.*above the cap of 1/);
  assert.match(finishTraining(game, moth), /Nothing/);
  assert.match(
    startTraining(game, moth, key, () => 1),
    /1 year of/,
  );
  finishTraining(game, moth);
  startTraining(game, moth, "bow", () => 3);
  finishTraining(game, moth);
  assert.deepEqual(names(), []);
  assert.equal(pointsLeft(game, moth).skill, 0);
});

test("training gives nothing if the point was bought meanwhile", () => {
  const moth = premade("Moth");
  const [craft] = moth.values.crafts;
  startTraining(game, moth, craft.key, () => 2);
  gain(moth, { crafts: { [craft.key]: 1 } });
  assert.match(finishTraining(game, moth), /nothing is gained/);
  assert.deepEqual(craft.values, { rank: 2 });
});

test("set-up lists what is missing or over the limits", () => {
  const moth = premade("Moth");
  Object.assign(moth.values, { name: " ", grit: 11, load: 200, weapon_skills: [] });
  growth.setSkillRank(moth, row("skills", "Force"), 1);
  assert.deepEqual(setupLacks(game, moth), [
    "Traits total 6 more than a spread's.",
    "Basic Skills: 4 of 3.",
    "Load 200 is over the Carrying Capacity of 110.",
    "Weapon Skills: 0 of 1.",
    "No name yet.",
    "Grit 11 is above the cap of 10.",
  ]);
});

test("every premade and random character is legal", () => {
  let seed = 1;
  const dice = createDice(game, () => (sides) => {
    seed = (seed * 48271) % 2147483647;
    return seed % sides;
  });
  const random = Array.from({ length: 60 }, () => {
    const character = ofSpread("Knight");
    takeRandom(game, character, dice);
    return character;
  });
  for (const character of [...game.tables.premades.rows.map(({ _name }) => premade(_name)), ...random]) {
    assert.deepEqual(setupLacks(game, character), []);
    assert.deepEqual(pointsLeft(game, character), { trait: 0, skill: 0, ability: 0 });
  }
});

test("each random pick is asked of the player's dice, as a numbered list", () => {
  const asked = [];
  const second = (label) => (_, faces) => asked.push([label, faces?.[1]]) && 1;
  const dice = createDice(game, second, { hidden: () => assert.fail("a pick was made out of sight") });
  takeRandom(game, ofSpread("Knight"), dice);
  const kinds = new Set(asked.map(([label]) => label.split(/:| of /)[0]));
  for (const kind of [
    "Fortune",
    "Effect",
    "Rank",
    "Limit",
    "Toll",
    "Upgrade",
    "Weapon",
    "Armor",
    "Weapon Skill",
    "Craft",
  ])
    assert.ok(kinds.has(kind), kind);
  const [character, { rows }] = [ofSpread("Knight"), game.tables.skills];
  asked.length = 0;
  CHANCE_STEPS[5](game, character, dice);
  assert.deepEqual(asked[0], [`Basic Skill: roll 1 to ${rows.length}`, `2. ${rows[1]._name}`]);
  assert.equal(character.values.skills[0].id, rows[1]._id);
});
