// Damage, dying, healing and rest.

import assert from "node:assert/strict";
import { test } from "node:test";
import { foodOf, overrule, settle } from "../../../../overrides/games/fables/rules/index.js";
import { game, hero, sheet, table } from "../../support/fables.js";

const NIGHT = { slept: true, armored: false, ate: true, care: false };

test("damage less armor has a floor, and stops at the maximum", () => {
  for (const [hit, fatigue, state] of [
    [{ damage: 5 }, 3, "awake"],
    [{ damage: 2 }, 1, "awake"],
    [{ damage: 0 }, 0, "awake"],
    [{ damage: 5, ignoreArmor: true }, 5, "awake"],
    [{ damage: 99 }, 11, "subdued"],
  ]) {
    const t = sheet({ protection: 2 });
    t.act("hurt", "", hit);
    assert.deepEqual([...t.n("", "fatigue", "stamina"), t.state()], [fatigue, 1, state]);
  }
});

test("hits on the subdued take Stamina, by the reading in force", () => {
  for (const [readings, damage, after] of [
    [{}, 12, [-9, "subdued"]],
    [{}, 13, [-10, "dead"]],
    [{ "attacks-on-the-subdued": 1 }, 13, [0, "subdued"]],
  ]) {
    const t = sheet({ fatigue: 11, protection: 2 }, readings);
    t.act("hurt", "", { damage });
    assert.deepEqual([...t.n("", "stamina"), t.state()], after);
  }
});

test("life and death follow from numbers set by hand", () => {
  for (const [values, state] of [
    [{ fatigue: 11, death_fails: 1 }, "subdued"],
    [{ fatigue: 11, death_fails: 2 }, "dead"],
    [{ fatigue: 11, death_passes: 2 }, "stable"],
    [{ fatigue: 11, stamina: -10 }, "dead"],
    [{ fatigue: 11, dead: true }, "dead"],
    [{ fatigue: 11, stable: true }, "stable"],
  ]) {
    const t = sheet(values);
    assert.deepEqual([t.state(), t.conditions()], [state, state === "dead" ? ["ethereal"] : []]);
    if (state !== "subdued") assert.equal(t.act("deathTest").done, false);
  }
});

test("half of the subdued survive unaided", () => {
  const ends = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => {
    const t = sheet({ fatigue: 11 });
    for (let i = 0; t.state() === "subdued"; i++) t.act("deathTest", "", { tests: [Boolean((bits >> i) & 1)] });
    return t.state();
  });
  assert.deepEqual(ends, ["dead", "dead", "dead", "stable", "dead", "stable", "stable", "stable"]);
});

test("the stable wake with one less Fatigue and a clean slate", () => {
  const t = sheet({ fatigue: 11 });
  for (const passed of [false, true, true]) t.act("deathTest", "", { tests: [passed] });
  t.act("wake");
  assert.deepEqual(t.n("", "fatigue"), [10]);
  t.act("hurt", "", { damage: 1 });
  assert.deepEqual([t.state(), ...t.n("", "death_passes", "death_fails")], ["subdued", 0, 0]);
});

test("the dead start a new tally, which Mundane damage does not touch, and can be revived", () => {
  const t = sheet({ fatigue: 11, protection: 2, death_fails: 2, stamina: -10 });
  t.act("hurt", "", { damage: 4, damageType: "slashing" });
  t.act("hurt", "", { damage: 4, damageType: "lunar" });
  assert.deepEqual(t.n("", "spirit_damage"), [4]);
  assert.match(t.act("hurt", "", { damage: 9, damageType: "fire" }).summary, /destroyed/);
  t.act("revive");
  assert.deepEqual(
    [t.state(), t.conditions(), ...t.n("", "fatigue", "stamina", "spirit_damage")],
    ["awake", [], 10, 0, 0],
  );
});

test("neither a rest nor a higher Max Fatigue wakes the dying or refreshes the dead", () => {
  for (const values of [{}, { death_fails: 2 }]) {
    const t = sheet({ fatigue: 11, dodges: 0, ...values });
    const { character } = t.member();
    const [before, state] = [structuredClone(character), t.state()];
    assert.equal(t.act("rest", "", NIGHT).done, false);
    assert.deepEqual(character, before);
    character.values.max_fatigue = 17;
    settle(game, character, before);
    assert.deepEqual([t.state(), ...t.n("", "fatigue")], [state, 17]);
  }
});

test("healing costs Stamina, and the Guide can allow it with none", () => {
  for (const [fatigue, stamina, after] of [
    [11, 1, [7, 0]],
    [3, 1, [0, 0]],
    [0, 1, [0, 1]],
    [5, 0, [5, 0]],
    [11, -2, [11, -2]],
  ]) {
    const t = sheet({ fatigue, stamina });
    t.act("heal", "", { amount: 4 });
    assert.deepEqual(t.n("", "fatigue", "stamina"), after);
  }
  const t = sheet({ fatigue: 5, stamina: 0 });
  const refused = t.act("heal", "", { amount: 4 });
  t.act("heal", "", overrule(refused.action, refused.lines[0].id));
  assert.deepEqual(t.n("", "fatigue", "stamina"), [1, 0]);
});

test("a rest removes a half or a quarter, rounded up", () => {
  for (const [fatigue, ...left] of [
    [1, 0, 0],
    [4, 2, 3],
    [9, 4, 6],
    [10, 5, 7],
  ]) {
    const after = [true, false].flatMap((passed) => {
      const t = sheet({ fatigue });
      t.act("rest", "", { ...NIGHT, tests: [passed] });
      return t.n("", "fatigue");
    });
    assert.deepEqual(after, left);
  }
});

