// Abilities in play: Limits are tested, Effects and Upgrades happen, and Tolls are paid.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  damageTypesFor,
  foodOf,
  KINDS,
  lacksType,
  newAbility,
  RANKS,
  setRank,
} from "../../../../overrides/games/fables/rules/index.js";
import { ally, dummy, fight, game, sheet } from "../../support/fables.js";

const NIGHT = { slept: true, ate: true, care: true };
const caster = (ability, given, ...others) => fight(ally("a", { ability, ...given }), dummy("x"), ...others);
const lance = (limit, given) => caster({ effect: "star-lance", limit }, given);

test("any choice of Ranks uses each once", () => {
  const ability = newAbility(game, ([first]) => first);
  const layouts = RANKS.flatMap((effect) =>
    RANKS.filter((rank) => rank !== effect).map((limit) => {
      setRank(ability, "effect", effect);
      setRank(ability, "limit", limit);
      return KINDS.map((kind) => ability[kind].rank).join("");
    }),
  );
  assert.deepEqual(layouts, ["123", "132", "213", "231", "312", "321"]);
  assert.deepEqual(
    damageTypesFor(game, ability).map(({ _id }) => _id),
    ["blunt", "piercing", "slashing"],
  );
});

test("a type is fixed in advance only where the Effect says so", () => {
  const lacks = (effect) => lacksType(game, ally("a", { ability: { effect } }).character.extra.abilities[0]);
  const effects = ["vital-shot", "force-blast", "elemental-grasp", "star-lance", "wild-burst", "snare"];
  assert.deepEqual(effects.filter(lacks), ["star-lance", "wild-burst"]);
});

test("Fickle needs a Test, and a failure spends the use", () => {
  const t = lance("fickle");
  t.use("a", ["x"], { tests: [false] });
  assert.deepEqual([t.uses("a"), t.n("x", "fatigue"), t.n("a", "attacks")], [4, [0], [0]]);
  t.use("a", ["x"], { tests: [true], rolls: [3] });
  assert.deepEqual([t.uses("a"), t.n("x", "fatigue")], [3, [3]]);
});

test("a Limit that is not met refuses the Ability and spends nothing", () => {
  for (const t of [
    lance("desperate", { fatigue: 5 }),
    lance("downtime"),
    lance("ritual"),
    caster({ effect: "star-lance", spent: 2 }),
  ]) {
    const before = structuredClone(t.scene);
    const { done, question, summary } = t.use("a", ["x"]);
    assert.deepEqual([done, question, summary !== "", t.scene], [false, undefined, true, before]);
  }
  assert.equal(lance("desperate", { fatigue: 6 }).use("a", ["x"], { rolls: [1] }).done, true);
  assert.equal(sheet({ ability: { effect: "glamour", limit: "downtime" } }).use("", []).done, true);
  const opener = lance("opening-move");
  assert.deepEqual([opener.use("a", ["x"], { rolls: [1] }).done, opener.use("a", ["x"]).done], [true, false]);
});

test("a Reflex takes the reaction and leaves the Action", () => {
  const t = lance("reflex");
  assert.deepEqual([t.use("a", ["x"], { rolls: [1] }).spends, t.n("a", "reactions")], ["reaction", [0]]);
});

test("Slow Build takes two Actions, and a hit between them wastes the first", () => {
  const t = lance("slow-build", { dodges: 0 });
  t.use("a", ["x"]);
  t.use("x", ["a"], { rolls: [1] });
  t.use("a", ["x"]);
  assert.equal(t.uses("a"), 4);
  t.use("a", ["x"], { rolls: [5] });
  assert.deepEqual([t.uses("a"), t.n("x", "fatigue")], [3, [5]]);
});

test("several targets are one use and one Test", () => {
  const t = caster({ effect: "snare", rank: 2 }, { attacks: 1 }, dummy("y"), dummy("z"));
  assert.equal(t.use("a", ["x", "y", "z"]).done, false);
  t.use("a", ["x", "y"], { tests: [true] });
  assert.deepEqual(
    [["x", "y", "z"].map(t.conditions), t.uses("a"), t.n("a", "attacks")],
    [[["rooted"], ["rooted"], []], 2, [2]],
  );
});

