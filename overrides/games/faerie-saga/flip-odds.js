// The exact odds of what a trump flips, for the cards that are left.

import { chainOdds } from "rulesite/kit";
import { lookUp, worth } from "./cards.js";

/** @typedef {import("../../js/dice/odds.js").Odds} Odds */

/** @type {Odds} */
export const NO_FLIP = { ways: new Map([[0, 1n]]), of: 1n };

/**
 * The sum of a run of flips. The order of the deck is not looked at, since the players do not know it.
 * @param {import("./piles.js").Piles} piles
 * @param {import("./cards.js").Cards} cards
 * @param {string} suit
 * @returns {Odds}
 */
export function flipOdds(piles, cards, suit) {
  const deck = lookUp(cards, piles.deck);
  // With nothing in the deck to stop it, the run takes every card and goes on into the shuffled discards.
  const runsOut = deck.every((card) => card.suit === suit);
  const [head, source] = runsOut ? [worth(deck), lookUp(cards, piles.discard)] : [0, deck];
  const { ways, of } = chainOdds(
    source.map(({ id, value, suit: own }) => ({ id, value, count: 1, goesOn: own === suit })),
  );
  return { ways: new Map([...ways].map(([sum, weight]) => [head + sum, weight])), of };
}
