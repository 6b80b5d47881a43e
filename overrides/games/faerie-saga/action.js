// The sums of an action: what cards count for, when Edge chains, how totals compare, and what to discard for wounds.

import { DOOM, worth } from "./cards.js";

/** @typedef {import("./cards.js").Card} Card */
/** @typedef {"success" | "tie" | "failure"} Verdict */
/** @typedef {"permanent" | "temporary" | "failed" | "barred"} WishResult The ids of the table of results. */

/**
 * A character's hinderances that change cards.
 * @typedef {object} Quirks
 * @property {{minimum: number, until: number} | null} overconfident
 * @property {{maximum: number} | null} panicky
 */

/**
 * The hinderance that makes a card count as 0, if one does.
 * @param {Card} card
 * @param {Quirks} quirks
 * @param {number} held The cards in hand before any is played.
 */
export function zeroedBy(card, { overconfident, panicky }, held) {
  if (overconfident && held > overconfident.until && card.value >= overconfident.minimum) return "overconfident";
  return panicky && card.value <= panicky.maximum ? "panicky" : null;
}

/** @type {(card: Card, quirks: Quirks, held: number) => number} */
export const counted = (card, quirks, held) => (zeroedBy(card, quirks, held) ? 0 : card.value);

/**
 * The cards chosen after a tap. A chosen card is put back with all that follow it. Another card joins the chain if Edge
 * allows, and otherwise takes the place of the last.
 * @param {Card[]} chain
 * @param {Card} card
 * @param {(card: Card) => boolean} chains Whether another card may follow this one.
 */
export function tapCard(chain, card, chains) {
  if (chain.includes(card)) return chain.slice(0, chain.indexOf(card));
  const last = chain.at(-1);
  return [...(last && !chains(last) ? chain.slice(0, -1) : chain), card];
}

/**
 * The number of a difficulty that is some levels harder. It stops at the easiest, and goes on past the hardest by the
 * size of the last step.
 * @param {number[]} ladder From easiest to hardest.
 * @param {number} level An index, which may be outside the ladder.
 */
export function difficultyAt(ladder, level) {
  const top = ladder.length - 1;
  const step = ladder[top] - (ladder[top - 1] ?? 0);
  return level > top ? ladder[top] + step * (level - top) : ladder[Math.max(0, level)];
}

/**
 * @param {number} total
 * @param {number} opposition
 * @param {Verdict} tie What an equal total counts as.
 * @returns {Verdict}
 */
export const judge = (total, opposition, tie) =>
  total === opposition ? tie : total > opposition ? "success" : "failure";

/**
 * @param {{succeeded: boolean, total: number, opposition: number, played: Card[]}} wish
 * @param {number} multiple Of the opposition, at which a wish is permanent.
 * @returns {WishResult}
 */
export function wishResult({ succeeded, total, opposition, played }, multiple) {
  if (succeeded) return total >= multiple * opposition ? "permanent" : "temporary";
  return total < opposition && played.some((card) => card.suit === DOOM) ? "barred" : "failed";
}

/**
 * The fewest cards that cover some wounds, and of those the cheapest. The whole hand, if it is not enough.
 * @param {Card[]} hand
 * @param {number} wounds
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
