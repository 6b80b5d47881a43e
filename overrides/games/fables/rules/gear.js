// What a character carries, as the benches use it up and add to it.

import { findRow, isPick, itemsOf, newItem, pickOf, Refusal, same, sheetOf, wordsOf } from "rulesite/kit";
import { drop, isRow, numbers } from "./character.js";

/** @import {Character, Game, Item, Row} from "rulesite/kit" */

/** A name as players might type it, in any case and with or without a plural. @param {string} name */
const spelling = (name) => wordsOf(name).join(" ").replace(/s$/, "");

/** @type {(row: Row, name: string) => boolean} */
export const isCalled = (row, name) =>
  [row._name, ...row._aliases, ...row._was].some((other) => spelling(other) === spelling(name));

/** @type {(game: Game, character: Character, item: Item) => number} */
export const quantityOf = (game, character, item) =>
  sheetOf(game).read(character).item("gear", item).number("item.quantity");

/** The first stock of food that is not empty, and its days. @type {(game: Game, character: Character) => {item?: Item, days: number}} */
export function foodOf(game, character) {
  const row = findRow(game.tables["starting-kit"], "food");
  const item = itemsOf(character, "gear").find(
    (each) => row && isRow(each, row) && quantityOf(game, character, each) > 0,
  );
  return { item, days: item ? quantityOf(game, character, item) : 0 };
}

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
  if (had <= count) drop(character, "gear", item);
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
 * @param {Item["values"]} [values] `made` says how a bench's product turned out and what it does. A `dose` lists its
 *   ingredients, and has `ways` of being used. `armor` names the row of a set that can be worn, and goes with the keys of `ARMOR_QUALITY`.
 */
export function addGear(game, character, name, quantity, values = {}) {
  const gear = itemsOf(character, "gear");
  const isTwin = (/** @type {Item} */ { values: { made, armor } }) => made === values.made && !armor;
  const twin = gear.find((item) => spelling(item.name) === spelling(name) && isTwin(item));
  if (twin) twin.values.quantity = quantityOf(game, character, twin) + quantity;
  else character.values.gear = [...gear, { ...newItem(name), values: { ...values, quantity } }];
}

/** The sheet's fields for how the armor that is worn differs from its row. */
export const ARMOR_QUALITY = ["armor_name", "armor_bonus", "armor_lighter", "armor_eases", "armor_fragile"];

/** @type {(values: Item["values"]) => Item["values"]} */
const qualityIn = (values) => Object.fromEntries(Object.entries(values).filter(([key]) => ARMOR_QUALITY.includes(key)));

/** Put the armor that is worn into the gear. @type {(game: Game, character: Character, broken?: boolean) => string | false} Its name there. */
export function takeOff(game, character, broken = false) {
  const [{ values }, number] = [character, numbers(game, character)];
  if (!isPick(values.armor)) return false;
  const name = String(values.armor_name || `${values.armor.name} armor`);
  const state = broken ? { made: "Broken." } : { made: "Not worn.", armor: values.armor.id, ...qualityIn(values) };
  addGear(game, character, name, 1, { weight: number("armor.weight") - number("armor_lighter"), ...state });
  for (const each of [...ARMOR_QUALITY, "armor", "worn", "protection"]) delete values[each];
  return name;
}

/** Put on armor from the gear, where the old set goes. @type {(game: Game, character: Character, key: string) => string} */
export function wear(game, character, key) {
  const item = itemsOf(character, "gear").find((each) => each.key === key);
  const row = item && findRow(game.tables.armor, String(item.values.armor));
  if (!item || !row || !useUp(game, character, item, 1)) throw new Refusal("That armor is no longer here.");
  const packed = takeOff(game, character);
  Object.assign(character.values, qualityIn(item.values), { armor: pickOf(row), armor_name: item.name });
  const old = packed ? ` ${packed} is in the gear.` : "";
  const more = item.values.eases ? " Under Armor, choose the Skill that it does not hinder." : "";
  return `${item.name} is on: armor ${numbers(game, character)("protection")}.${old}${more}`;
}

/** Armor that is picked from the menu is an ordinary set. @type {(character: Character, before: Character) => void} */
export function followArmor({ values }, before) {
  if (same(values.armor, before.values.armor) || !same(values.gear, before.values.gear)) return;
  for (const key of ARMOR_QUALITY) delete values[key];
}
