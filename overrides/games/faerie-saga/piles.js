// Where every card is, and the moves between piles. Each move changes the piles that it is given.

import { DOOM, lookUp } from "./cards.js";

/** @typedef {import("./cards.js").Card} Card */

/**
 * @typedef {object} Fight
 * @property {number} exchange Counted from 1.
 * @property {Record<string, number>} held The cards that each character had when the fight began.
 * @property {string[]} healed Who has drawn for this exchange's aura.
 */

/**
 * @typedef {object} Piles
 * @property {string[]} deck The top card is first.
 * @property {string[]} discard
 * @property {string[]} bank
 * @property {string[]} narrator The Narrator card, if there is one.
 * @property {string[]} played From a hand, for the action that is not yet finished.
 * @property {string[]} flipped For that action's trump.
 * @property {Record<string, string[]>} hands By character.
 * @property {Fight | null} fight
 */

/** @typedef {{cards: import("./cards.js").Cards, shuffle: <T>(items: T[]) => T[]}} Dealer */

export const SHARED_PILES = /** @type {const} */ (["deck", "discard", "bank", "narrator", "played", "flipped"]);

/** @returns {Piles} Piles with no cards, which `square` fills. */
export const noPiles = () => ({
  deck: [],
  discard: [],
  bank: [],
  narrator: [],
  played: [],
  flipped: [],
  hands: {},
  fight: null,
});

/**
 * Make the piles hold each of today's cards once. The deck may have been edited, or a character deleted, since they
 * were saved. Cards with no place join the discards, to be shuffled in when the deck is empty.
 * @param {Piles} piles
 * @param {import("./cards.js").Cards} cards
 * @param {string[]} players
 */
export function square(piles, cards, players) {
  const unplaced = new Set(cards.keys());
  /** @param {string[]} pile */
  const keep = (pile) => pile.filter((id) => unplaced.delete(id));
  const seated = Object.entries(piles.hands).filter(([who]) => players.includes(who));
  piles.hands = Object.fromEntries(seated.map(([who, hand]) => [who, keep(hand)]));
  for (const name of SHARED_PILES) piles[name] = keep(piles[name]);
  piles.discard.push(...unplaced);
}

/** @type {(piles: Piles, who: string) => boolean} */
export const isDealt = (piles, who) => Object.hasOwn(piles.hands, who);

/** @type {(piles: Piles, who: string) => string[]} */
export const handOf = (piles, who) => (isDealt(piles, who) ? piles.hands[who] : []);

/** @type {(piles: Piles, who: string, hand: string[]) => void} */
function setHand(piles, who, hand) {
  piles.hands = { ...piles.hands, [who]: hand };
}

/**
 * Take cards off the deck, which the discards replace when it is empty. Gives fewer if both run out.
 * @type {(piles: Piles, dealer: Dealer, count: number) => string[]}
 */
function take(piles, dealer, count) {
  if (piles.deck.length < count) piles.deck.push(...dealer.shuffle(piles.discard.splice(0)));
  return piles.deck.splice(0, Math.max(0, count));
}

/**
 * Take one card, and then more for as long as they are of a suit.
 * @type {(piles: Piles, dealer: Dealer, suit: string) => string[]}
 */
function takeRun(piles, dealer, suit) {
  const next = take(piles, dealer, 1);
  return lookUp(dealer.cards, next)[0]?.suit === suit ? [...next, ...takeRun(piles, dealer, suit)] : next;
}

/** @type {(piles: Piles, who: string, ids: string[]) => string[]} */
function takeFromHand(piles, who, ids) {
  const held = new Set(handOf(piles, who));
  const taken = ids.filter((id) => held.delete(id));
  setHand(piles, who, [...held]);
  return taken;
}

