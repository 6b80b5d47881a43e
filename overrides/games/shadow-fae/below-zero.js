// Falling below 0 HP: the rolls that a character owes, and what each does.

import { expression, itemsOf, newItem, plainText, Refusal, rowAt, sheetOf } from "rulesite/kit";

/** @typedef {import("rulesite/kit").Character} Character */
/** @typedef {{game: import("rulesite/kit").Game, sheet: import("rulesite/kit").Widget}} Rules */

/**
 * Queue the damage past 0 that the sheet's button wrote, so that the next hit cannot take its place.
 * @param {Character} character
 */
export function queueHit(character) {
  const { values } = character;
  const excess = Number(values.excess);
  if (excess > 0) values.hits = [...itemsOf(character, "hits"), { ...newItem("Hit"), values: { excess } }];
  delete values.excess;
}

/** @type {(character: Character) => number[]} The damage past 0 of each roll owed, with any HP typed below 0 last. */
export const rollsOwed = (character) =>
  [
    ...itemsOf(character, "hits").map(({ values }) => values.excess),
    character.values.excess,
    -Number(character.values.hp),
  ]
    .map(Number)
    .filter((excess) => excess > 0);

/** @type {(rules: Rules, character: Character) => boolean} */
export function isDead({ game }, character) {
  const reader = sheetOf(game).read(character);
  return reader.number("dead") > 0 || reader.number("fatigue") >= reader.number("fatigue.max");
}

/**
 * Make the first roll that is owed, and say what happened.
 * @type {(rules: Rules, character: Character, dice: import("rulesite/kit").Dice) => string}
 */
export function suffer(rules, character, dice) {
  const [{ values }, table, [excess]] = [character, rules.game.tables["below-zero"], rollsOwed(character)];
  if (!excess) throw new Refusal("That roll has already been made.");
  const { total } = dice.roll(`${expression(table.roll ?? "0").text} + ${Math.ceil(excess)}`, table.title);
  const row = rowAt(table, total);
  queueHit(character);
  if (itemsOf(character, "hits").length === 0) values.hp = 0;
  values.hits = itemsOf(character, "hits").slice(1);
  if (row?.fatal) values.dead = true;
  const gained = row?.fatigue ?? 0;
  sheetOf(rules.game).move(character, "fatigue", gained);
  if (isDead(rules, character)) {
    Object.assign(values, { hits: [], hp: 0 });
    return `Rolled ${total}. ${row?.fatal ? "You die." : `You gain ${gained} Fatigue, which kills you.`}`;
  }
  if (row?.injury) values.injuries = [...itemsOf(character, "injuries"), newItem("Permanent Injury")];
  return `Rolled ${total}. ${plainText(row?.result ?? "")} You gain ${gained} Fatigue.`;
}
