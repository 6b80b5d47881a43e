// Where the next card comes from: a shuffled deck, or a real one whose cards the players name.

import { chainOdds } from "rulesite/kit";
import { lookUp, worth } from "./cards.js";

/** @import {Cards} from "./cards.js" */
/** @import {Piles} from "./piles.js" */
/** @typedef {{cards: Cards, next(piles: Piles): string | undefined}} Dealer */

/** @type {(cards: Cards, dice: import("rulesite/kit").Dice) => Dealer} The discards replace an empty deck. */
export function dealerOf(cards, dice) {
  let dealt = 0;
  /** @type {(among: import("./cards.js").Card[], part: "suit" | "value") => import("./cards.js").Card[]} */
  function narrow(among, part) {
    const having = (/** @type {string} */ id) => among.filter((card) => String(card[part]) === id);
    const kinds = [...new Set(among.map((card) => String(card[part])))].map((id) => ({ id, count: having(id).length }));
    const which = dealt > 1 ? `Card ${dealt}` : "The card";
    const asked = part === "suit" ? "its suit" : `which of ${among[0]?.suit}?`;
    return having(dice.draw(`${which} from your deck: ${asked}`, kinds)?.id ?? "");
  }
  return {
    cards,
    next(piles) {
      if (piles.deck.length === 0) piles.deck = dice.shuffle(piles.discard.splice(0));
      if (!dice.real) return piles.deck.shift();
      dealt += 1;
      const left = [...cards.values()].filter(({ id }) => piles.deck.includes(id));
      const [card] = narrow(narrow(left, "suit"), "value");
      return card && piles.deck.splice(piles.deck.indexOf(card.id), 1)[0];
    },
  };
}

/**
 * The exact odds of what a run of flips adds up to. The deck's order is not looked at, since the players do not know it.
 * @type {(piles: Piles, cards: Cards, suit: string | null) => ReturnType<typeof chainOdds>}
 */
export function flipOdds(piles, cards, suit) {
  const deck = lookUp(cards, piles.deck);
  // With nothing in the deck to stop it, the run takes every card and goes on into the shuffled discards.
  const runsOut = deck.every((card) => card.suit === suit);
  const [head, source] = runsOut ? [worth(deck), lookUp(cards, piles.discard)] : [0, deck];
  const { ways, of } = chainOdds(source.map((card) => ({ ...card, count: 1, goesOn: card.suit === suit })));
  return { ways: new Map([...ways].map(([sum, weight]) => [head + sum, weight])), of };
}
