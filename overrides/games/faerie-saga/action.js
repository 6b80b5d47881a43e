// The sums of an action: what cards count for, when Edge chains, how totals compare, and what to discard for wounds.

import { DOOM, worth } from "./cards.js";

/** @import {Card} from "./cards.js" */
/** @typedef {"success" | "tie" | "failure"} Verdict */
/** @typedef {"permanent" | "temporary" | "failed" | "barred"} WishResult The ids of the table of results. */
/** @typedef {{overconfident?: {minimum: number, until: number}, panicky?: number}} Quirks Hinderances that change cards. */

/** @type {(card: Card, quirks: Quirks, held: number) => number} `held` counts the hand before any card is played. */
export function counted({ value }, { overconfident, panicky = 0 }, held) {
  const holdsBack = overconfident && held > overconfident.until && value >= overconfident.minimum;
  return holdsBack || value <= panicky ? 0 : value;
}

/**
 * The cards chosen after a tap. A chosen card is put back with all that follow it. Another card joins the chain if Edge
 * lets one follow the last, and otherwise takes its place.
 * @type {(chain: Card[], card: Card, chains: (card: Card) => boolean) => Card[]}
 */
export function tapCard(chain, card, chains) {
  if (chain.includes(card)) return chain.slice(0, chain.indexOf(card));
  const last = chain.at(-1);
  return [...(last && !chains(last) ? chain.slice(0, -1) : chain), card];
}

/**
 * A level's number. It stops at the ladder's easiest, and goes on past the hardest by the size of the last step.
 * @type {(ladder: number[], level: number) => number}
 */
export function difficultyAt(ladder, level) {
  const top = ladder.length - 1;
  const step = ladder[top] - (ladder[top - 1] ?? 0);
  return level > top ? ladder[top] + step * (level - top) : ladder[Math.max(0, level)];
}

/** @type {(total: number, opposition: number, tie: Verdict) => Verdict} */
export const judge = (total, opposition, tie) =>
  total === opposition ? tie : total > opposition ? "success" : "failure";

/** @type {(verdict: Verdict, total: number, opposition: number, played: Card[], multiple: number) => WishResult} */
export function wishResult(verdict, total, opposition, played, multiple) {
  if (verdict === "success") return total >= multiple * opposition ? "permanent" : "temporary";
  return total < opposition && played.some((card) => card.suit === DOOM) ? "barred" : "failed";
}

/**
 * The fewest cards that cover some wounds, and of those the cheapest. The whole hand, if it is not enough.
 * @type {(hand: Card[], wounds: number) => Card[]}
 */
export function cheapestDiscard(hand, wounds) {
  /** @type {Map<number, Card[]>} The fewest cards that make each sum. */
  const sums = new Map([[0, []]]);
  for (const card of hand) {
    for (const [sum, cards] of [...sums]) {
      if (cards.length + 1 < (sums.get(sum + card.value)?.length ?? Infinity))
        sums.set(sum + card.value, [...cards, card]);
    }
  }
  const enough = [...sums.values()].filter((cards) => worth(cards) >= wounds);
  return enough.sort((one, other) => one.length - other.length || worth(one) - worth(other))[0] ?? hand;
}
