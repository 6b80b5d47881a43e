// Making a Fables character: the kit, a spread, a premade or a random one, and what each step still lacks.

import { findRow, isPick, itemsOf, newItem, pickOf, rowAt, sheetOf } from "rulesite/kit";
import * as rules from "../rules/index.js";
import { overCaps, pointsLeft, setSkillRank, skillRank } from "./growth.js";

const { abilitiesOf, formula, learn, numbers, premadeAbility, TRAITS, upgradesFor } = rules;

/** @import {Character, Dice, Game, Row} from "rulesite/kit" */
/** @import {Choose} from "../rules/abilities.js" */

/** The moon that each Lucky Token stands for. @type {Record<string, string>} */
export const MOONS = { Odd: "Gaella", Even: "Laeffa" };

/** The options are numbered, so that a real die can pick one. @type {(dice: Dice) => Choose} */
const chooser = (dice) => (options, what) =>
  dice.pick(`${what}: roll 1 to ${options.length}`, options, (/** @type {any} */ option) =>
    [options.indexOf(option) + 1, typeof option === "number" ? `Rank ${option}` : (option._name ?? option)].join(". "),
  );

/** @type {(game: Game, table: string, id: string) => Row} A row that a checked ref names. */
const rowIn = (game, table, id) => /** @type {Row} */ (findRow(game.tables[table], id));

/** @type {(character: Character, token: string) => void} */
export function setToken(character, token) {
  character.values.token = { id: token, name: token };
}

/** @type {(game: Game, character: Character, dice: Dice) => void} */
export const rollToken = (game, character, dice) =>
  setToken(character, dice.roll(game.formulas.fate_die, "Lucky Token").total % 2 ? "Odd" : "Even");

/** @type {(game: Game, character: Character) => void} */
export function packKit(game, character) {
  character.values.gear = game.tables["starting-kit"].rows.map(newItem);
}

/** A blank character with the starting kit. @param {Game} game */
export function newHero(game) {
  const character = sheetOf(game).fresh();
  packKit(game, character);
  return character;
}

/** Give each newly taken ranged weapon its ammunition. @type {(game: Game, character: Character) => void} */
export function loadWeapons(game, character) {
  for (const weapon of itemsOf(character, "weapons")) {
    if (!findRow(game.tables.weapons, weapon.id)?.ammunition) continue;
    weapon.values.ammo ??= formula(game, character, "starting_ammunition");
  }
}

/** Take a spread's Fortune and Traits, and its moon's Lucky Token if none is chosen yet. @type {(game: Game, character: Character, spread: Row) => void} */
export function takeSpread(game, character, spread) {
  const number = numbers(game, character);
  const raised = (/** @type {string} */ trait) =>
    character.made && number(`spread.${trait}`) ? number(trait) - number(`spread.${trait}`) : 0;
  const traits = Object.fromEntries(TRAITS.map((trait) => [trait, spread[trait] + raised(trait)]));
  Object.assign(character.values, traits, {
    spread: pickOf(spread),
    fortune: pickOf(rowIn(game, "fortunes", spread.fortune)),
  });
  const token = Object.keys(MOONS).find((key) => MOONS[key] === spread.moon);
  if (token && !character.values.token) setToken(character, token);
}

/** @type {(game: Game, fortune: Row) => Row[]} */
export const spreadsOf = (game, fortune) => game.tables.spreads.rows.filter((row) => row.fortune === fortune._id);

/**
 * Take a Fortune, with the spread of the character's moon where it has one.
 * @param {Game} game
 * @param {Character} character
 * @param {Row} fortune
 * @param {Choose} [choose]
 */
export function takeFortune(game, character, fortune, choose = ([first]) => first) {
  const { token } = character.values;
  const spreads = spreadsOf(game, fortune);
  const blessed = spreads.find((row) => isPick(token) && row.moon === MOONS[token.id]);
  character.values.fortune = pickOf(fortune);
  if (spreads.length > 0) takeSpread(game, character, blessed ?? choose(spreads, "Spread"));
}

