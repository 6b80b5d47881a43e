// The one resolver, with weapons, and the working that it shows.

import assert from "node:assert/strict";
import { test } from "node:test";
import { partyOf } from "../../../../benchmark/fables/fight.js";
import {
  answer,
  barsOf,
  meansOf,
  mustAct,
  overrule,
  play,
  remediesOf,
} from "../../../../overrides/games/fables/rules/index.js";
import { toText } from "../../../../overrides/js/dice/text.js";
import { ally, dummy, enemy, fight, game, sheet } from "../../support/fables.js";

const edges = ({ asked }) => asked.flatMap(({ edge }) => edge ?? []);
const dice = ({ asked }) => asked.flatMap(({ tree }) => (tree ? toText(tree) : []));

test("the first attack hits, the second Tests and the third has Bane, on a sheet as in a fight", () => {
  for (const [t, targets] of [
    [sheet({ weapons: ["hand-axe"] }), []],
    [fight(ally("a", { weapons: ["hand-axe"] }), dummy("x")), ["x"]],
  ]) {
    assert.match(t.use("a", targets, { rolls: [4] }).summary, /hits.* 4/);
    assert.deepEqual(edges(t.use("a", targets, { tests: [true], rolls: [2] })), [0]);
    const third = t.use("a", targets, { tests: [false] });
    assert.deepEqual([edges(third), third.spends], [[-1], "action"]);
    assert.match(third.summary, /misses/);
  }
});

test("a question changes nothing, survives JSON, and rolls nothing twice", () => {
  const t = fight(ally("a", { weapons: ["dagger", "mace"], skilled: true, attacks: 1 }), enemy("x", "bandit-captain"));
  const before = structuredClone(t.scene);
  let report = t.use("a", ["x"], { means: 2, tests: [true] });
  const go = (value) =>
    (report = play(game, t.scene, JSON.parse(JSON.stringify(answer(report.action, report.question.id, value))), {}));
  const kinds = [];
  // The Dodge is tried and fails, the dice show 4 and 3, the mace strikes, and its Test passes.
  for (const value of [true, false, 4, 3, 1, true]) {
    assert.deepEqual(t.scene, before);
    kinds.push(report.question.kind);
    go(value);
  }
  assert.deepEqual(kinds, ["choice", "test", "roll", "roll", "choice", "test"]);
  assert.deepEqual(
    [report.done, t.conditions("x"), t.n("x", "fatigue", "dodges", "reactions")],
    [true, ["dazed"], [2, 1, 0]],
  );
  assert.deepEqual(t.n("a", "attacks"), [2]);
});

test("the Guide can overrule each line, and the dice stay as they fell", () => {
  const members = [ally("a", { weapons: ["crossbow"], attacks: 1 }), dummy("x", 1, { armor: 3 })];
  const start = () => fight(...structuredClone(members));
  const { action, lines } = start().use("a", ["x"], { tests: [true], rolls: [7] });
  const outcomes = lines
    .filter(({ fixed }) => !fixed)
    .map(({ id }) => {
      const t = start();
      assert.equal(play(game, t.scene, overrule(action, id), {}).done, true);
      return [...t.n("x", "fatigue"), meansOf(game, t.member("a"))[0].left];
    });
  // Ammunition, the Test, the hit, Sundering, the armor and the damage.
  assert.deepEqual(outcomes, [
    [5, 10],
    [0, 9],
    [0, 9],
    [4, 9],
    [7, 9],
    [0, 9],
  ]);
});

test("what a lone sheet cannot judge is offered, and applies if the player says so", () => {
  const t = sheet({ weapons: ["bow"] });
  const { lines, action } = t.use("", [], { rolls: [5] });
  const maybe = lines.find(({ kind }) => kind === "maybe");
  assert.equal(maybe.text, "Cramped: Bane on the damage, if an enemy shares your Zone.");
  t.act("round");
  assert.deepEqual(dice(t.act("use", "", { ...overrule(action, maybe.id), rolls: [2] })), ["2d8kl1"]);
});

test("range bars an attack, but never an Attack of Opportunity", () => {
  const t = fight(ally("a", { weapons: ["mace", "spear"] }), dummy("x"), ally("b", { weapons: ["halberd"] }, 2));
  const { chances } = t.act("move", "x", { zone: 2 });
  assert.deepEqual(chances, [
    { by: "a", target: "x" },
    { by: "b", target: "x" },
  ]);
  const bars = meansOf(game, t.member("a")).map(
    ({ id }) => barsOf(game, t.scene, { type: "use", by: "a", means: id, targets: ["x"] }).length,
  );
  assert.deepEqual(bars.slice(0, 2), [1, 0]);
  assert.equal(t.use("a", ["x"], { reaction: true, rolls: [3] }).spends, "reaction");
  assert.deepEqual([t.n("x", "fatigue"), t.n("a", "reactions", "attacks")], [[3], [0, 1]]);
  assert.equal(t.use("a", ["x"], { reaction: true }).done, false);
});

