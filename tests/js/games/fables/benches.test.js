import assert from "node:assert/strict";
import { test } from "node:test";
import { findRecipes, recipesOf } from "../../../../overrides/games/fables/crafting/recipes.js";
import { benchOf } from "../../../../overrides/games/fables/crafting/saved.js";
import { brew, craft, usesOf } from "../../../../overrides/games/fables/crafting/work.js";
import { addGear, followArmor, stockOf, wear } from "../../../../overrides/games/fables/rules/gear.js";
import { meansOf, play } from "../../../../overrides/games/fables/rules/index.js";
import { ally, dummy, fight, sheet } from "../../support/fables.js";
import { game, premade, row } from "../../support/heroes.js";

const pick = (name) => name && { id: row("ingredients", name)._id, name };
const mix = (...names) => ({ ...benchOf(game).empty().alchemy, mix: names.map(pick) });
const job = (more) => ({ ...benchOf(game).empty().craft, ...more });
const die = (face) => (inputs) => face + inputs.skill + (inputs.other ?? 0);
const made = (character, list = "gear") => character.values[list].filter(({ values }) => values.made);
const recipes = recipesOf(game);

for (const [wish, first, count] of [
  ["healing potion", ["2 Florejin Saffron", "3 Florejin Saffron", "1 Elayne's Tears"], 7],
  ["how do I make a healing potion", ["2 Florejin Saffron"], 7],
  ["FIRE resistance", ["3 Aloe"], 1],
  ["resist cold", ["2 Yarrow"], 1],
  ["a way to stun", ["2 Basilisk Eye Jelly", "2 Deadly Nightshade"], 2],
  ["paralyzed", ["2 Basilisk Eye Jelly"], 2],
  ["mercury", ["1 Quicksilver"], 3],
  ["hemlok", ["1 Hemlock"], 3],
  ["draem", ["1 Dræm Droppings"], 3],
  ["elaynes", ["1 Elayne's Tears"], 3],
  ["<b>(zzz", [], 0],
  ["", [], 0],
]) {
  test(`the recipes for “${wish}”`, () => {
    const found = findRecipes(recipes, wish).map(({ portions, row }) => `${portions} ${row._name}`);
    assert.deepEqual([found.slice(0, first.length), found.length], [first, count]);
  });
}

test("an empty or short mix brews nothing and rolls nothing", () => {
  const wenna = premade("Wenna");
  const before = structuredClone(wenna);
  for (const work of [mix(), mix("Aloe", null, "Aloe")]) {
    assert.match(brew(game, work, wenna, assert.fail), /Nothing is brewed/);
    assert.equal(work.total, null);
  }
  assert.deepEqual(wenna, before);
});

test("brewing uses the gear's ingredients, however they are typed, and adds the named dose once", () => {
  const wenna = premade("Wenna");
  addGear(game, wenna, "florejin  saffrons", 3);
  const work = { ...mix("Florejin Saffron", "Florejin Saffron", "Pork Lard"), name: "Healing potion" };
  assert.equal(
    brew(game, work, wenna, die(20)),
    "Flawless. Wenna Rainbarrow gains Healing potion: 2 doses. Used 2 × Florejin Saffron. " +
      "Not in the gear, so the Guide decides: 1 × Pork Lard.",
  );
  brew(game, work, wenna, assert.fail);
  assert.equal(stockOf(game, wenna, row("ingredients", "Florejin")), 1);
  assert.deepEqual(
    made(wenna).map(({ name, values }) => [name, values]),
    [
      [
        "Healing potion",
        {
          made: "Flawless, consumed. Heals 2d4 Fatigue. Roll its dice with Boon.",
          dose: "florejin-saffron/2/1",
          ways: "consumed",
          quantity: 2,
        },
      ],
    ],
  );
});

test("only an untrained alchemist spoils a mix, and Honey stretches one", () => {
  const [moth, wenna] = [premade("Moth"), premade("Wenna")];
  addGear(game, moth, "Honey", 2);
  assert.match(brew(game, mix("Honey", "Honey", "Aloe"), moth, die(1)), /^Spoiled. No dose. Used 2 × Honey/);
  assert.deepEqual([made(moth), stockOf(game, moth, row("ingredients", "Honey"))], [[], 0]);
  assert.match(brew(game, mix("Honey", "Honey", "Aloe"), wenna, die(1)), /^Cloudy.*Dose of Honey and Aloe: 2 doses/);
});

