// Where every card is, and the moves between piles. Each move changes the piles that it is given.

import { DOOM, lookUp } from "./cards.js";

/** @import {Cards} from "./cards.js" */
/** @import {Dealer} from "./dealer.js" */

/**
 * The deck's top card is first. `played` and `flipped` belong to the action that is not yet finished. A fight's `held`
 * counts the cards that each character began it with, and `healed` names those who drew for this exchange's aura.
 * @typedef {Record<(typeof SHARED_PILES)[number], string[]> & {
 *   hands: Record<string, string[]>, fight: {exchange: number, held: Record<string, number>, healed: string[]} | null
 * }} Piles
 */

export const SHARED_PILES = /** @type {const} */ (["deck", "discard", "bank", "narrator", "played", "flipped"]);

/** @returns {Piles} Piles with no cards, which `square` fills. */
export function noPiles() {
  return { deck: [], discard: [], bank: [], narrator: [], played: [], flipped: [], hands: {}, fight: null };
}

/**
 * Make a table hold each of today's cards once. The deck may have been edited, or a character deleted, since it was
 * saved. A deleted character's action goes with them, and cards with no place join the discards.
 * @type {(table: {piles: Piles, action: {who: string} | null}, cards: Cards, players: string[]) => void}
 */
export function square(table, cards, players) {
  const { piles } = table;
  if (table.action && !players.includes(table.action.who)) [table.action, piles.played, piles.flipped] = [null, [], []];
  const unplaced = new Set(cards.keys());
  const keep = (/** @type {string[]} */ pile) => pile.filter((id) => unplaced.delete(id));
  const seated = Object.entries(piles.hands).filter(([who]) => players.includes(who));
  piles.hands = Object.fromEntries(seated.map(([who, hand]) => [who, keep(hand)]));
  for (const name of SHARED_PILES) piles[name] = keep(piles[name]);
  piles.discard.push(...unplaced);
}

/** @type {(piles: Piles, who: string) => boolean} */
export const isDealt = (piles, who) => Object.hasOwn(piles.hands, who);

/** @type {(piles: Piles, who: string) => string[]} */
export const handOf = (piles, who) => (isDealt(piles, who) ? piles.hands[who] : []);

/** @type {(piles: Piles, dealer: Dealer, count: number) => string[]} Gives fewer if the cards run out. */
const take = (piles, dealer, count) => Array.from({ length: count }).flatMap(() => dealer.next(piles) ?? []);

/** @type {(piles: Piles, dealer: Dealer, suit: string) => string[]} One card, and more while they are of a suit. */
function takeRun(piles, dealer, suit) {
  const next = take(piles, dealer, 1);
  return lookUp(dealer.cards, next)[0]?.suit === suit ? [...next, ...takeRun(piles, dealer, suit)] : next;
}

/** @type {(piles: Piles, who: string, ids: string[]) => string[]} */
function takeFromHand(piles, who, ids) {
  const held = new Set(handOf(piles, who));
  const taken = ids.filter((id) => held.delete(id));
  piles.hands = { ...piles.hands, [who]: [...held] };
  return taken;
}

/** @type {(piles: Piles, dealer: Dealer, who: string, count: number) => string[]} */
function draw(piles, dealer, who, count) {
  const drawn = take(piles, dealer, count);
  piles.hands = { ...piles.hands, [who]: [...handOf(piles, who), ...drawn] };
  if (piles.fight) piles.fight.held = { [who]: piles.hands[who].length, ...piles.fight.held };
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
export const discard = (piles, who, ids) => void piles.discard.push(...takeFromHand(piles, who, ids));

/** @type {(piles: Piles, dealer: Dealer) => void} */
export function flipNarratorCard(piles, dealer) {
  piles.discard.push(...piles.narrator);
  piles.narrator = take(piles, dealer, 1);
}

/** @type {(piles: Piles, dealer: Dealer) => void} Start a fight, or its next exchange. */
export function nextExchange(piles, dealer) {
  const counts = Object.entries(piles.hands).map(([who, hand]) => [who, hand.length]);
  const { exchange, held } = piles.fight ?? { exchange: 0, held: Object.fromEntries(counts) };
  piles.fight = { exchange: exchange + 1, held, healed: [] };
  flipNarratorCard(piles, dealer);
}

/** @param {Piles} piles */
export function endFight(piles) {
  piles.discard.push(...piles.narrator.splice(0));
  piles.fight = null;
}

/** @type {(piles: Piles, cards: Cards, who: string) => boolean} Whether the aura still owes a character a card. */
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

/** @type {(piles: Piles, dealer: Dealer) => string[]} Draw for the end of a story, where Doom is trump. */
export function drawForStory(piles, dealer) {
  const run = takeRun(piles, dealer, DOOM);
  piles.discard.push(...run);
  return run;
}