test("a burst rolls once for its whole Zone, and Careful Aim spares friends", () => {
  for (const [upgrades, friend] of [
    [[], 3],
    [["careful-aim"], 0],
  ]) {
    const t = caster(
      { effect: "wild-burst", type: "frost", upgrades },
      {},
      dummy("y"),
      dummy("far", 2),
      ally("b", { dodges: 0 }),
    );
    t.use("a", ["x"], { rolls: [3] });
    assert.deepEqual(
      ["a", "x", "y", "far", "b"].flatMap((key) => t.n(key, "fatigue")),
      [0, 3, 3, 0, friend],
    );
  }
});

test("Quicken adds tokens, for the next Round or at once", () => {
  const t = caster({ effect: "quicken", rank: 2 }, {}, ally("b"));
  t.use("a", ["a", "b"]);
  assert.deepEqual([t.member("a").fighter.bonus, t.member("b").fighter.bonus], [2, 1]);
  const now = caster({ effect: "quicken", upgrades: ["no-time-to-lose"] });
  now.scene.fight.stack = [{ id: "a", count: 3 }];
  now.use("a", []);
  assert.deepEqual([now.scene.fight.stack[0].count, now.member("a").fighter.bonus], [5, 0]);
});

test("Aegis halves the types that it names until the fight ends, and carries its Upgrade", () => {
  const t = caster({ effect: "aegis", upgrades: ["barbed"] }, { dodges: 0 });
  t.use("a", [], { choices: ["fire"] });
  for (const _ of [1, 2, 3]) t.act("round");
  t.act("hurt", "a", { damage: 5, damageType: "fire" });
  t.act("hurt", "a", { damage: 2, damageType: "frost" });
  t.use("x", ["a"], { rolls: [1] });
  t.act("finish");
  assert.deepEqual([t.n("a", "fatigue"), t.n("x", "fatigue"), t.conditions("a")], [[6], [1], []]);
});

test("a Veil is gone when the next Round ends", () => {
  const t = caster({ effect: "veil", rank: 2 });
  t.use("a", []);
  assert.deepEqual(
    [1, 2].map(() => t.act("round").done && t.conditions("a")),
    [["hidden"], []],
  );
});

test("helpful Effects heal, cure, move and give Boon", () => {
  const mend = caster(
    { effect: "mending-touch", upgrades: ["gentle-cure"] },
    {},
    ally("b", { fatigue: 11, conditions: ["bleeding"] }),
  );
  mend.use("a", ["b"], { rolls: [4], tests: [true] });
  assert.deepEqual([mend.state("b"), mend.n("b", "fatigue", "stamina"), mend.conditions("b")], ["awake", [7, 1], []]);
  const cleanse = caster({ effect: "cleanse" }, { conditions: ["exhausted", "dazed", "sapped"] });
  assert.deepEqual(
    cleanse.use("a", []).question.options.map(({ value }) => value),
    ["Dazed", "Sapped", ""],
  );
  cleanse.use("a", [], { choices: ["Sapped"] });
  assert.deepEqual(cleanse.conditions("a"), ["exhausted", "dazed"]);
  const step = caster({ effect: "far-step" });
  assert.deepEqual([step.use("a", [], { choices: [3] }).chances, step.member("a").fighter.zone], [[], 3]);
  const rally = caster({ effect: "rally" }, {}, ally("b"));
  assert.equal(rally.use("a", ["a"]).done, false);
  rally.use("a", ["b"]);
  assert.deepEqual(
    [1, 2].map(() => rally.act("fate", "b", { tests: [true] }).asked[0].edge),
    [1, 0],
  );
});

test("Upgrades add a Trait, pierce armor and borrow a weapon's dice", () => {
  const hit = (ability, dice, given) => {
    const t = fight(ally("a", { ability, ...given }), dummy("x", 1, { armor: 2 }));
    const { asked } = t.use("a", ["x"], { means: -1, ...dice });
    return [...t.n("x", "fatigue"), asked[0].tree.sides.value];
  };
  assert.deepEqual(hit({ effect: "elemental-grasp", upgrades: ["visionary"] }, { rolls: [5] }), [5, 8]);
  assert.deepEqual(hit({ effect: "star-lance", upgrades: ["through-and-through"] }, { rolls: [5] }), [5, 6]);
  assert.deepEqual(
    hit({ effect: "vital-shot", upgrades: ["with-weapon"] }, { rolls: [5], tests: [false] }, { weapons: ["maul"] }),
    [3, 12],
  );
});

