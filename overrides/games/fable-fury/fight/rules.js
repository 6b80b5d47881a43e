// The rules of a fight. Nothing here rolls a die, stores anything or touches the page.

import { figure } from "rulesite/kit";

/** @typedef {import("../../../js/core/game.js").Game} Game */

/**
 * An Enemy's card or a Monster's mat, as the players typed it. `moves` are ids of the table of Moves.
 * @typedef {{name: string, health: number, agility: number, damage: number, haste: boolean, monster: boolean, moves: string[]}} Card
 */

/**
 * A fight under way: the three Enemy Dials, whose turn it is, and how many turns the Enemy has had.
 * `faces` are dice that have been rolled and may yet be rerolled. `last` tells what the last turn did.
 * @typedef {{health: number, agility: number, damage: number, side: "heroes" | "enemy", turns: number, faces: number[], last: string}} Bout
 */

/** @typedef {{id: string, name: string, typedName: string, health: number, armor: number, dice: number, space: number}} Hero */

export const TARGET_ATTACK = "target-attack";
export const AREA_ATTACK = "area-attack";

/** @type {(game: Game, card: Card) => string[]} Every Move of the card. One not yet chosen is a Target Attack. */
export const movesOf = (game, card) =>
  Array.from(
    { length: figure(game, card.monster ? "monster_moves" : "enemy_moves") },
    (_, index) => card.moves[index] ?? TARGET_ATTACK,
  );

/** @type {(game: Game, card: Card, bout: Bout) => number} The place on the card of the Enemy's next Move. */
export const moveIndex = (game, card, bout) => bout.turns % movesOf(game, card).length;

/** @type {(game: Game, card: Card, party: Hero[]) => Bout} Knocked Out Heroes count toward the Enemy's Health. */
export const begin = (game, card, party) => ({
  health: figure(game, "enemy_health", { printed_health: card.health, heroes: party.length }),
  agility: card.agility,
  damage: card.damage,
  side: card.haste ? "enemy" : "heroes",
  turns: 0,
  faces: [],
  last: "The fight begins.",
});

/** @param {Hero[]} party */
export const standing = (party) => party.filter((hero) => hero.health > 0);

/** @type {(game: Game, party: Hero[]) => number} */
export const diceOf = (game, party) =>
  standing(party).reduce((all, hero) => all + hero.dice + figure(game, "core_dice"), 0);

/** @type {(bout: Bout, face: number) => boolean} */
export const hits = (bout, face) => face >= bout.agility;

/** @type {(party: Hero[], face: number) => Hero | undefined} Nobody, if the space is empty or its Hero is down. */
export const targetAt = (party, face) => standing(party).find((hero) => hero.space === face);

/** @type {(game: Game, bout: Bout, hero: Hero) => number} */
export const healthLost = (game, bout, hero) =>
  Math.min(hero.health, figure(game, "damage_taken", { damage: bout.damage, armor: hero.armor }));

/** @type {(bout: Bout, count: number, last: string) => Bout} */
export const afterHeroes = (bout, count, last) => ({
  ...bout,
  health: Math.max(0, bout.health - count),
  side: "enemy",
  faces: [],
  last,
});

/** @type {(bout: Bout, last: string) => Bout} */
export const afterEnemy = (bout, last) => ({ ...bout, side: "heroes", turns: bout.turns + 1, faces: [], last });

/** @type {(bout: Bout, party: Hero[]) => "won" | "lost" | "open"} */
export function resultOf(bout, party) {
  if (bout.health <= 0) return "won";
  return standing(party).length === 0 ? "lost" : "open";
}
