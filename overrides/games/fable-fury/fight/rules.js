// The rules of a fight. Nothing here rolls a die, stores anything or touches the page.

import { figure } from "rulesite/kit";

/** @import {Game} from "rulesite/kit" */
/** @typedef {{health: number, agility: number, damage: number}} Dials */
/** @typedef {Dials & {name: string, haste: boolean, monster: boolean, moves: string[]}} Card As the players typed it. */
/** @typedef {{id: string, name: string, health: number, armor: number, dice: number, space: number}} Hero */

/**
 * A fight under way: whose turn it is, how many the Enemy has had, and the dice that may yet be rerolled.
 * @typedef {Dials & {side: "heroes" | "enemy", turns: number, faces: number[]}} Bout
 */

const DIALS = /** @type {const} */ (["health", "agility", "damage"]);
export const TARGET_ATTACK = "target-attack";
export const AREA_ATTACK = "area-attack";

/** @type {(game: Game, card: Card) => string[]} Every Move of the card. One not yet chosen is a Target Attack. */
export function movesOf(game, card) {
  const length = figure(game, card.monster ? "monster_moves" : "enemy_moves");
  return Array.from({ length }, (_, index) => card.moves[index] ?? TARGET_ATTACK);
}

/** @type {(game: Game, card: Card, bout: Bout) => number} The place on the card of the Enemy's next Move. */
export const moveIndex = (game, card, bout) => bout.turns % movesOf(game, card).length;

/** @type {(game: Game, card: Card, party: Hero[]) => Bout} Knocked Out Heroes count toward the Enemy's Health. */
export function begin(game, { health: printed_health, agility, damage, haste }, party) {
  const health = figure(game, "enemy_health", { printed_health, heroes: party.length });
  return { health, agility, damage, side: haste ? "enemy" : "heroes", turns: 0, faces: [] };
}

/** @type {(bout: Bout, was: Bout, now: Bout) => Bout} Carry on, given how the fight began before and after a correction. */
export function resume(bout, was, now) {
  const unplayed = bout.turns === 0 && bout.side === was.side;
  const resumed = unplayed && now.side !== was.side ? { ...bout, side: now.side, faces: [] } : { ...bout };
  for (const dial of DIALS) resumed[dial] = Math.max(0, bout[dial] + now[dial] - was[dial]);
  return resumed;
}

/** @param {Hero[]} party */
export const standing = (party) => party.filter((hero) => hero.health > 0);

/** @type {(game: Game, party: Hero[]) => number} */
export const diceOf = (game, party) =>
  standing(party).reduce((all, hero) => all + hero.dice + figure(game, "core_dice"), 0);

/** @type {(party: Hero[], face: number) => Hero[]} Nobody, if the space is empty or its Hero is down. */
export const targetsAt = (party, face) => standing(party).filter((hero) => hero.space === face);

/** @type {(game: Game, party: Hero[]) => Hero[]} Those with no space of their own, whom the Target Die cannot find. */
export const offTrack = (game, party) =>
  standing(party).filter(
    ({ space }) => space < 1 || space > figure(game, "die_sides") || targetsAt(party, space).length > 1,
  );

/** @type {(game: Game, bout: Bout, hero: Hero) => number} */
export const healthLost = (game, bout, hero) =>
  Math.min(hero.health, figure(game, "damage_taken", { damage: bout.damage, armor: hero.armor }));

/** @type {(bout: Bout, hits: number) => Bout} */
export const afterHeroes = (bout, hits) => ({
  ...bout,
  health: Math.max(0, bout.health - hits),
  side: "enemy",
  faces: [],
});

/** @type {(bout: Bout) => Bout} */
export const afterEnemy = (bout) => ({ ...bout, side: "heroes", turns: bout.turns + 1, faces: [] });
