// The Initiative Stack, and how the rules' actions fit into its turns.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { Refusal, sheetOf } from "rulesite/kit";
import { earlierStep } from "../../../../overrides/games/fables/earlier-steps.js";
import * as fighters from "../../../../overrides/games/fables/initiative/fighters.js";
import { END, ENEMY, reinforce, taskVerdict, tokensLeft } from "../../../../overrides/games/fables/initiative/stack.js";
import { emptyFight, fightFormat, isSetup } from "../../../../overrides/games/fables/initiative/stored.js";
import * as turns from "../../../../overrides/games/fables/initiative/turns.js";
import { partyOf } from "../../../../overrides/games/fables/party/experience.js";
import { setCondition } from "../../../../overrides/games/fables/rules/character.js";
import { answer, conditionsOf, meansOf, numbers, overrule } from "../../../../overrides/games/fables/rules/index.js";
import { decode, isValid } from "../../../../overrides/js/state/slots.js";
import { game, hero } from "../../support/fables.js";

/** Heroes get the keys "a", "b" and so on. Every Test passes, and every roll gives 3. */
function fight(heroes, enemies = []) {
  const world = { fight: emptyFight(), roster: { characters: [], deleted: [], open: "" } };
  const dice = { test: () => true, roll: () => 3 };
  for (const [index, given] of heroes.entries()) {
    const character = { ...hero({ name: "abc"[index], ...given }), id: "abc"[index] };
    world.roster.characters.push(character);
    fighters.join(game, world, character, { saved: true });
  }
  for (const id of enemies) fighters.joinEnemy(game, world, id);
  const member = (name) => fighters.membersOf(game, world).find((each) => each.name === name);
  const key = (name) => member(name).fighter.key;
  const take = (action) => turns.take(game, world, action, dice);
  return {
    ...{ world, member, key, take },
    counts: () => tokensLeft(game, world).map(({ count }) => count),
    draw: (token) => turns.playToken(game, world, token, dice),
    use: (by, targets, more) =>
      take({
        type: "use",
        by: key(by),
        means: meansOf(game, member(by)).at(-1).id,
        targets: targets.map(key),
        ...more,
      }),
    n: (name, ...keys) => keys.map((each) => numbers(game, member(name).character)(each)),
    conditions: (name) => conditionsOf(game, member(name).character).map(({ id }) => id),
  };
}

const armed = { weapons: ["sword"] };

test("the Stack has three tokens each, the pooled enemies up to the cap, and End of Round", () => {
  const f = fight([{}, {}], ["bandit", "dire-wolf", "basilisk"]);
  assert.deepEqual(f.counts(), [3, 3, 9, 1]);
  f.world.fight.cap = 5;
  assert.deepEqual(f.counts(), [3, 3, 5, 1]);
  f.member("Basilisk").fighter.out = true;
  assert.deepEqual(f.counts(), [3, 3, 3, 1]);
});

test("the dead keep their tokens until the Round ends, and the subdued for good", () => {
  const f = fight([{}, {}], ["bandit", "dire-wolf"]);
  f.draw(ENEMY);
  f.member("a").character.values.death_fails = 2;
  f.member("b").character.values.fatigue = 11;
  f.member("Dire Wolf").character.values.fatigue = 99;
  assert.deepEqual(f.counts(), [3, 3, 2, 1]);
  assert.match(f.draw("a").text, /is dead, so skip/);
  f.draw("b");
  assert.equal(turns.testDue(game, f.world).name, "b");
  assert.match(f.draw(END).text, /death Test was skipped/);
  assert.deepEqual(f.counts(), [3, 1, 1]);
});

test("newcomers are numbered, and wait for the shuffle unless they are put in", () => {
  const f = fight([{}], ["bandit"]);
  f.world.fight.cap = 2;
  f.draw(ENEMY);
  for (const _ of [2, 3]) fighters.joinEnemy(game, f.world, "bandit");
  assert.ok(f.member("Bandit 3").fighter.waiting);
  assert.deepEqual(f.counts(), [3, 0, 1]);
  reinforce(game, f.world);
  assert.deepEqual(f.counts(), [3, 1, 1]);
  assert.throws(() => fighters.join(game, f.world, f.member("a").character, { saved: true }), Refusal);
});

test("enemies join with their traits", () => {
  const f = fight([armed], ["corrupted-spirit", "poacher"]);
  assert.deepEqual([f.conditions("Corrupted Spirit"), f.conditions("Poacher")], [["ethereal"], ["hidden"]]);
  f.use("a", ["Corrupted Spirit"]);
  assert.deepEqual(f.n("Corrupted Spirit", "fatigue"), [0]);
});

