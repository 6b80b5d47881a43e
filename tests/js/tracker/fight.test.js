// The tracker widget's rules: joining, damage, conditions and each way of ordering turns.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join as path } from "node:path";
import test from "node:test";
import { newItem, Refusal } from "rulesite/kit";
import { createDice } from "../../../overrides/js/kit/dice.js";
import { isValid } from "../../../overrides/js/state/slots.js";
import { countersOf, fightFormat, heal, hurt, isDown, join, joinFoe } from "../../../overrides/js/tracker/fighters.js";
import { endFight, nextTurn } from "../../../overrides/js/tracker/order.js";
import { prepare } from "../../../overrides/js/tracker/prepared.js";
import { playData } from "../support/games.js";

const tracker = (keys) =>
  `{type: tracker, title: Fight, foes: foes, foe_armor: armor, ${keys},
    counters: {guard: guard, wounds: {foe: wounds, counts: up, takes: 1}}}`;
const WIDGETS = {
  sides: tracker("order: sides"),
  roll: tracker("order: roll, initiative: 1d6, foe_initiative: 1d6 + speed, lowest_first: yes"),
  deal: tracker("order: draw, draw: deck"),
  bag: tracker("order: draw, draw: tokens"),
  deck: "{type: draw, title: Deck, table: cards, value: rank}",
  tokens: `{type: draw, title: Bag, inputs: {party: {type: number}, foes: {type: number}},
    tokens: [{name: Hero, count: 2 * party}, {name: Foe, count: foes}, {name: End, stop: yes}]}`,
};

function demo() {
  const root = mkdtempSync(path(tmpdir(), "tracker-"));
  const files = {
    "game.yml": "title: Demo",
    "pages/index.md": ["# Demo", ...Object.keys(WIDGETS).map((id) => `![[widget:${id}]]`)].join("\n\n"),
    "tables/foes.yml": `{title: Foes, columns: {name: text, guard: dice, wounds: int, armor: int, speed: int},
      rows: [{name: Rat, guard: 1d4, speed: 3}, {name: Ogre, guard: 5, wounds: 2, armor: 2}]}`,
    "tables/cards.yml": `{title: Cards, columns: {name: text, rank: int},
      rows: [{name: Two, rank: 2}, {name: Nine, rank: 9}, {name: King, rank: 13}]}`,
    ...Object.fromEntries(Object.entries(WIDGETS).map(([id, text]) => [`widgets/${id}.yml`, text])),
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(path(root, "content/demo", name)), { recursive: true });
    writeFileSync(path(root, "content/demo", name), text);
  }
  try {
    return playData("demo", root);
  } finally {
    rmSync(root, { recursive: true });
  }
}

const game = demo();
const loaded = (...faces) => createDice(game, () => () => (faces.shift() ?? assert.fail("one die too many")) - 1);

/** Ada, a Rat with 3 Guard, and an Ogre. */
function fight(id) {
  const [rules, world] = [{ game, widget: game.widgets[id] }, { fight: fightFormat("demo").empty() }];
  join(rules, world, { name: "Ada", most: { guard: 4 } });
  joinFoe(rules, world, "rat", loaded(3));
  joinFoe(rules, world, "ogre", loaded());
  const [ada, rat, ogre] = world.fight.fighters;
  function next(...faces) {
    nextTurn(rules, world, loaded(...faces));
    assert.ok(isValid(fightFormat("demo"), world.fight));
    const turn = world.fight.turns.at(-1);
    return `${world.fight.round} ${world.fight.fighters.find(({ key }) => key === turn)?.name ?? turn}`;
  }
  return {
    rules,
    world,
    ada,
    rat,
    ogre,
    next,
    values: (one) => countersOf(rules, world, one).map(({ value }) => value),
  };
}

test("damage passes armor and then each counter, and healing stops at the start", () => {
  const { rules, world, rat, ogre, values } = fight("sides");
  assert.deepEqual([values(rat), values(ogre)], [[3], [5, 0]]);
  assert.match(hurt(rules, world, ogre, 2, true), /Nothing is lost/);
  assert.equal(hurt(rules, world, ogre, 12, true), "Ogre: 12 damage, less 2 for armor. Guard 5 → 0, Wounds 0 → 1.");
  heal(rules, world, ogre, 9);
  assert.deepEqual(values(ogre), [5, 1]);
  assert.match(heal(rules, world, ogre, 1), /nothing to heal/);
  hurt(rules, world, ogre, 5, false);
  assert.ok(!isDown(rules, world, ogre));
  assert.match(hurt(rules, world, ogre, 1, false), /Down!/);
});

test("sides alternate, and a condition ends with its last round", () => {
  const { world, ada, next } = fight("sides");
  world.fight.foesFirst = true;
  ada.conditions = [{ ...newItem("Dazed"), values: { rounds: 2 } }, newItem("Cursed")];
  const seen = Array.from({ length: 5 }, () => `${next()} ${ada.conditions.length}`);
  assert.deepEqual(seen, ["1 enemy 2", "1 party 2", "2 enemy 2", "2 party 2", "3 enemy 1"]);
});

test("rolls are made once, newcomers roll as they come, and a foe who is down is passed over", () => {
  const { rules, world, ogre, next } = fight("roll");
  assert.deepEqual([next(4, 1, 2), next(), next()], ["1 Ogre", "1 Ada", "1 Rat"]);
  ogre.values.wounds = 2;
  joinFoe(rules, world, "rat", loaded(1));
  assert.deepEqual([next(6), next()], ["1 Rat 2", "2 Ada"]);
  world.fight.fighters.shift();
  assert.equal(next(), "2 Rat");
});

test("a deck deals different cards afresh each round", () => {
  const { next } = fight("deal");
  assert.deepEqual([next(1, 1, 1), next(), next(), next(3, 1, 1)], ["1 Ogre", "1 Rat", "1 Ada", "2 Ada"]);
});

test("a bag holds tokens for those who are there, and its stop ends the round", () => {
  const { next } = fight("bag");
  assert.deepEqual([next(2), next(3), next(3), next(5)], ["1 Hero", "1 Foe", "1 End", "2 End"]);
});

test("the party outlasts a fight, a full fight refuses more, and a name prepares one fight", () => {
  const { rules, world, next } = fight("roll");
  next(1, 1, 1);
  endFight(world);
  assert.deepEqual(
    world.fight.fighters.map(({ name, place }) => [name, place]),
    [["Ada", null]],
  );
  for (let count = 1; count < 60; count++) joinFoe(rules, world, "ogre", loaded());
  assert.throws(() => joinFoe(rules, world, "ogre", loaded()), /at most 60/);
  const fights = [];
  assert.throws(() => prepare(fights, "", world.fight), Refusal);
  assert.deepEqual(
    [1, 2].map(() => prepare(fights, "Cave", world.fight)),
    ["“Cave” is prepared.", "“Cave” is updated."],
  );
  assert.equal(fights.length, 1);
});
