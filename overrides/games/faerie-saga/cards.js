// The cards of the Fate Deck, from the game's tables.

/** @typedef {{id: string, suit: string, value: number, aura: string}} Card */
/** @typedef {Map<string, Card>} Cards Every card, by id. */

export const DOOM = "Doom";

/** @type {(game: import("rulesite/kit").Game) => Cards} */
export function cardsOf({ tables }) {
  const cards = tables.cards.rows.flatMap(({ suit, value, copies }) => {
    const auras = tables["card-auras"].rows.find((row) => row.suit === suit);
    const aura = ["positive", "negative"].find((kind) => auras?.[kind].includes(value)) ?? "neutral";
    const face = `${suit.toLowerCase()}-${value}`;
    return Array.from({ length: copies }, (_, copy) => ({ id: `${face}-${copy + 1}`, suit, value, aura }));
  });
  return new Map(cards.map((card) => [card.id, card]));
}

/** @type {(cards: Cards, ids: string[]) => Card[]} Leaves out any that the deck no longer has. */
export const lookUp = (cards, ids) => ids.flatMap((id) => cards.get(id) ?? []);

/** @type {(cards: {id: string}[]) => string[]} */
export const idsOf = (cards) => cards.map(({ id }) => id);

/** @type {(card: Card) => string} */
export const cardName = (card) => `${card.value} of ${card.suit}`;

/** @type {(cards: Card[]) => number} */
export const worth = (cards) => cards.reduce((sum, card) => sum + card.value, 0);
