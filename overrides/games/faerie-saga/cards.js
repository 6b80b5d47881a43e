// The cards of the Fate Deck, from the game's tables.

/** @typedef {"positive" | "neutral" | "negative"} Aura */
/** @typedef {{id: string, suit: string, value: number, aura: Aura}} Card */
/** @typedef {Map<string, Card>} Cards Every card, by id. */

export const DOOM = "Doom";

/**
 * @param {import("../../js/core/game.js").Game} game
 * @returns {Cards}
 */
export function cardsOf({ tables }) {
  const cards = tables.cards.rows.flatMap(({ suit, value, copies }) => {
    const auras = tables["card-auras"].rows.find((row) => row.suit === suit);
    /** @type {Aura} */
    const aura = auras?.positive.includes(value)
      ? "positive"
      : auras?.negative.includes(value)
        ? "negative"
        : "neutral";
    const face = `${suit.toLowerCase()}-${value}`;
    return Array.from({ length: copies }, (_, copy) => ({ id: `${face}-${copy + 1}`, suit, value, aura }));
  });
  return new Map(cards.map((card) => [card.id, card]));
}

/**
 * The cards with these ids, leaving out any that the deck no longer has.
 * @param {Cards} cards
 * @param {string[]} ids
 */
export const lookUp = (cards, ids) => ids.flatMap((id) => cards.get(id) ?? []);

/** @param {Card} card */
export const cardName = (card) => `${card.value} of ${card.suit}`;

/** @param {Card[]} cards */
export const worth = (cards) => cards.reduce((sum, card) => sum + card.value, 0);
