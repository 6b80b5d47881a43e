// A reader's changes to one game's screen. Items are named `<kind>:<id>`, such as `term:boon` or `table:armor`.

import { areTexts } from "../state/slots.js";

/**
 * @typedef {object} Screen
 * @property {{key: string, title: string}[]} pins What the reader added.
 * @property {string[]} hidden What they took off the game's own screen.
 * @property {string[]} order Empty until they move something.
 */

/**
 * @param {string} game
 * @returns {import("../state/slots.js").Format<Screen>}
 */
export const screenFormat = (game) => ({
  key: `${game}/screen`,
  label: "pins",
  empty: () => ({ pins: [], hidden: [], order: [] }),
  valid: (/** @type {Screen} */ { pins, hidden, order }) =>
    pins.every((pin) => areTexts([pin.key, pin.title])) && areTexts(hidden) && areTexts(order),
});

/**
 * The items to show, in order. What the reader has not placed goes first if they pinned it, and otherwise last.
 * @param {Screen} screen
 * @param {string[]} standard The game's own items.
 */
export function arrangement({ pins, hidden, order }, standard) {
  const pinned = pins.map((pin) => pin.key);
  const wanted = new Set([...pinned, ...standard.filter((key) => !hidden.includes(key))]);
  const unplaced = pinned.filter((key) => !order.includes(key));
  return [...new Set([...unplaced, ...order, ...wanted])].filter((key) => wanted.has(key));
}
