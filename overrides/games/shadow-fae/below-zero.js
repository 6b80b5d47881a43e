// Falling below 0 HP: the rolls that a character owes, and what each does.

import { expression, itemsOf, newItem, plainText, Refusal, rowAt, sheetOf } from "rulesite/kit";

/** @import {Character, Dice, Game} from "rulesite/kit" */

/** Queue the damage past 0 that the sheet's button wrote, so that no later hit replaces it. @param {Character} character */
export function queueHit(character) {
  const { values } = character;
  const excess = Number(values.excess);
  if (excess > 0) values.hits = [...itemsOf(character, "hits"), { ...newItem("Hit"), values: { excess } }];
  delete values.excess;
}

/** @type {(character: Character) => number[]} The damage past 0 of each roll owed, with any HP typed below 0 last. */
export function rollsOwed(character) {
  const queued = itemsOf(character, "hits").map(({ values }) => values.excess);
  return [...queued, character.values.excess, -Number(character.values.hp)].map(Number).filter((excess) => excess > 0);
}

/** @param {{number: (name: string) => number}} reader */
export const isDead = ({ number }) => number("dead") > 0 || number("fatigue") >= number("fatigue.max");

/** Make the first roll that is owed. @type {(game: Game, character: Character, dice: Dice) => string} */
export function suffer(game, character, dice) {
  const [{ values }, table, [excess]] = [character, game.tables["below-zero"], rollsOwed(character)];
  if (!excess) throw new Refusal("That roll has already been made.");
  const { total } = dice.roll(`${expression(table.roll ?? "0").text} + ${Math.ceil(excess)}`, table.title);
  const row = rowAt(table, total);
  queueHit(character);
  if (itemsOf(character, "hits").length === 0) values.hp = 0;
  values.hits = itemsOf(character, "hits").slice(1);
  if (row?.fatal) values.dead = true;
  const gained = row?.fatigue ?? 0;
  sheetOf(game).move(character, "fatigue", gained);
  if (isDead(sheetOf(game).read(character))) {
    Object.assign(values, { hits: [], hp: 0 });
    return row?.fatal ? `Rolled ${total}. You die.` : `Rolled ${total}. You gain ${gained} Fatigue, which kills you.`;
  }
  if (row?.injury) values.injuries = [...itemsOf(character, "injuries"), newItem("Permanent Injury")];
  return `Rolled ${total}. ${plainText(row?.result ?? "")} You gain ${gained} Fatigue.`;
}