test("each kind of rest restores what it should", () => {
  for (const [night, readings, after] of [
    [{ care: true }, {}, [4, 1, 1, [], 1]],
    [{ armored: true }, {}, [6, 1, 0, ["exhausted"], 1]],
    [{ ate: false }, {}, [6, 1, 0, ["exhausted"], 2]],
    [{ ate: false, care: true, tests: [true] }, {}, [4, 1, 0, ["exhausted"], 2]],
    [{ slept: false }, {}, [8, 0, 0, ["exhausted"], 1]],
    [{ armored: true }, { "sleeping-in-armor": 1 }, [8, 1, 0, ["exhausted"], 1]],
    [{ care: true }, { "total-fatigue-at-rest": 2 }, [2, 1, 1, [], 1]],
  ]) {
    const t = sheet({ fatigue: 8, stamina: 0, dodges: 0, conditions: ["exhausted"] }, readings);
    t.act("rest", "", { ...NIGHT, ...night });
    assert.deepEqual(
      [...t.n("", "fatigue", "stamina", "dodges"), t.conditions(), foodOf(game, t.member().character).days],
      after,
    );
  }
  for (const [load, conditions] of [
    [60, []],
    [61, ["exhausted"]],
  ]) {
    const t = sheet({ load });
    t.act("rest", "", NIGHT);
    assert.deepEqual(t.conditions(), conditions);
  }
});

test("a rest, a session and a fight's end each start a fresh Round, and restore only their own", () => {
  for (const [type, after] of [
    ["round", [0, 1, 0, 0, 2]],
    ["finish", [0, 1, 0, 0, 2]],
    ["rest", [0, 1, 1, 1, 2]],
    ["session", [0, 1, 0, 0, 3]],
  ]) {
    const t = sheet({ attacks: 2, stamina: 0 });
    t.act("dodge", "", { tests: [false] });
    t.act("spirit", "", { tests: [false] });
    t.act(type, "", NIGHT);
    assert.deepEqual(t.n("", "attacks", "reactions", "dodges", "stamina", "spirit"), after, type);
  }
});

test("going over Carrying Capacity leaves you Exhausted, even once the load is dropped", () => {
  const t = sheet();
  const { character } = t.member();
  character.made = true;
  const after = [60, 61, 10].map((load) => {
    const before = structuredClone(character);
    character.values.load = load;
    settle(game, character, before);
    return t.conditions();
  });
  assert.deepEqual(after, [[], ["exhausted"], ["exhausted"]]);
});

test("a use of Spirit is paid for and Tested once, and its result is applied or else said not to be", () => {
  const worn = { fatigue: 3, dodges: 0, conditions: ["dazed"], ability: { effect: "veil", spent: 1 } };
  for (const [use, passed, given, dice, after] of [
    ["stay-standing", true, { fatigue: 11 }, {}, [10, 0, 1, ["dazed"]]],
    ["stay-standing", false, { fatigue: 11 }, {}, [11, 0, 1, ["dazed"]]],
    ["shake-it-off", true, {}, { choices: ["Dazed"] }, [3, 0, 1, []]],
    ["shake-it-off", false, {}, { rolls: [2] }, [5, 0, 1, ["dazed"]]],
    ["dig-deep", false, {}, {}, [3, 0, 2, ["dazed", "exhausted"]]],
    ["catch-your-breath", true, {}, { choices: ["dodges"] }, [3, 1, 1, ["dazed"]]],
    ["strike-true", false, {}, {}, [3, 0, 1, ["dazed", "baffled"]]],
  ]) {
    const t = sheet({ ...worn, ...given });
    t.act("spirit", "", { use, tests: [passed], ...dice });
    assert.deepEqual([...t.n("", "spirit", "fatigue", "dodges"), t.uses(), t.conditions()], [2, ...after], use);
  }
  const t = sheet();
  assert.equal(t.act("spirit", "", { use: "stay-standing" }).done, false);
  assert.match(t.act("spirit", "", { use: "ask-the-moon", tests: [true] }).summary, /applies no more/);
});

test("the Guide can overrule a fall, a death, a healing and a rest", () => {
  const fresh = (given) => table({ members: [{ character: { ...hero(given), id: "a" } }] });
  for (const [given, type, action, words, after] of [
    [{}, "hurt", { damage: 99 }, /is subdued/, ["awake", 10]],
    [{ fatigue: 11 }, "hurt", { damage: 99 }, /is dead/, ["subdued", 11]],
    [{ fatigue: 11, death_fails: 1 }, "deathTest", { tests: [false] }, /is dead/, ["subdued", 11]],
    [{ fatigue: 11, death_passes: 1 }, "deathTest", { tests: [true] }, /is stable/, ["subdued", 11]],
    [{ fatigue: 11 }, "heal", { amount: 4 }, /is healed/, ["subdued", 11]],
    [{ fatigue: 8 }, "rest", { ...NIGHT, care: true }, /Removed/, ["awake", 8]],
  ]) {
    const [report, t] = [fresh(given).act(type, "a", action), fresh(given)];
    const again = overrule(report.action, report.lines.find(({ text }) => words.test(text)).id);
    t.act(type, "", again);
    assert.deepEqual([t.state(), ...t.n("", "fatigue")], after, `${type} ${words}`);
  }
});