test("an Action ends its own turn, a Reflex does not, and one without a token is pointed out", () => {
  const f = fight([{ ability: { effect: "veil", limit: "reflex" } }, armed], ["wild-hog", "basilisk"]);
  f.draw("a");
  assert.ok(f.use("a", []).report.done);
  assert.equal(f.world.fight.turn.done, false);
  assert.match(f.use("b", ["Basilisk"]).text, /had no token/);
  f.draw(ENEMY);
  assert.doesNotMatch(f.use("Basilisk", ["b"], { dodge: false }).text, /had no token/);
  assert.deepEqual(f.world.fight.turn, { token: ENEMY, actor: f.key("Basilisk"), done: true });
});

test("Quicken's tokens are in the next Round's Stack, and no later one", () => {
  const f = fight([{ ability: { effect: "quicken" } }, {}], ["bandit"]);
  f.draw("a");
  f.use("a", ["b"]);
  f.draw(END);
  assert.deepEqual(f.counts(), [3, 5, 1, 1]);
  f.draw(END);
  assert.deepEqual(f.counts(), [3, 3, 1, 1]);
});

test("a Downtime Ability waits at its bar until the Guide allows it", () => {
  const f = fight([{ ability: { effect: "veil", limit: "downtime" } }], ["bandit"]);
  f.draw("a");
  const { report } = f.use("a", []);
  assert.deepEqual([report.done, f.world.fight.turn.done, f.conditions("a")], [false, false, []]);
  f.take(overrule(f.world.fight.pending, report.lines.find(({ kind }) => kind === "bar").id));
  assert.deepEqual([f.world.fight.pending, f.world.fight.turn.done, f.conditions("a")], [null, true, ["hidden"]]);
});

test("no token is drawn while a Dodge waits for its answer", () => {
  const f = fight([armed], ["bandit"]);
  f.draw("a");
  const { question } = f.use("a", ["Bandit"]).report;
  assert.throws(() => f.draw(END), Refusal);
  assert.equal(turns.waitingReport(game, f.world).question.id, question.id);
  f.take(answer(f.world.fight.pending, question.id, true));
  assert.deepEqual([f.world.fight.turn.done, ...f.n("Bandit", "dodges", "fatigue")], [true, 0, 0]);
});

test("an Attack of Opportunity reaches the one who left, once", () => {
  const f = fight([armed], ["basilisk"]);
  f.draw(ENEMY);
  f.take({ type: "move", by: f.key("Basilisk"), zone: 2 });
  assert.deepEqual(f.world.fight.chances, [{ by: "a", target: f.key("Basilisk") }]);
  assert.ok(f.use("a", ["Basilisk"], { reaction: true }).report.done);
  assert.deepEqual([f.world.fight.chances, f.n("a", "attacks", "reactions")], [[], [1, 0]]);
});

test("a Stunned enemy takes the enemy token and loses it, unless the draw is replayed with that overruled", () => {
  const f = fight([{}], ["bandit", "wild-hog"]);
  setCondition(game, f.member("Wild Hog").character, "stunned", true);
  const before = structuredClone(f.world);
  const { report } = f.draw(ENEMY);
  assert.deepEqual(f.world.fight.turn, { token: ENEMY, actor: f.key("Wild Hog"), done: true });
  Object.assign(f.world, before);
  f.take(overrule(report.action, report.lines[0].id));
  assert.deepEqual([f.world.fight.drawn, f.world.fight.turn.done], [[ENEMY], false]);
});

test("a fight starts and ends with a fresh Round, and its end clears the enemies and Zones", () => {
  const f = fight([{ ...armed, attacks: 2 }], ["basilisk"]);
  f.world.fight.zones = ["Ford"];
  f.draw("a");
  f.use("a", ["Basilisk"]);
  assert.deepEqual(f.n("a", "attacks"), [1]);
  f.take({ type: "finish" });
  assert.deepEqual([f.n("a", "attacks"), f.counts(), f.world.fight.zones], [[0], [3, 0, 1], []]);
});

test("a task counts progress and setbacks until it is done or time is up", () => {
  const f = fight([{}]);
  Object.assign(f.world.fight, { isTask: true, task: { tokens: 2, target: 3, rounds: 2, progress: 0, setbacks: 0 } });
  const verdicts = ["a", ENEMY, END, "a", END, "a"].map((token) => f.draw(token) && taskVerdict(f.world.fight));
  assert.deepEqual(verdicts, ["", "", "", "", "Time is up.", "The task is done!"]);
  assert.equal(f.world.fight.task.setbacks, 1);
});