/** @type {(piles: Piles, dealer: Dealer, who: string, count: number) => string[]} */
export function draw(piles, dealer, who, count) {
  const drawn = take(piles, dealer, count);
  const hand = [...handOf(piles, who), ...drawn];
  if (piles.fight && !Object.hasOwn(piles.fight.held, who))
    piles.fight.held = { ...piles.fight.held, [who]: hand.length };
  setHand(piles, who, hand);
  return drawn;
}

/** @type {(piles: Piles, dealer: Dealer, who: string, handSize: number) => string[]} */
export const refill = (piles, dealer, who, handSize) => draw(piles, dealer, who, handSize - handOf(piles, who).length);

/**
 * Lay down cards for an action, and flip more if the last is trump.
 * @type {(piles: Piles, dealer: Dealer, who: string, ids: string[], trump: string | null) => void}
 */
export function play(piles, dealer, who, ids, trump) {
  const laid = takeFromHand(piles, who, ids);
  piles.played.push(...laid);
  if (lookUp(dealer.cards, laid).at(-1)?.suit === trump) piles.flipped.push(...takeRun(piles, dealer, trump));
}

/**
 * Clear away an action: bank its Doom, discard the rest with any Doom spent on it, and replace what was played.
 * @type {(piles: Piles, dealer: Dealer, who: string, spent: string[]) => string[]}
 */
export function finish(piles, dealer, who, spent) {
  const played = lookUp(dealer.cards, piles.played.splice(0));
  for (const card of played) piles[card.suit === DOOM ? "bank" : "discard"].push(card.id);
  piles.discard.push(...piles.flipped.splice(0));
  spendDoom(piles, spent);
  return draw(piles, dealer, who, played.length);
}

/** @type {(piles: Piles, ids: string[]) => void} */
export function spendDoom(piles, ids) {
  piles.discard.push(...piles.bank.filter((id) => ids.includes(id)));
  piles.bank = piles.bank.filter((id) => !ids.includes(id));
}

/** @type {(piles: Piles, who: string, ids: string[]) => void} */
export function discard(piles, who, ids) {
  piles.discard.push(...takeFromHand(piles, who, ids));
}

/** @type {(piles: Piles, dealer: Dealer) => void} */
export function flipNarratorCard(piles, dealer) {
  clearNarratorCard(piles);
  piles.narrator = take(piles, dealer, 1);
}

/**
 * Start a fight, or its next exchange.
 * @type {(piles: Piles, dealer: Dealer) => void}
 */
export function nextExchange(piles, dealer) {
  const counts = Object.entries(piles.hands).map(([who, hand]) => [who, hand.length]);
  const { exchange, held } = piles.fight ?? { exchange: 0, held: Object.fromEntries(counts) };
  piles.fight = { exchange: exchange + 1, held, healed: [] };
  flipNarratorCard(piles, dealer);
}

/**
 * Discard the Narrator card, which also ends any fight.
 * @param {Piles} piles
 */
export function endFight(piles) {
  clearNarratorCard(piles);
  piles.fight = null;
}

/** @param {Piles} piles */
const clearNarratorCard = (piles) => void piles.discard.push(...piles.narrator.splice(0));

/**
 * Whether the Narrator card's aura still owes a character a card.
 * @type {(piles: Piles, cards: import("./cards.js").Cards, who: string) => boolean}
 */
export const mayHeal = (piles, cards, who) =>
  piles.fight !== null &&
  lookUp(cards, piles.narrator)[0]?.aura === "positive" &&
  !piles.fight.healed.includes(who) &&
  handOf(piles, who).length < piles.fight.held[who];

/** @type {(piles: Piles, dealer: Dealer, who: string) => string[]} */
export function heal(piles, dealer, who) {
  piles.fight?.healed.push(who);
  return draw(piles, dealer, who, 1);
}

/**
 * Draw for the end of a story, where Doom is trump.
 * @type {(piles: Piles, dealer: Dealer) => string[]}
 */
export function drawForStory(piles, dealer) {
  const run = takeRun(piles, dealer, DOOM);
  piles.discard.push(...run);
  return run;
}
