// How a Fables character grows: achievements, the Max Fatigue that each gave, and the points that they bring.

import { findRow, itemsOf, newItem, plural, rowAt, sheetOf } from "rulesite/kit";
import { sentences } from "../layout.js";
import { abilitiesOf, formula, isRow, numbers, TRAITS } from "../rules/index.js";

/** @import {Character, Game, Item, Row, Told} from "rulesite/kit" */
/** @typedef {"traits" | "skills" | "crafts"} Part */
/** @typedef {{part: Part, id: string, name: string, rank: number}} Rank */
/** @typedef {{trait: number, skill: number, ability: number}} Points */

/**
 * What a player means to buy on reaching the achievement `to`. Each number is how much is added.
 * @typedef {object} Plan
 * @property {number} to
 * @property {Record<string, number>} traits
 * @property {Record<string, number>} skills By row id.
 * @property {Record<string, number>} crafts By item key.
 * @property {number} spirit In Ability Points.
 */

/** A typed achievement above this adds nothing more, so that a slip of the finger cannot hang the page. */
const HIGHEST_ACHIEVEMENT = 100;
const FIGURES = {
  "fatigue.max": "Max Fatigue",
  "dodges.max": "Max Dodges",
  "stamina.max": "Max Stamina",
  "spirit.max": "Max Spirit",
  carrying_capacity: "Carrying Capacity",
};
export const POINT_NAMES = { trait: "Trait Point", skill: "Skill Point", ability: "Ability Point" };

/** @param {number[]} list */
const sum = (list) => list.reduce((total, value) => total + value, 0);

/** @type {(character: Character, skill: Row) => number} */
export const skillRank = (character, skill) =>
  Number(itemsOf(character, "skills").find((item) => isRow(item, skill))?.values.rank) || 0;

/** @type {(character: Character, skill: Row, rank: number) => void} */
export function setSkillRank(character, skill, rank) {
  const others = itemsOf(character, "skills").filter((item) => !isRow(item, skill));
  character.values.skills = rank > 0 ? [...others, { ...newItem(skill), key: skill._id, values: { rank } }] : others;
}

/** @type {(game: Game, character: Character, craft: Item) => number} */
export const craftRank = (game, character, craft) =>
  sheetOf(game).read(character).item("crafts", craft).number("item.rank");

/** @type {(game: Game, character: Character, trait: string) => number} */
export const traitModifier = (game, character, trait) => formula(game, character, `${trait}_modifier`);

/** @type {(game: Game, trait: string) => string} */
export const traitName = (game, trait) => findRow(game.tables.traits, trait)?._name ?? trait;

/** The Basic Skills of one Trait. @type {(game: Game, trait: string) => Row[]} */
export const skillsOf = (game, trait) =>
  game.tables.skills.rows.filter((skill) => skill.trait === findRow(game.tables.traits, trait)?._id);

/** What each Check adds: a Skill has its Trait's Modifier too. @type {(game: Game, character: Character) => (Rank & {bonus: number})[][]} */
export const bonusesOf = (game, character) =>
  ranksOf(game, character).map((ranks, at) => {
    const modifier = TRAITS[at] ? traitModifier(game, character, TRAITS[at]) : 0;
    return ranks.map((each) => ({ ...each, bonus: modifier + (each.part === "traits" ? 0 : each.rank) }));
  });

/** Spend points on a Trait, a Basic Skill or a Craft, or take them back. @type {(game: Game, character: Character, part: Part, id: string, points: number) => void} */
export function raise(game, character, part, id, points) {
  const number = numbers(game, character);
  const skill = part === "skills" && findRow(game.tables.skills, id);
  const craft = part === "crafts" && itemsOf(character, "crafts").find(({ key }) => key === id);
  if (skill) setSkillRank(character, skill, skillRank(character, skill) + points);
  if (craft) craft.values.rank = craftRank(game, character, craft) + points;
  // Spirit is a starting value, so it is written down before Vision can rise.
  if (part === "traits")
    Object.assign(character.values, { starting_spirit: number("starting_spirit"), [id]: number(id) + points });
}

/** All that points can raise: each Trait before its Skills, and then the Crafts. @type {(game: Game, character: Character) => Rank[][]} */
export function ranksOf(game, character) {
  /** @type {(part: Part, id: string, name: string, rank: number) => Rank} */
  const one = (part, id, name, rank) => ({ part, id, name, rank });
  const groups = TRAITS.map((trait) => [
    one("traits", trait, traitName(game, trait), numbers(game, character)(trait)),
    ...skillsOf(game, trait).map((skill) => one("skills", skill._id, skill._name, skillRank(character, skill))),
  ]);
  const crafts = itemsOf(character, "crafts");
  return [...groups, crafts.map((item) => one("crafts", item.key, item.name, craftRank(game, character, item)))];
}

/**
 * Bring the list of Max Fatigue gained from one achievement to another, higher or lower.
 * @type {(game: Game, character: Character, from: number, to: number) => void}
 */
function moveGains(game, character, from, to) {
  const { values } = character;
  const [start, end] = [from, to].map((each) => Math.min(Math.floor(each), HIGHEST_ACHIEVEMENT));
  const before = numbers(game, character)("gains.fatigue");
  const gains = itemsOf(character, "gains");
  const added = Array.from({ length: end - start }, (_, index) => {
    const id = rowAt(game.tables.advancement, start + index + 1)?.fatigue_formula;
    const fatigue = id ? formula(game, character, id) : 0;
    return { ...newItem(`Achievement ${start + index + 1}`), values: { fatigue } };
  });
  values.gains = [...gains.slice(0, Math.max(0, gains.length + end - start)), ...added];
  values.starting_spirit = numbers(game, character)("starting_spirit");
  // A figure that was set by hand no longer follows the list, so it moves with it.
  if (typeof values.max_fatigue === "number") values.max_fatigue += numbers(game, character)("gains.fatigue") - before;
  delete values.achievement;
  if (numbers(game, character)("achievement") !== to) values.achievement = to;
}

