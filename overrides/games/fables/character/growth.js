// How a Fables character grows: achievements, the Max Fatigue that each gave, and the points that they bring.

import { itemsOf, newItem, rowAt } from "rulesite/kit";
import { abilitiesOf } from "../abilities/rules.js";
import { outcome } from "./rules.js";
import { formula, isRow, numbers, TRAITS } from "./state.js";

/** @typedef {import("./state.js").Game} Game */
/** @typedef {import("./state.js").Character} Character */
/** @typedef {import("../../../js/core/game.js").Row} Row */

const HIGHEST_ACHIEVEMENT = 1000;

/** @param {number[]} list */
const sum = (list) => list.reduce((total, value) => total + value, 0);

/**
 * @param {Character} character
 * @param {Row} skill
 */
export const skillRank = (character, skill) =>
  Number(itemsOf(character, "skills").find((item) => isRow(item, skill))?.values.rank) || 0;

/**
 * @param {Character} character
 * @param {Row} skill
 * @param {number} rank
 */
export function setSkillRank(character, skill, rank) {
  const others = itemsOf(character, "skills").filter((item) => !isRow(item, skill));
  character.values.skills = rank > 0 ? [...others, { ...newItem(skill), key: skill._id, values: { rank } }] : others;
}

/** @type {(game: Game, character: Character, trait: string) => number} */
export const traitModifier = (game, character, trait) => formula(game, character, `${trait}_modifier`);

/**
 * The Basic Skills of one Trait.
 * @param {Game} game
 * @param {string} trait
 */
export function skillsOf(game, trait) {
  const row = traitRow(game, trait);
  return game.tables.skills.rows.filter((skill) => skill.trait === row?._id);
}

/** @type {(game: Game, trait: string) => Row | undefined} */
const traitRow = (game, trait) => game.tables.traits.rows.find((row) => isRow({ id: trait, name: "" }, row));

/** Spirit is a starting value, so it is written down before Vision can rise. @type {(game: Game, character: Character) => void} */
function fixSpirit(game, character) {
  character.values.starting_spirit = numbers(game, character)("starting_spirit");
}

/**
 * Spend Trait Points, or take them back.
 * @param {Game} game
 * @param {Character} character
 * @param {string} trait
 * @param {number} points
 */
export function raiseTrait(game, character, trait, points) {
  fixSpirit(game, character);
  character.values[trait] = numbers(game, character)(trait) + points;
}

/**
 * Reach the next achievement. Raise Traits first, since the Max Fatigue gained is fixed by Grit as it is now.
 * @param {Game} game
 * @param {Character} character
 * @returns {import("./state.js").Outcome}
 */
export function gainAchievement(game, character) {
  const achievement = numbers(game, character)("achievement") + 1;
  const id = rowAt(game.tables.advancement, achievement)?.fatigue_formula;
  const fatigue = id ? formula(game, character, id) : 0;
  fixSpirit(game, character);
  const gain = { ...newItem(`Achievement ${achievement}`), values: { fatigue } };
  character.values.gains = [...itemsOf(character, "gains"), gain];
  // A figure that was set by hand no longer follows the ledger, so it moves with it.
  for (const [key, step] of Object.entries({ achievement: 1, max_fatigue: fatigue })) {
    if (typeof character.values[key] === "number") character.values[key] += step;
  }
  const max = numbers(game, character)("fatigue.max");
  return outcome([`Achievement ${achievement}.`, `Max Fatigue +${fatigue}, now ${max}.`], "gain");
}

/**
 * The points still to spend, those of creation included. Below 0 means overspent.
 * @param {Game} game
 * @param {Character} character
 * @param {number} [achievement] To count as if this one had been reached.
 * @returns {{trait: number, skill: number, ability: number}}
 */
export function pointsLeft(game, character, achievement = numbers(game, character)("achievement")) {
  const number = numbers(game, character);
  /** @param {string} id */
  const start = (id) => formula(game, character, `starting_${id}`);
  const length = Math.min(achievement, HIGHEST_ACHIEVEMENT) - start("achievement");
  const rows = Array.from({ length }, (_, index) => rowAt(game.tables.advancement, start("achievement") + index + 1));
  /** @param {string} column */
  const earned = (column) => sum(rows.map((row) => row?.[column] ?? 0));
  // A profile invented with the Guide is measured against a printed one.
  const base = sum(TRAITS.map((trait) => number(`spread.${trait}`) || game.tables.spreads.rows[0][trait]));
  const skills = start("basic_skills") * start("skill_rank") + start("craft_skills") + start("weapon_skills");
  const abilities = sum(abilitiesOf(character).map(({ upgrades }) => 1 + upgrades.length));
  return {
    trait: base + earned("trait_points") - sum(TRAITS.map((trait) => number(trait))),
    skill:
      skills +
      earned("skill_points") -
      sum(["skills.ranks", "crafts.bought", "weapon_skills.bought"].map((name) => number(name))),
    ability: start("abilities") + start("upgrades") + earned("ability_points") - abilities - number("spirit_bought"),
  };
}

/**
 * The names of the Basic Skills that are above the cap.
 * @param {Game} game
 * @param {Character} character
 */
export function skillsOverCap(game, character) {
  const cap = numbers(game, character)("achievement");
  return game.tables.skills.rows.filter((skill) => skillRank(character, skill) > cap).map((skill) => skill._name);
}
