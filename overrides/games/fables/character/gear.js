// What a character carries, as the benches use it up and add to it.

import { foldText, itemsOf, newItem, readItem, splitWords } from "rulesite/kit";

/** @import {Character, Game, Item, Row} from "rulesite/kit" */

/** A name as players might type it, in any case and with or without a plural. @param {string} name */
const spelling = (name) => splitWords(foldText(name)).join(" ").replace(/s$/, "");

/** @type {(row: Row, name: string) => boolean} */
export const isCalled = (row, name) =>
  [row._name, ...row._aliases, ...row._was].some((other) => spelling(other) === spelling(name));

/** @type {(game: Game, character: Character, item: Item) => number} */
export const quantityOf = (game, character, item) =>
  readItem(game, game.widgets.character, character, "gear", item).number("item.quantity");

/** The gear that is an ingredient. A made dose is not, whatever it is called. @type {(character: Character, row: Row) => Item[]} */
const stocksOf = (character, row) =>
  itemsOf(character, "gear").filter((item) => !item.values.made && isCalled(row, item.name));

/** @type {(game: Game, character: Character, row: Row) => number} */
export const stockOf = (game, character, row) =>
  stocksOf(character, row).reduce((total, item) => total + quantityOf(game, character, item), 0);

/** Take up to so many of an item, which leaves the gear when none is left. @type {(game: Game, character: Character, item: Item, count: number) => number} */
export function useUp(game, character, item, count) {
  const had = Math.max(0, quantityOf(game, character, item));
  item.values.quantity = Math.max(0, had - count);
  if (had <= count) character.values.gear = itemsOf(character, "gear").filter((other) => other !== item);
  return Math.min(had, count);
}

/** Take up to so many portions of an ingredient, and say how many there were. @type {(game: Game, character: Character, row: Row, count: number) => number} */
export const takeStock = (game, character, row, count) =>
  stocksOf(character, row).reduce(
    (taken, item) => (taken < count ? taken + useUp(game, character, item, count - taken) : taken),
    0,
  );

/**
 * Add to the gear, on top of any item that is just the same.
 * @param {Game} game
 * @param {Character} character
 * @param {string} name
 * @param {number} quantity
 * @param {{made?: string, weight?: number}} [values] `made` says how a bench's product turned out and what it does.
 */
export function addGear(game, character, name, quantity, values = {}) {
  const gear = itemsOf(character, "gear");
  const same = gear.find((item) => spelling(item.name) === spelling(name) && item.values.made === values.made);
  if (same) same.values.quantity = quantityOf(game, character, same) + quantity;
  else character.values.gear = [...gear, { ...newItem(name), values: { ...values, quantity } }];
}
