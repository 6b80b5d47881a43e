// Rolling outside a tool, as for dice in prose. The code that asks for real dice is fetched only by those who use them.

import { SETTINGS } from "../core/settings.js";
import { openSlot } from "../state/slots.js";
import { resolve, roll } from "./evaluate.js";
import { record } from "./log.js";
import { randomBelow } from "./random.js";
import { toText } from "./text.js";

/** @typedef {Pick<import("../kit/dice.js").Dice, "source" | "log">} Thrower */

/**
 * As the kit's `withDice`: the work may run several times, and its rolls are logged once it ends.
 * @template T
 * @param {(dice: Thrower) => T} work
 * @param {() => unknown} [again]
 * @returns {Promise<T | undefined>} Nothing if the player cancels.
 */
export async function rolling(work, again) {
  if (openSlot(SETTINGS).read().realDice === "on") {
    return (await import("../kit/dice.js")).withDice(undefined, work, again);
  }
  /** @type {import("./log.js").Entry[]} */
  const entries = [];
  const result = work({ source: () => randomBelow, log: (entry) => void entries.push(entry) });
  for (const entry of entries) record(entry, again);
  return result;
}

/**
 * Roll some dice, and give their entry for the log.
 * @param {Thrower} dice
 * @param {import("./tree.js").Tree} tree
 * @param {string} label
 */
export function thrown(dice, tree, label) {
  const resolved = resolve(tree);
  const expression = toText(resolved);
  return { label, expression, ...roll(resolved, {}, dice.source([label, expression].filter(Boolean).join(": "))) };
}