test("a crafted weapon is ready to use, with its quality's weight and damage", () => {
  const smith = premade("Brannoch");
  addGear(game, smith, "Iron", 2);
  const material = smith.values.gear.at(-1).key;
  const work = job({ name: "Ladle", pattern: "weapons/mace", material, bonus: 2, magical: true, uses: 2 });
  assert.equal(
    craft(game, work, smith, die(16)),
    "Masterwork. Ladle is in Brannoch Oathkettle's weapons. Used 1 × Iron. The magical tool has 1 use left.",
  );
  const [{ id, values }] = made(smith, "weapons");
  assert.deepEqual(
    [id, values.title, values.weight],
    ["mace", "Ladle", Math.ceil(row("weapons", "Mace").weight * 0.75)],
  );
  assert.match(values.damage, /^\dd\d+ \+ 1$/);
  craft(game, work, smith, assert.fail);
  assert.equal(smith.values.gear.at(-1).values.quantity, 1);
});

test("ruined work loses the material, and other work goes into the gear", () => {
  const smith = premade("Brannoch");
  addGear(game, smith, "Iron", 1);
  const work = job({ name: "Spork", craft: "", material: smith.values.gear.at(-1).key });
  assert.equal(craft(game, work, smith, die(1)), "Ruined. Nothing is made. Used 1 × Iron.");
  assert.deepEqual(made(smith), []);
  craft(game, job({ name: "chainmail" }), smith, die(9));
  assert.equal(made(smith)[0].values.weight, row("armor", "Mail").weight);
});

test("a table that does not say what is made adds nothing, and says so", () => {
  const older = structuredClone(game);
  for (const result of older.tables["alchemy-results"].rows) delete result.doses;
  const wenna = premade("Wenna");
  assert.match(
    brew(older, mix("Aloe", "Aloe", "Aloe"), wenna, die(10)),
    /^Clear. Add anything that you made to the sheet/,
  );
  assert.deepEqual(made(wenna), []);
});

test("a novice keeps the material, even when penalties ruin the work", () => {
  const smith = premade("Brannoch");
  addGear(game, smith, "Iron", 1);
  const work = job({ material: smith.values.gear.at(-1).key, penalty: 4 });
  assert.match(craft(game, work, smith, die(1)), /^Ruined. Nothing is made. .*keep the material/);
  assert.equal(smith.values.gear.at(-1).name, "Iron");
});

test("a dose is used in a way that its ingredients share", () => {
  assert.deepEqual(usesOf(game, mix("Aloe", "Hemlock", "Pork Lard")), ["consumed"]);
  assert.deepEqual(usesOf(game, mix("Aloe", "Moonflower", "Pork Lard")), []);
});

/** "a" has brewed the mix, with a die that shows `face`. */
function dosed(names, face = 10, given = {}) {
  const t = fight(ally("a", given), ally("b", { fatigue: 11 }), dummy("x", 1, { armor: 2 }));
  brew(game, mix(...[...names, "Pork Lard", "Pork Lard"].slice(0, 3)), t.member("a").character, die(face));
  return t;
}
const SAFFRON = ["Florejin Saffron", "Florejin Saffron"];

test("a healing potion wakes an ally for an Action and their Stamina, with the Boon of its brewing", () => {
  const t = dosed(SAFFRON, 18);
  assert.equal(t.use("a", []).summary, "A has no Fatigue.");
  const { spends, lines } = t.use("a", ["b"], { rolls: [5] });
  assert.match(lines.find(({ value }) => value).text, /max\(2d4, ?2d4\)/);
  assert.deepEqual(
    [spends, t.state("b"), t.n("b", "fatigue", "stamina"), made(t.member("a").character)],
    ["action", "awake", [6, 0], []],
  );
});

