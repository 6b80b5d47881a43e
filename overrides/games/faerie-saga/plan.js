// An action as the player sets it up, its two sums, and what any cards would make of them.

import { chanceWhere, figure, findRow, readingOf } from "rulesite/kit";
import { counted, difficultyAt, judge, wishResult } from "./action.js";
import { flipOdds } from "./dealer.js";
import { BELIEF } from "./hero.js";

/** @import {Game} from "rulesite/kit" */
/** @import {Card} from "./cards.js" */
/** @import {Terms} from "./card-table.js" */
/** @typedef {ReturnType<typeof newPlan>} Plan */

const NO_FLIP = { ways: new Map([[0, 1n]]), of: 1n };

/** @param {Game} game What an equal total counts as, by the ruling on ties. */
export const tieVerdict = (game) =>
  /** @type {const} */ (["tie", "success", "failure"])[readingOf(game, "ties") - 1] ?? "tie";

/** @param {Game} game */
export const newPlan = ({ tables }) => ({
  ...{ preset: "", using: tables.abilities.rows[0]._id, difficulty: `${tables["common-actions"].rows[0].difficulty}` },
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

/** @param {import("./hand.js").Seat} seat */
export function forecast({ game, hero, hand, choices: plan, piles, cards, narratorCard }) {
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
  const [opposition, tie, multiple] = [sumOf(against), tieVerdict(game), figure(game, "permanent_multiple")];
  const [flips, edgeSeesZero] = [flipOdds(piles, cards, using.trump), readingOf(game, "zeroed-cards-and-edge") === 1];
  const value = (/** @type {Card} */ card) => counted(card, hero.quirks, hand.length);
  const sum = (/** @type {Card[]} */ chain) => chain.reduce((all, card) => all + value(card), 0);
  return {
    ...{ using, score, against, opposition, value, sum },
    chains: (/** @type {Card} */ card) => (edgeSeesZero ? value(card) : card.value) <= hero.edge,
    /** @type {(chain: Card[], result: string) => import("rulesite/kit").Chance} Of a verdict, or of a wish's result. */
    chance: (chain, result) =>
      chanceWhere(chain.at(-1)?.suit === using.trump ? flips : NO_FLIP, (flipped) => {
        const total = sumOf(score) + sum(chain) + flipped;
        const verdict = judge(total, opposition, tie);
        const wish = using.id === BELIEF && wishResult(verdict, total, opposition, chain, multiple);
        return verdict === result || wish === result;
      }),
  };
}

/** @param {Terms} terms */
export const sumOf = (terms) => terms.reduce((sum, [, value]) => sum + value, 0);
