// Downtime training: a Craft's second or third point, or a Weapon Skill. A character trains one thing at a time.

import { findRow, itemsOf, newItem, plural } from "rulesite/kit";
import { isRow, numbers } from "../rules/index.js";
import { craftRank, overCaps } from "./growth.js";

/** @import {Character, Game, Row, Tree} from "rulesite/kit" */

/**
 * @typedef {object} Course
 * @property {string} id A Craft's item key, or a weapon's row id.
 * @property {string} name
 * @property {number} rank The Craft's rank afterwards, or 0 for a weapon.
 * @property {string} formula How long it takes.
 * @property {string} unit
 */

/** @typedef {Course & {time: number}} Training Kept in a character's `extra.training`. */

/** The formula and unit of each Craft point that downtime can give. @type {Record<number, [string, string]>} */
const CRAFT_POINTS = { 2: ["craft_second_point_months", "month"], 3: ["craft_third_point_years", "year"] };

/** What a character could train now: a Craft, or a weapon that they carry. @type {(game: Game, character: Character) => Course[]} */
export function coursesOf(game, character) {
  const crafts = itemsOf(character, "crafts").flatMap((craft) => {
    const rank = craftRank(game, character, craft) + 1;
    const [formula, unit] = CRAFT_POINTS[rank] ?? [];
    return formula ? { id: craft.key, name: `${craft.name} ${rank}`, rank, formula, unit } : [];
  });
  const has = (/** @type {string} */ list, /** @type {Row} */ row) =>
    itemsOf(character, list).some((item) => isRow(item, row));
  const weapons = game.tables.weapons.rows
    .filter((row) => has("weapons", row) && !has("weapon_skills", row))
    .map(({ _id, _name }) => ({ id: _id, name: _name, rank: 0, formula: "weapon_training_months", unit: "month" }));
  return [...crafts, ...weapons];
}

/** @type {(character: Character) => Training | undefined} */
export const trainingOf = ({ extra: { training } }) =>
  [training?.id, training?.name, training?.unit].every((text) => typeof text === "string") ? training : undefined;

/** @type {(training: Training) => string} */
export const trainingText = ({ name, time, unit }) => `Training for ${name}: ${plural(time, unit)} of downtime.`;

/** @type {(game: Game, character: Character, id: string, roll: (dice: Tree, label: string) => number) => string} */
export function startTraining(game, character, id, roll) {
  const [course, begun] = [coursesOf(game, character).find((each) => each.id === id), trainingOf(character)];
  if (begun || !course) return begun ? trainingText(begun) : "That can no longer be trained.";
  const training = {
    ...course,
    time: roll(game.formulas[course.formula], `Training for ${course.name}`),
  };
  character.extra.training = training;
  const cap = numbers(game, character)("achievement");
  return trainingText(training) + (course.rank > cap ? ` The cap is ${cap} until the next achievement.` : "");
}

/** @type {(game: Game, character: Character) => string} */
export function finishTraining(game, character) {
  const training = trainingOf(character);
  if (!training) return "Nothing is being trained.";
  delete character.extra.training;
  const craft = itemsOf(character, "crafts").find(({ key }) => key === training.id);
  const weapon = training.rank === 0 && findRow(game.tables.weapons, training.id);
  const skills = itemsOf(character, "weapon_skills");
  if (craft && craftRank(game, character, craft) === training.rank - 1) {
    Object.assign(craft.values, { rank: training.rank, trained: (Number(craft.values.trained) || 0) + 1 });
  } else if (weapon && !skills.some((skill) => isRow(skill, weapon))) {
    character.values.weapon_skills = [...skills, { ...newItem(weapon), values: { trained: true } }];
  } else return `The Skill changed during the training for ${training.name}, so nothing is gained.`;
  return [`Learned ${training.name}, for no Skill Point.`, ...overCaps(game, character)].join(" ");
}