test("weapon Features and Skill Features apply", () => {
  for (const [weapon, given, dice, fatigue, conditions] of [
    ["spear", {}, { rolls: [3] }, 4, []],
    ["maul", {}, { rolls: [12] }, 12, ["prone"]],
    ["maul", {}, { rolls: [11] }, 11, []],
    ["sword", { skilled: true, attacks: 1 }, { tests: [true], rolls: [2] }, 4, []],
    ["sword", { skilled: true }, { rolls: [2] }, 2, []],
    ["hand-axe", { skilled: true }, { rolls: [3], tests: [true] }, 3, ["bleeding"]],
    ["hand-axe", { skilled: true }, { rolls: [3], tests: [false] }, 3, []],
    ["bow", { skilled: true }, { rolls: [7], choices: [true] }, 4, ["rooted"]],
    ["dagger", { skilled: true, conditions: ["hidden"] }, { rolls: [2, 5] }, 7, []],
  ]) {
    const t = fight(ally("a", { weapons: [weapon], ...given }), dummy("x"));
    t.use("a", ["x"], dice);
    assert.deepEqual([...t.n("x", "fatigue"), t.conditions("x"), t.conditions("a")], [fatigue, conditions, []], weapon);
  }
});

test("Swift and Unwieldy change the second attack, and a Sword is not one of a pair", () => {
  const second = (weapon) => edges(sheet({ weapons: [weapon], attacks: 1 }).use("", [], { tests: [false] }));
  assert.deepEqual(["dagger", "mace", "maul"].flatMap(second), [1, 0, -1]);
  const names = meansOf(game, sheet({ weapons: ["sword", "dagger", "mace"] }).member()).map(({ name }) => name);
  assert.deepEqual(names, ["Sword", "Dagger", "Mace", "Dagger and Mace"]);
});

test("a crossbow shoots once a Round unless it is reloaded", () => {
  const t = fight(ally("a", { weapons: ["crossbow"] }), dummy("x"));
  assert.deepEqual(remediesOf(game, t.member("a")), []);
  t.use("a", ["x"], { rolls: [1] });
  assert.equal(t.use("a", ["x"]).done, false);
  t.act("free", "a", { remedy: remediesOf(game, t.member("a"))[0].id });
  assert.equal(t.use("a", ["x"], { tests: [false] }).done, true);
  t.act("round");
  assert.equal(t.use("a", ["x"], { rolls: [1] }).done, true);
});

test("a thrown weapon is gone until it is picked up, whatever is held meanwhile", () => {
  const t = fight(ally("a", { weapons: ["hand-axe", "stave"] }), dummy("x", 2), dummy("y"));
  t.use("a", ["x"], { rolls: [1] });
  t.act("round");
  assert.equal(t.use("a", ["y"]).done, false);
  t.use("a", ["y"], { means: 1, rolls: [1] });
  const [{ id, label }] = remediesOf(game, t.member("a"));
  t.act("free", "a", { remedy: id });
  assert.deepEqual([label, t.use("a", ["y"], { tests: [false] }).done], ["Pick up Hand Axe", true]);
});

test("a parry has Boon and a Riposte strikes back, but Plate and the Baffled cannot Dodge", () => {
  const t = fight(ally("a", { weapons: ["shortsword"], skilled: true }), dummy("x"));
  assert.deepEqual(edges(t.use("x", ["a"], { choices: [true], tests: [true], rolls: [5] })), [1]);
  assert.deepEqual([t.n("a", "fatigue", "dodges"), t.n("x", "fatigue")], [[0, 0], [5]]);
  for (const given of [{ armor: "plate" }, { conditions: ["baffled"] }]) {
    assert.equal(fight(ally("a", given), dummy("x")).use("x", ["a"], { rolls: [1] }).done, true);
    assert.equal(sheet(given).act("dodge").done, false);
  }
});

test("the Corrupted Spirit joins Ethereal, and only what is not Mundane harms it", () => {
  const t = fight(ally("a", { weapons: ["mace"], ability: { effect: "star-lance" } }), enemy("x", "corrupted-spirit"));
  t.act("join", "x");
  t.use("a", ["x"], { rolls: [6] });
  assert.deepEqual([t.conditions("x"), t.n("x", "fatigue")], [["ethereal"], [0]]);
  t.use("a", ["x"], { means: 1, tests: [true], rolls: [4] });
  assert.deepEqual(t.n("x", "fatigue"), [4]);
});