/** An achievement typed by hand gives, or takes back, its Max Fatigue. @type {(game: Game, character: Character, before: Character) => void} */
export function followTypedAchievement(game, character, before) {
  const [typed, from] = [character.values.achievement, numbers(game, before)("achievement")];
  const counted = itemsOf(character, "gains").length !== itemsOf(before, "gains").length;
  if (typeof typed !== "number" || typed === from || counted) return;
  moveGains(game, character, from, Math.max(typed, formula(game, character, "starting_achievement")));
}

/** The points still to spend, those of creation included. Below 0 means overspent. @type {(game: Game, character: Character) => Points} */
export function pointsLeft(game, character) {
  const number = numbers(game, character);
  /** @param {string} id */
  const start = (id) => formula(game, character, `starting_${id}`);
  const length = Math.min(number("achievement"), HIGHEST_ACHIEVEMENT) - start("achievement");
  const rows = Array.from({ length }, (_, index) => rowAt(game.tables.advancement, start("achievement") + index + 1));
  /** @param {string} column */
  const earned = (column) => sum(rows.map((row) => row?.[column] ?? 0));
  // A profile invented with the Guide is measured against a printed one.
  const base = sum(TRAITS.map((trait) => number(`spread.${trait}`) || game.tables.spreads.rows[0][trait]));
  const skills = start("basic_skills") * start("skill_rank") + start("craft_skills") + start("weapon_skills");
  const bought = sum(["skills.ranks", "crafts.bought", "weapon_skills.bought"].map((name) => number(name)));
  const abilities = sum(abilitiesOf(character).map(({ upgrades }) => 1 + upgrades.length));
  return {
    trait: base + earned("trait_points") - sum(TRAITS.map((trait) => number(trait))),
    skill: skills + earned("skill_points") - bought,
    ability: start("abilities") + start("upgrades") + earned("ability_points") - abilities - number("spirit_bought"),
  };
}

/** The kinds of point that are above 0, such as "3 Skill Points". @type {(points: Points, sign?: number) => string[]} */
const pointsText = (points, sign = 1) =>
  Object.entries(POINT_NAMES).flatMap(([kind, name]) => {
    const count = sign * points[/** @type {keyof Points} */ (kind)];
    return count > 0 ? plural(count, name) : [];
  });

/** The Traits and Skills that are above their caps, as sentences. @type {(game: Game, character: Character) => string[]} */
export function overCaps(game, character) {
  const caps = [formula(game, character, "trait_cap"), numbers(game, character)("achievement")];
  return ranksOf(game, character)
    .flat()
    .flatMap(({ part, name, rank }) => {
      const cap = caps[part === "traits" ? 0 : 1];
      return rank > cap ? `${name} ${rank} is above the cap of ${cap}.` : [];
    });
}

/** What a character has that the rules do not allow. @type {(game: Game, character: Character) => string[]} */
export const growthWarnings = (game, character) => [
  ...pointsText(pointsLeft(game, character), -1).map((points) => `Overspent by ${points}.`),
  ...overCaps(game, character),
];

/** @type {(game: Game, character: Character) => Plan} */
export const newPlan = (game, character) => ({
  to: numbers(game, character)("achievement") + 1,
  traits: {},
  skills: {},
  crafts: {},
  spirit: 0,
});

/** Every figure that advancing can change. @type {(game: Game, character: Character) => {name: string, rank: number}[]} */
function figuresOf(game, character) {
  const [first, ...others] = Object.entries(FIGURES).map(([key, name]) => ({
    name,
    rank: numbers(game, character)(key),
  }));
  return [first, ...ranksOf(game, character).flat(), ...others];
}

/**
 * Reach an achievement and buy all that the plan holds, or else change nothing.
 * @type {(game: Game, character: Character, plan: Plan) => Told}
 */
export function advance(game, character, plan) {
  const from = numbers(game, character)("achievement");
  if (plan.to !== from + 1) return { text: `The character is now at achievement ${from}, so nothing was changed.` };
  const before = figuresOf(game, character);
  // The points come first, since Grit fixes the Max Fatigue that is gained.
  for (const { part, id } of ranksOf(game, character).flat())
    if (plan[part][id]) raise(game, character, part, id, plan[part][id]);
  moveGains(game, character, from, plan.to);
  if (plan.spirit) character.values.spirit_bought = numbers(game, character)("spirit_bought") + plan.spirit;
  const gains = figuresOf(game, character).flatMap(({ name, rank }, index) =>
    rank === before[index].rank ? [] : `${name} ${before[index].rank} → ${rank}`,
  );
  const left = pointsText(pointsLeft(game, character));
  const text = sentences(
    [`Achievement ${plan.to}`, gains.join(", ")].filter(Boolean).join(": ").concat("."),
    left.length > 0 && `Still to spend: ${left.join(", ")}.`,
    ...growthWarnings(game, character),
  );
  return { text, rules: ["gain"] };
}

/** The character as a plan would leave them. @type {(game: Game, character: Character, plan: Plan) => Character} */
export function planned(game, character, plan) {
  const after = structuredClone(character);
  advance(game, after, plan);
  return after;
}

/** @type {(game: Game, character: Character, plan: Plan, partyAchievement?: number) => string[]} */
export const planWarnings = (game, character, plan, partyAchievement = plan.to) => [
  ...(plan.to > partyAchievement ? [`This passes the party, which is at achievement ${partyAchievement}.`] : []),
  ...growthWarnings(game, planned(game, character, plan)),
];