test("Blood Price adds Fatigue through armor, which only rest removes", () => {
  const t = sheet({ ability: { effect: "glamour", toll: "blood-price", spent: 2 }, protection: 3, fatigue: 2 });
  t.act("pay", "", { ability: "power", rolls: [4] });
  assert.deepEqual([t.uses(), t.n("", "fatigue")], [1, [6]]);
  t.act("heal", "", { amount: 6 });
  assert.deepEqual(t.n("", "fatigue"), [4]);
});

test("a Toll of rest is paid once after a rest, with the food that it takes", () => {
  const t = sheet({ ability: { effect: "glamour", toll: "hearty-fare", rank: 3, spent: 4 } });
  const pay = () => t.act("pay", "", { ability: "power" }).done;
  assert.equal(pay(), false);
  t.act("rest", "", NIGHT);
  assert.deepEqual([pay(), pay(), t.uses(), foodOf(game, t.member().character).days], [true, false, 3, 0]);
  t.act("rest", "", NIGHT);
  assert.equal(pay(), false);
});

test("seeds and thefts recharge once between rests", () => {
  for (const toll of ["arba-vita", "kleptomancy"]) {
    const t = sheet({ ability: { effect: "glamour", toll, spent: 2 } });
    const pay = () => t.act("pay", "", { ability: "power" }).done;
    assert.deepEqual([pay(), pay(), t.act("rest", "", NIGHT).done, pay(), t.uses()], [true, false, true, true, 2]);
  }
});

test("on a lone sheet an Ability says whom it reaches, and a Rally is not for its user", () => {
  const t = sheet({ ability: { effect: "rally", rank: 2 } });
  assert.match(t.use("").reminders[0].html, /Up to two allies/);
  assert.equal(t.act("fate", "", { tests: [true] }).asked[0].edge, 0);
  const healer = sheet({ ability: { effect: "mending-touch" } });
  assert.deepEqual([healer.use("", []).summary, healer.uses()], ["Ada has no Fatigue.", 2]);
});

test("a lone sheet knows a fight from its first attack or from Start a fight, until that ends", () => {
  const t = sheet({ weapons: ["mace"], ability: { effect: "glamour", limit: "downtime" } });
  const glamour = () => t.use("", [], { means: 1 }).done;
  assert.equal(glamour(), true);
  t.use("", [], { rolls: [1] });
  assert.deepEqual([glamour(), t.act("finish").done, glamour()], [false, true, true]);
  const opener = sheet({ ability: { effect: "glamour", limit: "opening-move" } });
  const open = () => opener.use("").done;
  assert.deepEqual([open(), opener.act("start").done, open(), open()], [false, true, true, false]);
});

test("in a fight, an action that names no target asks for as many as it can take", () => {
  const t = caster({ effect: "snare", rank: 2 }, {}, dummy("y"), dummy("z"), ally("b"));
  assert.deepEqual(
    t.use("a").question.options.map(({ value }) => value),
    ["x", "y", "z"],
  );
  t.use("a", undefined, { choices: ["z", "x"] });
  assert.deepEqual(["x", "y", "z"].map(t.conditions), [["rooted"], [], ["rooted"]]);
});

test("an Upgrade that stays works once, at its own moment", () => {
  const feet = caster({ effect: "quicken", upgrades: ["light-feet"] }, { max_dodges: 2 });
  feet.use("a", []);
  const edge = () => feet.act("round").done && feet.act("dodge", "a", { tests: [true] }).asked[0].edge;
  assert.deepEqual([edge(), edge()], [1, 0]);
  const burst = caster({ effect: "wild-burst", type: "fire", upgrades: ["lingering"] });
  const reminded = [burst.use("a", ["x"], { rolls: [1] }), burst.act("round"), burst.act("round")];
  assert.deepEqual(
    reminded.map(({ reminders }) => reminders.length),
    [0, 1, 0],
  );
  const decoy = caster({ effect: "glamour", upgrades: ["decoy"] }, { dodges: 0 });
  decoy.use("a", []);
  assert.match(decoy.use("x", ["a"]).summary, /misses/);
  assert.match(decoy.use("x", ["a"], { tests: [true], rolls: [2] }).summary, /takes 2/);
});

test("Stubborn Knots take two Actions to undo, and other conditions still take one", () => {
  const t = caster({ effect: "snare", upgrades: ["stubborn-knots"] });
  t.use("a", ["x"]);
  t.give("x", "prone");
  const free = (id) => t.act("free", "x", { remedy: `conditions/${id}` }).done && t.conditions("x");
  assert.deepEqual([free("prone"), free("rooted"), free("rooted")], [["rooted"], ["rooted"], []]);
});