test("a dose applies each ingredient that it can, and names each that it cannot", () => {
  const watered = dosed([...SAFFRON, "Water"]);
  const { summary, reminders } = watered.use("a", ["b"]);
  assert.match(summary, /Florejin Saffron is not applied.*Water is not applied/);
  assert.deepEqual([watered.state("b"), reminders.length], ["subdued", 2]);
  const t = dosed(["Aloe", "Aloe", "Bat Wool"]);
  assert.match(t.use("a", [], { rolls: [1] }).summary, /is Resilient.*Bat Wool is not applied/);
  t.act("hurt", "a", { damage: 4, damageType: "solar" });
  t.act("round");
  assert.deepEqual([t.n("a", "fatigue"), t.conditions("a")], [[2], []]);
});

test("venom works on the next hit of the weapon that it coats, through armor", () => {
  const t = dosed(["Moonflower"], 10, { weapons: ["hand-axe", "knife"] });
  t.use("a", [], { means: -1, choices: [t.member("a").character.values.weapons[1].key] });
  const hit = (means, rolls) =>
    t.act("round").done && t.use("a", ["x"], { means, rolls }).done && t.n("x", "fatigue")[0];
  assert.deepEqual([hit(0, [3]), hit(1, [3, 4]), hit(1, [3])], [1, 6, 7]);
});

test("every mix of one ingredient can be used to its end", () => {
  const dice = { test: () => true, roll: () => 2, choose: ({ options }) => options[0].value };
  for (const { _name, filler } of game.tables.ingredients.rows) {
    for (const portions of filler ? [] : [1, 2, 3]) {
      const t = dosed(Array(portions).fill(_name), 10, { weapons: ["mace"], fatigue: 5 });
      const [weapon, dose] = meansOf(game, t.member("a"));
      const use = (means, target) => play(game, t.scene, { type: "use", by: "a", means, targets: [target] }, dice);
      const given = use(dose.id, "a");
      const { done, lines } = dose.coats ? use(weapon.id, "x") : given;
      assert.ok(done, `${portions} ${_name}`);
      assert.doesNotMatch(lines.map(({ text }) => text).join(" "), /undefined|NaN|null/);
    }
  }
});

test("Shoddy gear that was used is Tested when the fight ends, and what breaks goes into the gear", () => {
  const t = sheet();
  const { character } = t.member();
  for (const name of ["Mace", "Spear", "Leather"]) craft(game, job({ name }), character, die(3));
  wear(game, character, made(character)[0].key);
  t.act("rest", "", { slept: true });
  t.use("", [], { rolls: [1] });
  assert.match(t.act("finish", "", { tests: [false, true] }).summary, /Mace of Ada breaks.*Leather of Ada holds/);
  t.act("start");
  t.act("finish", "", { tests: [false] });
  assert.deepEqual(
    [made(character, "weapons").map(({ id }) => id), made(character).map(({ name }) => name), t.n("", "protection")],
    [["spear"], ["Mace", "Leather"], [0]],
  );
});

test("crafted armor is worn with its quality, which stays with that set", () => {
  const t = sheet({ armor: "leather" });
  const { character } = t.member();
  const swap = () => wear(game, character, made(character)[0].key);
  const check = (skill) => t.act("check", "", { label: skill, skill, rolls: [9] }).asked[0].tree;
  craft(game, job({ name: "Moonmail", pattern: "armor/mail" }), character, die(23));
  const [load, plain] = [t.n("", "load"), check("grace")];
  assert.match(swap(), /^Moonmail is on: armor 3. Leather armor is in the gear. Under Armor, choose/);
  character.values.armor_eases = { id: "grace", name: "Grace" };
  assert.deepEqual([t.n("", "load"), check("grace")], [load, plain]);
  assert.notDeepEqual(check("haste"), plain);
  assert.match(swap(), /^Leather armor is on: armor 1/);
  swap();
  assert.deepEqual([t.n("", "protection", "load"), check("grace")], [[3, ...load], plain]);
  const before = structuredClone(character);
  character.values.armor = { id: "padded", name: "Padded" };
  followArmor(character, before);
  assert.deepEqual(t.n("", "protection"), [1]);
});

test("a Legendary weapon takes the Feature that is chosen for it", () => {
  const { character } = sheet().member();
  assert.match(craft(game, job({ name: "Mace" }), character, die(23)), /choose its extra Feature/);
  character.values.weapons[0].values.feature = { id: "concealable", name: "Concealable" };
  assert.ok(meansOf(game, { character })[0].sources.some((one) => one.row._id === "concealable"));
});