/** @type {(game: Game, character: Character, dice: Dice) => Row} */
export function rollFortune(game, character, dice) {
  const { fortunes } = game.tables;
  const rolled = fortunes.roll && rowAt(fortunes, dice.roll(fortunes.roll, "Fortune").total);
  const fortune = rolled || chooser(dice)(fortunes.rows, "Fortune");
  takeFortune(game, character, fortune, chooser(dice));
  return fortune;
}

/** @type {(game: Game, character: Character, skills: Row[]) => void} */
function takeSkills(game, character, skills) {
  character.values.skills = [];
  for (const skill of skills) setSkillRank(character, skill, formula(game, character, "starting_skill_rank"));
}

/** @type {(game: Game, character: Character, weapons: Row[]) => void} */
function takeWeapons(game, character, weapons) {
  character.values.weapons = weapons.map(newItem);
  loadWeapons(game, character);
}

/**
 * @param {Game} game
 * @param {Character} character A fresh one.
 * @param {Row} premade
 */
export function takePremade(game, character, premade) {
  /** @type {(table: string, ids: string | string[] | null) => Row[]} */
  const rows = (table, ids) => [ids ?? []].flat().map((id) => rowIn(game, table, id));
  const { values } = character;
  values.name = premade._name;
  setToken(character, premade.token === "odd" ? "Odd" : "Even");
  takeSpread(game, character, rowIn(game, "spreads", premade.spread));
  takeSkills(game, character, rows("skills", premade.skills));
  for (const row of game.tables["premade-abilities"].rows) {
    if (row.premade === premade._id) learn(character, premadeAbility(game, row));
  }
  takeWeapons(game, character, rows("weapons", premade.weapons));
  if (premade.armor) values.armor = pickOf(rowIn(game, "armor", premade.armor));
  values.weapon_skills = rows("weapons", premade.weapon_skill).map(newItem);
  values.crafts = [premade.craft ?? []].flat().map(newItem);
  character.made = true;
}

/** @type {(game: Game, premade: Row) => Character} */
export function premadeHero(game, premade) {
  const character = newHero(game);
  takePremade(game, character, premade);
  return character;
}

/** @type {(game: Game, dice: Dice, effects?: Row[]) => import("../rules/abilities.js").Ability} */
export function randomAbility(game, dice, effects) {
  const ability = rules.newAbility(game, chooser(dice), effects);
  if (rules.lacksType(game, ability))
    ability.damage_type = pickOf(chooser(dice)(rules.damageTypesFor(game, ability), "Damage type"));
  return ability;
}

/** So many different options. @type {<T>(dice: Dice, what: string, options: T[], count: number) => T[]} */
function several(dice, what, options, count) {
  const left = [...new Set(options)];
  const length = Math.min(left.length, count);
  return Array.from({ length }, () => left.splice(left.indexOf(chooser(dice)(left, what)), 1)[0]);
}

/** @type {(game: Game, character: Character, id: string) => number} */
const starting = (game, character, id) => formula(game, character, `starting_${id}`);

/**
 * Steps 5 to 8 by chance, within the rules. Each replaces what its step held.
 * @type {Record<number, (game: Game, character: Character, dice: Dice) => void>}
 */
