import assert from "node:assert/strict";
import { test } from "node:test";
import { addGear, stockOf } from "../../../../overrides/games/fables/character/gear.js";
import { findRecipes, recipesOf } from "../../../../overrides/games/fables/crafting/recipes.js";
import { benchOf } from "../../../../overrides/games/fables/crafting/saved.js";
import { brew, craft } from "../../../../overrides/games/fables/crafting/work.js";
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
    [["Healing potion", { made: "Flawless. Heals 2d4 Fatigue. Roll its dice with Boon.", quantity: 2 }]],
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
