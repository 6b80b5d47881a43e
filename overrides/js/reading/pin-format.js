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
 * Every item in order, those that were taken off too, so that Undo can put one back in its place.
 * What the reader has not placed goes first if they pinned it, and otherwise last.
 * @param {Screen} screen
 * @param {string[]} standard The game's own items.
 */
function placed({ pins, order }, standard) {
  const unplaced = pins.map((pin) => pin.key).filter((key) => !order.includes(key));
  return [...new Set([...unplaced, ...order, ...standard])];
}

/**
 * The items to show, in order.
 * @type {(screen: Screen, standard: string[]) => string[]}
 */
export const arrangement = (screen, standard) =>
  placed(screen, standard).filter(
    (key) => screen.pins.some((pin) => pin.key === key) || (standard.includes(key) && !screen.hidden.includes(key)),
  );

/**
 * Swap an item with the one that is shown before or after it.
 * @type {(screen: Screen, standard: string[], key: string, step: number) => void}
 */
export function move(screen, standard, key, step) {
  const shown = arrangement(screen, standard);
  const other = shown.includes(key) && shown[shown.indexOf(key) + step];
  if (other)
    screen.order = placed(screen, standard).map((each) => (each === key ? other : each === other ? key : each));
}