test("a prepared fight opens fresh each time, with its own Zones and the party that is here", () => {
  const maker = fight([{}], ["bandit"]);
  maker.world.fight.zones = ["Ford", "Bank"];
  maker.member("Bandit").fighter.zone = 2;
  const setup = turns.setupOf(maker.world);
  assert.ok(isSetup(setup));
  const f = fight([armed, {}], ["basilisk"]);
  f.draw("a");
  f.use("a", ["Basilisk"]);
  assert.match(turns.openSetup(game, f.world, "Ambush", setup), /fight is over/);
  const placed = f.world.fight.fighters.map(({ name, zone }) => `${name}: ${fighters.zoneName(f.world.fight, zone)}`);
  assert.deepEqual([placed, f.n("a", "attacks")], [["a: Ford", "b: Ford", "Bandit: Bank"], [0]]);
});

test("every printed fight opens with its enemies in their Zones", () => {
  assert.ok(game.tables.fights.rows.length > 0);
  for (const row of game.tables.fights.rows) {
    const { world } = fight([]);
    turns.openRow(game, world, row._id);
    const placed = world.fight.fighters.map((each) => [each.row, each.zone]);
    assert.deepEqual(
      placed,
      row.enemies.map((id, index) => [id, row.enemy_zones[index]]),
    );
    assert.ok(isValid(fightFormat(game), world.fight));
  }
});

test("any run of play can be stored", () => {
  const f = fight([armed, { ability: { effect: "snare", rank: 2 } }], ["wild-bear", "bandit", "thorn-shambler"]);
  let seed = 7;
  const pick = (list) => {
    seed = (seed * 48271) % 2147483647;
    return list[seed % list.length];
  };
  const name = () => pick(f.world.fight.fighters).name;
  const moves = [
    () => f.draw(pick(tokensLeft(game, f.world).filter(({ count }) => count > 0)).id),
    () => f.use(name(), [name()]),
    () => f.take({ type: "move", by: f.key(name()), zone: pick([1, 2]) }),
  ];
  for (let count = 0; count < 120; count++) {
    const { question, action } = turns.waitingReport(game, f.world) ?? {};
    if (question) f.take(answer(action, question.id, pick(question.options).value));
    else pick(moves)();
    assert.ok(isValid(fightFormat(game), f.world.fight) && isValid(sheetOf(game).slot, f.world.roster));
  }
  assert.ok(f.world.fight.round > 1);
});

function released() {
  const { slots } = JSON.parse(readFileSync(new URL("../../../fixtures/fables-evening-v1.json", import.meta.url)));
  const formats = { fight: fightFormat(game), party: partyOf(game), roster: sheetOf(game).slot };
  const read = ([name, format]) => [name, decode(format, JSON.stringify(slots[format.key])).data];
  return { slots, formats, world: Object.fromEntries(Object.entries(formats).map(read)) };
}

test("a released fight and party keep all that they held, and their logs undo to the start", () => {
  const { slots, formats, world } = released();
  for (const name of ["fight", "party"]) {
    const { state, steps } = slots[formats[name].key].data;
    assert.deepEqual({ ...world[name], ...state, steps }, world[name]);
    const [earlier, undone] = [earlierStep(formats, name), []];
    for (let step = earlier(world); step; step = earlier(world)) undone.unshift(step.rule(world) && step.name);
    assert.deepEqual(
      undone,
      steps.map(({ text }) => text),
    );
    assert.deepEqual({ walk: null, ...world[name] }, { walk: null, ...formats[name].empty() });
  }
});

test("a released hit that waited for its Dodge lands without being paid for twice", () => {
  const { world } = released();
  const { action, question } = turns.waitingReport(game, world);
  turns.take(game, world, answer(action, question.id, false), { roll: () => 6 });
  const [moth, , bear] = fighters.membersOf(game, world).map(({ character }) => numbers(game, character));
  assert.deepEqual([moth("fatigue"), bear("attacks"), turns.waitingReport(game, world)], [5, 1, undefined]);
});

test("a released step is not offered if it cannot be reversed whole, or reaches outside the data", () => {
  const { formats, world } = released();
  const earlier = earlierStep(formats, "fight");
  world.fight.turn.done = false;
  assert.ok(!earlier(world));
  for (const path of [
    ["state", "__proto__", "odd"],
    ["state", "constructor", "prototype", "odd"],
    ["state", "round"],
  ]) {
    world.fight.steps.push({ text: "Odd", changes: [{ path, before: "x", after: world.fight[path[1]] && 1 }] });
    assert.ok(!earlier(world) && !("odd" in {}));
  }
});
