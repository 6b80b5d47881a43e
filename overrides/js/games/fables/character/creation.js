// Making a Fables character: the kit, a spread, a premade or a random one, and what each step still lacks.

import { findRow } from "../../../core/game.js";
import { isPick } from "../../../saves/characters.js";
import { itemsOf, newItem, pickOf } from "../../../widgets/sheet/values.js";
import { abilitiesOf, learn, newAbility, premadeAbility, upgradesFor } from "../abilities/rules.js";
import { pointsLeft, setSkillRank, skillRank } from "./growth.js";
import { formula, numbers, TRAITS } from "./state.js";

/** @typedef {import("./state.js").Game} Game */
/** @typedef {import("./state.js").Character} Character */
/** @typedef {import("../../../core/game.js").Row} Row */
/** @typedef {<T>(options: T[]) => T} Choose */

/** The moon that each Lucky Token stands for. @type {Record<string, string>} */
export const MOONS = { Odd: "Gaella", Even: "Laeffa" };

/** @type {(game: Game, table: string, id: string) => Row} A row that a checked ref names. */
const rowAt = (game, table, id) => /** @type {Row} */ (findRow(game.tables[table], id));

/** @type {(character: Character, token: string) => void} */
export function setToken(character, token) {
  character.values.token = { id: token, name: token };
}

/** @type {(game: Game, character: Character) => void} */
export function packKit(game, character) {
  character.values.gear = game.tables["starting-kit"].rows.map(newItem);
}

/** Give each newly taken ranged weapon its ammunition. @type {(game: Game, character: Character) => void} */
export function loadWeapons(game, character) {
  for (const weapon of itemsOf(character, "weapons")) {
    if (!findRow(game.tables.weapons, weapon.id)?.ammunition) continue;
    weapon.values.ammo ??= formula(game, character, "starting_ammunition");
  }
}

/**
 * Take a spread's Fortune and Traits, and its moon's Lucky Token if none is chosen yet.
 * @param {Game} game
 * @param {Character} character
 * @param {Row} spread
 */
export function takeSpread(game, character, spread) {
  const number = numbers(game, character);
  const raised = (/** @type {string} */ trait) =>
    character.made && number(`spread.${trait}`) ? number(trait) - number(`spread.${trait}`) : 0;
  const traits = Object.fromEntries(TRAITS.map((trait) => [trait, spread[trait] + raised(trait)]));
  Object.assign(character.values, traits, {
    spread: pickOf(spread),
    fortune: pickOf(rowAt(game, "fortunes", spread.fortune)),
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
 * @param {Choose} choose
 */
export function takeFortune(game, character, fortune, choose) {
  const { token } = character.values;
  const spreads = spreadsOf(game, fortune);
  const blessed = spreads.find((row) => isPick(token) && row.moon === MOONS[token.id]);
  character.values.fortune = pickOf(fortune);
  if (spreads.length > 0) takeSpread(game, character, blessed ?? choose(spreads));
}

/**
 * @param {Game} game
 * @param {Character} character
 * @param {{skills: Row[], weapons: Row[], skilled: Row[], armor: Row, crafts: string[]}} choices
 */
function equip(game, character, { skills, weapons, skilled, armor, crafts }) {
  for (const skill of skills) setSkillRank(character, skill, formula(game, character, "starting_skill_rank"));
  Object.assign(character.values, {
    weapons: weapons.map(newItem),
    weapon_skills: skilled.map(newItem),
    armor: pickOf(armor),
    crafts: crafts.map(newItem),
  });
  loadWeapons(game, character);
  character.made = true;
}

/**
 * @param {Game} game
 * @param {Character} character A fresh one.
 * @param {Row} premade
 */
export function takePremade(game, character, premade) {
  /** @type {(table: string, ids: string | string[] | null) => Row[]} */
  const rows = (table, ids) => [ids ?? []].flat().map((id) => rowAt(game, table, id));
  character.values.name = premade._name;
  setToken(character, premade.token === "odd" ? "Odd" : "Even");
  takeSpread(game, character, rowAt(game, "spreads", premade.spread));
  for (const row of game.tables["premade-abilities"].rows) {
    if (row.premade === premade._id) learn(character, premadeAbility(game, row));
  }
  equip(game, character, {
    skills: rows("skills", premade.skills),
    weapons: rows("weapons", premade.weapons),
    skilled: rows("weapons", premade.weapon_skill),
    armor: rows("armor", premade.armor)[0] ?? game.tables.armor.rows[0],
    crafts: [premade.craft ?? []].flat(),
  });
}

/**
 * Fill in all nine steps by chance, within the rules.
 * @param {Game} game
 * @param {Character} character A fresh one.
 * @param {Choose} choose
 */
export function takeRandom(game, character, choose) {
  /** @type {<T>(options: T[], id: string) => T[]} As many different options as the named formula says. */
  const several = (options, id) => {
    const left = [...new Set(options)];
    const length = Math.min(left.length, formula(game, character, id));
    return Array.from({ length }, () => left.splice(left.indexOf(choose(left)), 1)[0]);
  };
  const { tables } = game;
  setToken(character, choose(Object.keys(MOONS)));
  takeFortune(game, character, choose(tables.fortunes.rows), choose);
  for (const effect of several(tables.effects.rows, "starting_abilities")) {
    const ability = newAbility(game, choose);
    learn(character, { ...ability, effect: { ...ability.effect, ...pickOf(effect) } });
  }
  const offers = abilitiesOf(character).flatMap((ability) =>
    upgradesFor(game, ability).map((row) => ({ ability, row })),
  );
  for (const { ability, row } of several(offers, "starting_upgrades")) ability.upgrades.push(pickOf(row));
  const weapons = several(tables.weapons.rows, "starting_weapons");
  const spare = numbers(game, character)("carrying_capacity") - weapons.reduce((sum, row) => sum + row.weight, 0);
  const bearable = tables.armor.rows.filter((row) => row.weight <= spare);
  const { spread, fortune } = character.values;
  if (isPick(spread) && isPick(fortune)) {
    character.values.name = rowAt(game, "spreads", spread.id).moon
      ? `${spread.name} of ${fortune.name}`
      : `Child of ${fortune.name}`;
  }
  equip(game, character, {
    skills: several(tables.skills.rows, "starting_basic_skills"),
    weapons,
    skilled: several(weapons, "starting_weapon_skills"),
    armor: choose(bearable.length > 0 ? bearable : tables.armor.rows),
    crafts: several(
      tables.premades.rows.flatMap((row) => row.craft ?? []),
      "starting_craft_skills",
    ),
  });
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
    ],
    8: [
      count("Craft Skills", number("crafts.count"), "starting_craft_skills"),
      count("Weapon Skills", number("weapon_skills.count"), "starting_weapon_skills"),
    ],
    9: [!character.values.name && "No name yet."],
  };
  return Object.fromEntries(
    Object.entries(steps).map(([step, found]) => [step, found.filter((text) => text !== false)]),
  );
}
