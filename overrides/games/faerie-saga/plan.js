// An action as the player sets it up, and the two sums that it makes before any card is played.

import { figure, findRow, readingOf } from "rulesite/kit";
import { difficultyAt } from "./action.js";
import { BELIEF } from "./hero.js";

/** @typedef {import("rulesite/kit").Game} Game */
/** @typedef {import("./card-table.js").Terms} Terms */
/** @typedef {ReturnType<typeof newPlan>} Plan */

/** @param {Game} game What an equal total counts as, by the ruling on ties. */
export const tieVerdict = (game) =>
  /** @type {const} */ (["tie", "success", "failure"])[readingOf(game, "ties") - 1] ?? "tie";

/** @param {Game} game */
export const newPlan = ({ tables }) => ({
  ...{
    preset: "",
    using: tables.abilities.rows[0]._id,
    difficulty: String(tables["common-actions"].rows[0].difficulty),
  },
  ...{ skilled: false, aimed: false, hindered: false, opposed: true, opposing: 0, modifier: 0, pile: 0 },
});

/** @type {(game: Game, plan: Plan, preset: string) => Partial<Plan>} The changes that picking a named action makes. */
export function withPreset(game, plan, preset) {
  const row = findRow(game.tables["common-actions"], preset);
  if (!row) return { preset };
  const using = row.ability ?? row.power ?? findRow(game.tables.abilities, plan.using)?._id ?? newPlan(game).using;
  return { preset, using, difficulty: row.difficulty, skilled: false, ...(row.power && { opposing: 0 }) };
}

/** @type {(game: Game, plan: Plan, using: string) => Partial<Plan>} The changes that picking a score makes. */
export function withScore(game, plan, using) {
  const actions = game.tables["common-actions"];
  const [own, current] = [actions.rows.find((row) => row.power === using), findRow(actions, plan.preset)];
  if (own) return withPreset(game, plan, own._id);
  return { using, skilled: false, preset: current?.ability || current?.power ? "" : plan.preset };
}

/**
 * @param {Game} game
 * @param {import("./hero.js").Hero} hero
 * @param {Plan} plan
 * @param {number} narratorCard
 */
export function termsOf(game, hero, plan, narratorCard) {
  const using = hero.scores.find(({ id }) => id === plan.using) ?? hero.scores[0];
  const ladder = game.tables.difficulties.rows.toSorted((one, other) => one.number - other.number);
  const harder = using.id === BELIEF ? hero.activeWishes * figure(game, "levels_per_effect") : 0;
  const level =
    ladder.findIndex(({ _id }) => _id === plan.difficulty) + harder - (plan.skilled ? figure(game, "skill_levels") : 0);
  const numbers = ladder.map((row) => row.number);
  /** @type {Terms} */
  const score = [
    [using.name, plan.hindered ? 0 : using.value],
    ["pile-on", plan.pile > 1 ? plan.pile * figure(game, "pile_on_bonus") : 0],
    ["modifier", plan.modifier],
  ];
  /** @type {Terms} */
  const against = [
    ["difficulty", plan.aimed ? figure(game, "aimed_difficulty") : difficultyAt(numbers, level)],
    ["Knowledge", using.id === BELIEF && plan.opposed ? hero.knowledge : 0],
    ["opposing score", plan.opposing],
    ["Narrator card", narratorCard],
  ];
  return { using, score, against };
}

/** @param {Terms} terms */
export const sumOf = (terms) => terms.reduce((sum, [, value]) => sum + value, 0);