export const CHANCE_STEPS = {
  5(game, character, dice) {
    const count = starting(game, character, "basic_skills");
    takeSkills(game, character, several(dice, "Basic Skill", game.tables.skills.rows, count));
  },
  6(game, character, dice) {
    const count = starting(game, character, "abilities") - numbers(game, character)("spirit_bought");
    const abilities = several(dice, "Effect", game.tables.effects.rows, count).map((effect) =>
      randomAbility(game, dice, [effect]),
    );
    const offers = abilities.flatMap((ability) => upgradesFor(game, ability));
    for (const row of several(dice, "Upgrade", offers, starting(game, character, "upgrades")))
      abilities.find(({ effect }) => effect.id === row.effect)?.upgrades.push(pickOf(row));
    character.extra.abilities = abilities;
  },
  7(game, character, dice) {
    const { weapons, armor } = game.tables;
    takeWeapons(game, character, several(dice, "Weapon", weapons.rows, starting(game, character, "weapons")));
    delete character.values.armor;
    const number = numbers(game, character);
    const bearable = armor.rows.filter((row) => row.weight <= number("carrying_capacity") - number("load"));
    character.values.armor = pickOf(chooser(dice)(bearable.length > 0 ? bearable : armor.rows, "Armor"));
  },
  8(game, character, dice) {
    const [{ weapons, premades }, { values }] = [game.tables, character];
    const held = itemsOf(character, "weapons").flatMap(({ id }) => findRow(weapons, id) ?? []);
    const arms = held.length > 0 ? held : weapons.rows;
    values.weapon_skills = several(dice, "Weapon Skill", arms, starting(game, character, "weapon_skills")).map(newItem);
    // The book has no list of Crafts, so the premade characters' serve as one.
    const crafts = premades.rows.flatMap((row) => row.craft ?? []);
    values.crafts = several(dice, "Craft", crafts, starting(game, character, "craft_skills")).map(newItem);
  },
};

/**
 * Fill in all nine steps of a fresh character by chance. The name is their calling, until the player gives another.
 * @type {(game: Game, character: Character, dice: Dice) => void}
 */
export function takeRandom(game, character, dice) {
  rollToken(game, character, dice);
  const fortune = rollFortune(game, character, dice);
  for (const step of Object.values(CHANCE_STEPS)) step(game, character, dice);
  const { spread } = character.values;
  const calling = isPick(spread) && rowIn(game, "spreads", spread.id).moon ? spread.name : "Child";
  character.values.name = `${calling} of ${fortune._name}`;
  character.made = true;
}

/**
 * How a new character differs from the rules, by step number. A legal one has nothing here.
 * @param {Game} game
 * @param {Character} character
 * @returns {Record<number, string[]>}
 */
export function stepWarnings(game, character) {
  const number = numbers(game, character);
  /** @type {(label: string, has: number, id: string, less?: number) => string | false} */
  const count = (label, has, id, less = 0) => {
    const wanted = formula(game, character, id) - less;
    return has !== wanted && `${label}: ${has} of ${wanted}.`;
  };
  const ranks = game.tables.skills.rows.map((skill) => skillRank(character, skill)).filter(Boolean);
  const abilities = abilitiesOf(character);
  const spare = pointsLeft(game, character).trait;
  const [load, capacity] = [number("load"), number("carrying_capacity")];
  const steps = {
    1: [!character.values.token && "No Lucky Token yet."],
    2: [!character.values.fortune && "No Fortune yet."],
    3: [
      Boolean(character.values.fortune) &&
        spare !== 0 &&
        `Traits total ${Math.abs(spare)} ${spare > 0 ? "less" : "more"} than a spread's.`,
    ],
    5: [count("Basic Skills", ranks.length, "starting_basic_skills")],
    6: [
      count("Abilities", abilities.length, "starting_abilities", number("spirit_bought")),
      count("Upgrades", abilities.flatMap(({ upgrades }) => upgrades).length, "starting_upgrades"),
    ],
    7: [
      count("Weapons", number("weapons.count"), "starting_weapons"),
      count("Armor", number("armor"), "starting_armor"),
      load > capacity && `Load ${load} is over the Carrying Capacity of ${capacity}.`,
    ],
    8: [
      count("Craft Skills", number("crafts.count"), "starting_craft_skills"),
      count("Weapon Skills", number("weapon_skills.count"), "starting_weapon_skills"),
    ],
    9: [!String(character.values.name ?? "").trim() && "No name yet."],
  };
  return Object.fromEntries(
    Object.entries(steps).map(([step, found]) => [step, found.filter((text) => text !== false)]),
  );
}

/** All that is missing or over the limits. @type {(game: Game, character: Character) => string[]} */
export const setupLacks = (game, character) => [
  ...Object.values(stepWarnings(game, character)).flat(),
  ...overCaps(game, character),
];
