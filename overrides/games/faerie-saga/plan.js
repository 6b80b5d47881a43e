// An action as the player sets it up, and the two sums that it makes before any card is played.

import { figure, findRow, readingOf } from "rulesite/kit";
import { difficultyAt } from "./action.js";
import { BELIEF } from "./hero.js";

/** @typedef {import("../../js/core/game.js").Game} Game */
/** @typedef {import("./hero.js").Hero} Hero */
/** @typedef {import("./table.js").Terms} Terms */
/** @typedef {ReturnType<typeof newPlan>} Plan */

/** @type {import("./action.js").Verdict[]} By the reading of the ruling on ties. */
const TIES = ["tie", "success", "failure"];

/** @param {Game} game */
export const tieVerdict = (game) => TIES[readingOf(game, "ties") - 1] ?? "tie";

/** @param {Game} game */
export const newPlan = (game) => ({
  preset: "",
  using: game.tables.abilities.rows[0]._id,
  /** @type {string} */
  difficulty: game.tables["common-actions"].rows[0].difficulty,
  skilled: false,
  aimed: false,
  hindered: false,
  unopposed: false,
  opposing: 0,
  modifier: 0,
  pile: 0,
});

/** @type {(game: Game, plan: Plan, preset: string) => Partial<Plan>} The changes that picking a named action makes. */
export function withPreset(game, plan, preset) {
  const row = findRow(game.tables["common-actions"], preset);
  const using =
    row?.ability ??
    row?.power ??
    (game.tables.abilities.rows.some(({ _id }) => _id === plan.using) ? plan.using : newPlan(game).using);
  return row
    ? { preset, using, difficulty: row.difficulty, skilled: false, ...(row.power && { opposing: 0 }) }
    : { preset };
}

/** @type {(game: Game, plan: Plan, using: string) => Partial<Plan>} The changes that picking a score makes. */
export function withScore(game, plan, using) {
  const actions = game.tables["common-actions"];
  const [own, current] = [actions.rows.find((row) => row.power === using), findRow(actions, plan.preset)];
  if (own) return withPreset(game, plan, own._id);
  return { using, skilled: false, preset: current?.ability || current?.power ? "" : plan.preset };
}

/** @type {(hero: Hero, plan: Plan) => import("./hero.js").Score} */
export const scoreOf = (hero, plan) => hero.scores.find(({ id }) => id === plan.using) ?? hero.scores[0];

/** @type {(game: Game, hero: Hero, plan: Plan) => Terms} */
export function scoreTerms(game, hero, plan) {
  const { name, value } = scoreOf(hero, plan);
  return [
    [name, plan.hindered ? 0 : value],
    ["pile-on", plan.pile > 1 ? plan.pile * figure(game, "pile_on_bonus") : 0],
    ["modifier", plan.modifier],
  ];
}

/** @type {(game: Game, hero: Hero, plan: Plan, narratorCard: number) => Terms} */
export function oppositionTerms(game, hero, plan, narratorCard) {
  const ladder = game.tables.difficulties.rows.toSorted((one, other) => one.number - other.number);
  const wishing = scoreOf(hero, plan).id === BELIEF;
  const harder = wishing ? hero.activeWishes * figure(game, "levels_per_effect") : 0;
  const level =
    ladder.findIndex(({ _id }) => _id === plan.difficulty) + harder - (plan.skilled ? figure(game, "skill_levels") : 0);
  return [
    [
      "difficulty",
      plan.aimed
        ? figure(game, "aimed_difficulty")
        : difficultyAt(
            ladder.map((row) => row.number),
            level,
          ),
    ],
    ["Knowledge", wishing && !plan.unopposed ? hero.knowledge : 0],
    ["opposing score", plan.opposing],
    ["Narrator card", narratorCard],
  ];
}

/** @param {Terms} terms */
export const sumOf = (terms) => terms.reduce((sum, [, value]) => sum + value, 0);
