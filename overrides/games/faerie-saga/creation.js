// Making a character from cards: where each may go, and the numbers that follow.

import { DOOM, worth } from "./cards.js";

/** @typedef {import("./cards.js").Card} Card */
/** @typedef {import("../../js/core/game.js").Row} Row */

/**
 * A card and where it is: an ability's or power's id, "edge", or "" for nowhere. A `bonus` is drawn for a hinderance.
 * @typedef {{card: Card, place: string, bonus: boolean}} Placed
 */

/**
 * @typedef {object} Limits
 * @property {Row[]} abilities
 * @property {Row[]} powers Those of the character's type that have an intensity.
 * @property {Row[]} codes
 * @property {Row} type
 * @property {number} edgeMinimum
 * @property {number} ceiling
 */

export const EDGE = "edge";

/** @type {(card: Card, limits: Limits) => boolean} */
export const buysEdge = (card, limits) => card.suit !== DOOM && card.value >= limits.edgeMinimum;

/**
 * The row of the table of codes that a card gives an ability.
 * @type {(card: Card, ability: Row, limits: Limits) => Row | undefined}
 */
export function codeOf(card, ability, limits) {
  const kind = card.suit === DOOM ? DOOM : card.suit === ability._name ? "Its own suit" : "Another ability's suit";
  return limits.codes.find((code) => code.card === kind);
}

/** @type {(placed: Placed[], place: string, bonus: boolean) => Card[]} */
export const cardsOn = (placed, place, bonus) =>
  placed.filter((one) => one.place === place && one.bonus === bonus).map((one) => one.card);

/**
 * What the cards give each ability, each power and Edge, before the type's changes and starting values.
 * @param {Placed[]} placed
 * @param {Limits} limits
 * @returns {Record<string, number>} By place.
 */
export function tally(placed, limits) {
  /** @param {string} place */
  const bonus = (place) => worth(cardsOn(placed, place, true).filter((card) => card.aura === "positive"));
  /** @param {string} place */
  const base = (place) => worth(cardsOn(placed, place, false));
  /** @param {string} id */
  const room = (id) => Math.max(0, limits.ceiling - base(id) - (limits.type[id] ?? 0));
  return Object.fromEntries([
    ...limits.abilities.map(({ _id }) => [_id, base(_id) + Math.min(bonus(_id), room(_id))]),
    ...limits.powers.map(({ _id }) => [_id, base(_id) + bonus(_id)]),
    [EDGE, cardsOn(placed, EDGE, false).length],
  ]);
}

/**
 * Move a card. An ability holds one of the first cards, so any that is there takes the moved card's old place.
 * @type {(placed: Placed[], index: number, place: string, limits: Limits) => string[]}
 */
export function move(placed, index, place, limits) {
  const swaps = !placed[index].bonus && limits.abilities.some((ability) => ability._id === place);
  return placed.map((one, at) => {
    if (at === index) return place;
    return swaps && !one.bonus && one.place === place ? placed[index].place : one.place;
  });
}

/**
 * A legal first arrangement: as much Edge as can be bought, then the best cards on their own suit's ability where that
 * is free, and the lowest on the first power.
 * @param {Card[]} cards
 * @param {Limits} limits
 * @returns {string[]} Each card's place.
 */
export function suggest(cards, limits) {
  const spare = Math.max(0, cards.length - limits.abilities.length);
  const rising = cards.toSorted((one, other) => one.value - other.value);
  const forEdge = rising.filter((card) => buysEdge(card, limits)).slice(0, spare);
  const best = rising
    .filter((card) => !forEdge.includes(card))
    .reverse()
    .slice(0, limits.abilities.length);
  const places = new Map(forEdge.map((card) => [card, EDGE]));
  const free = new Set(limits.abilities);
  for (const matching of [true, false]) {
    for (const card of best.filter((one) => !places.has(one))) {
      const ability = [...free].find((one) => !matching || one._name === card.suit);
      if (ability && free.delete(ability)) places.set(card, ability._id);
    }
  }
  return cards.map((card) => places.get(card) ?? limits.powers[0]?._id ?? "");
}