test("the Poacher joins Hidden, cannot be shot or Dodged, and shows itself by shooting", () => {
  const t = fight(ally("a", { weapons: ["bow"] }), enemy("x", "poacher", 3));
  t.act("join", "x");
  assert.match(t.use("a", ["x"]).summary, /cannot be picked/);
  t.use("x", ["a"], { rolls: [3] });
  assert.deepEqual([t.conditions("x"), t.n("a", "fatigue")], [[], [3]]);
});

test("a Silent weapon may keep its user Hidden, and one in the same Zone can still be found", () => {
  const t = fight(ally("a", { weapons: ["bow"], conditions: ["hidden"], dodges: 0 }), dummy("x"));
  t.use("a", ["x"], { rolls: [1], tests: [true] });
  assert.deepEqual(t.conditions("a"), ["hidden"]);
  t.use("x", ["a"], { tests: [true], rolls: [2] });
  t.use("a", ["x"], { tests: [false, false] });
  assert.deepEqual([t.conditions("a"), t.n("a", "fatigue")], [[], [2]]);
});

test("enemies' traits apply", () => {
  const wolves = fight(ally("a", { dodges: 0 }), enemy("x", "dire-wolf"), enemy("y", "dire-wolf"));
  assert.deepEqual(dice(wolves.use("x", ["a"], { rolls: [4] })), ["max(1d6+1,1d6+1)"]);
  const plant = fight(ally("a", { ability: { effect: "elemental-grasp" } }), enemy("x", "thorn-shambler"));
  plant.use("a", ["x"], { rolls: [4], choices: ["frost"] });
  assert.deepEqual(plant.n("x", "fatigue"), [7]);
  const bear = fight(ally("a", { weapons: ["maul"] }), ally("b"), enemy("x", "wild-bear"));
  bear.use("a", ["x"], { rolls: [11] });
  bear.use("a", ["x"], { rolls: [1], tests: [true, false, true] });
  assert.deepEqual([bear.conditions("a"), bear.conditions("b")], [["frightened"], []]);
  assert.deepEqual(dice(bear.use("a", ["x"], { rolls: [1], tests: [true] })), ["2d12kl1"]);
});

test("conditions hurt, hinder and run out", () => {
  const t = fight(ally("a", { conditions: ["burning", "rooted"], protection: 1 }), dummy("x"));
  t.give("a", "bleeding", { amount: 2 });
  assert.equal(t.act("move", "a", { zone: 2 }).done, false);
  t.act("round", "", { rolls: [3], tests: [true] });
  assert.deepEqual([t.n("a", "fatigue"), t.conditions("a")], [[4], ["burning", "rooted"]]);
  t.act("free", "a", { remedy: "conditions/burning" });
  t.act("round");
  assert.deepEqual(t.conditions("a"), []);
  t.give("a", "encumbered");
  const zones = [1, 2].map(() => t.act("move", "a", { zone: 2 }).done && t.member("a").fighter.zone);
  t.act("finish");
  assert.deepEqual([zones, t.conditions("a")], [[1, 2], []]);
});

test("a Stunned enemy takes the next token and loses it", () => {
  const t = fight(ally("a"), dummy("x"), dummy("y"));
  t.give("y", "stunned");
  assert.equal(mustAct(game, t.scene), t.member("y"));
  assert.deepEqual(
    [t.act("turn", "y").spends, t.act("turn", "y").spends, mustAct(game, t.scene)],
    ["action", "", undefined],
  );
});

test("a Check has Bane from conditions and armor, which one Boon cancels", () => {
  const check = (given, skill) =>
    dice(sheet(given).act("check", "", { label: "Check", bonus: 2, skill, rolls: [9] }))[0];
  assert.equal(check({ armor: "mail" }, "grace"), "2d20kl1+2");
  assert.equal(check({ armor: "mail" }, "force"), "1d20+2");
  assert.equal(check({ armor: "mail", worn: false }, "grace"), "1d20+2");
  assert.equal(
    check({ armor: "mail", conditions: ["exhausted"], edge: { id: "Boon", name: "Boon" } }, "grace"),
    "1d20+2",
  );
});

test("the worked example of a Round is what the rules do", () => {
  const [brannoch, , moth] = partyOf(game, 3, 1);
  const t = fight(brannoch, moth, enemy("x", "bandit"), enemy("y", "bandit"));
  t.use("hero2", ["x"], { choices: [true], tests: [false], rolls: [3] });
  t.use("x", ["hero0"], { choices: [false], rolls: [5] });
  assert.deepEqual([t.n("x", "fatigue"), t.n("hero0", "fatigue")], [[3], [3]]);
  const { asked } = t.use("hero2", ["x"], { tests: [true], rolls: [4] });
  assert.deepEqual([asked[0].token, asked[0].edge, t.state("x")], ["Odd", 1, "out"]);
});
