// What a character's numbers mean. Its fields are those of content/fables/widgets/character.yml.

import { expression, findRow, fits, itemsOf, newItem, newKey, sheetOf } from "rulesite/kit";

/** @import {Character, Game, Item, Row} from "rulesite/kit" */
/** @typedef {"awake" | "subdued" | "stable" | "dead"} State */

/**
 * A character or an enemy, with its place in the fight if it is in one.
 * @typedef {object} Member
 * @property {Character} character
 * @property {{key: string, enemy: boolean, row: string, zone: number, bonus: number, out: boolean}} [fighter]
 */

export const TRAITS = ["grit", "tempo", "moxie", "vision"];

/** Its variables by name, such as `fatigue.max`. @type {(game: Game, character: Character) => (name: string) => number} */
export const numbers = (game, character) => sheetOf(game).read(character).number;

/** @type {(game: Game, character: Character, id: string, variables?: Record<string, number>) => number} */
export const formula = (game, character, id, variables = {}) =>
  sheetOf(game).read(character).calculate(game.formulas[id], variables);

/** @type {(game: Game, character: Character, ...events: string[]) => void} */
export const reset = (game, character, ...events) => sheetOf(game).reset(character, ...events);

/** Whether a saved choice is this row, under its present id or an earlier one. @type {(pick: {id: string}, row: Row) => boolean} */
export const isRow = (pick, row) => pick.id === row._id || row._was.includes(pick.id);

/** @param {Member} member */
export const keyOf = ({ character, fighter }) => fighter?.key ?? character.id;

/** @type {(game: Game, character: Character, key: string) => boolean} */
function isFull(game, character, key) {
  const count = character.values[key];
  return typeof count === "number" && count >= numbers(game, character)(`${key}.max`);
}

/** @type {(game: Game, character: Character) => boolean} */
function isDead(game, character) {
  const { dead, stamina } = character.values;
  const drained = typeof stamina === "number" && stamina <= formula(game, character, "death_stamina");
  return dead === true || drained || isFull(game, character, "death_fails");
}

/** It follows from the numbers, whether a rule or a hand set them. @type {(game: Game, character: Character) => State} */
export function stateOf(game, character) {
  if (isDead(game, character)) return "dead";
  if (!isFull(game, character, "fatigue")) return "awake";
  return character.values.stable === true || isFull(game, character, "death_passes") ? "stable" : "subdued";
}

/** An enemy makes no death Tests. @type {(game: Game, member: Member) => State | "out"} */
export function standingOf(game, { character, fighter }) {
  const state = stateOf(game, character);
  return fighter?.out || (fighter?.enemy && state !== "awake") ? "out" : state;
}

/** @type {(game: Game, member: Member) => boolean} */
export const isGone = (game, member) => ["dead", "out"].includes(standingOf(game, member));

/** @type {(game: Game, character: Character) => boolean} */
export function isOverloaded(game, character) {
  const number = numbers(game, character);
  return number("load") > number("carrying_capacity");
}

/**
 * Tidy a character after any change.
 * @param {Game} game
 * @param {Character} character
 * @param {Character} [before] Given this, a rise in Max Fatigue wakes nobody, and too much load makes one Exhausted.
 */
export function settle(game, character, before) {
  const { values } = character;
  for (const { row, item } of conditionsOf(game, character)) if (item && row?.rounds) item.values.rounds ??= row.rounds;
  if (before && stateOf(game, before) !== "awake" && before.values.fatigue === values.fatigue && "fatigue" in values) {
    const rise = numbers(game, character)("fatigue.max") - numbers(game, before)("fatigue.max");
    if (rise > 0) values.fatigue = Number(values.fatigue) + rise;
  }
  if (before && character.made && isOverloaded(game, character) && !(before.made && isOverloaded(game, before)))
    setCondition(game, character, "exhausted", true);
  const rose = !before || stateOf(game, before) !== "awake";
  if (!rose || stateOf(game, character) !== "awake") return;
  delete values.stable;
  delete values.spirit_damage;
  reset(game, character, "waking");
}

/** A typed condition has no row, and the Ethereal of the dead has no item. @typedef {{id: string, name: string, row?: Row, item?: Item}} Condition */

/** @type {(game: Game, character: Character) => Condition[]} */
export function conditionsOf(game, character) {
  const held = itemsOf(character, "conditions").map((item) => {
    const row = findRow(game.tables.conditions, item.id);
    return { id: row?._id ?? item.id, name: row?._name ?? item.name, row, item };
  });
  const row = isDead(game, character) && findRow(game.tables.conditions, "ethereal");
  return row && !held.some(({ id }) => id === row._id) ? [...held, { id: row._id, name: row._name, row }] : held;
}

/** @type {(game: Game, character: Character, id: string) => boolean} */
export const hasCondition = (game, character, id) =>
  conditionsOf(game, character).some(({ row }) => row && isRow({ id }, row));

/** @type {(character: Character, list: string, item: Item | undefined) => void} */
export function drop(character, list, item) {
  character.values[list] = itemsOf(character, list).filter((other) => other !== item);
}

/** @type {(game: Game, character: Character, id: string, on: boolean) => Item | undefined} Its item, if it is on. */
export function setCondition(game, character, id, on) {
  const row = findRow(game.tables.conditions, id);
  if (!row) return undefined;
  const items = itemsOf(character, "conditions");
  const known = items.find((item) => isRow(item, row));
  if (on && !known) character.values.conditions = [...items, newItem(row)];
  if (known && !on) drop(character, "conditions", known);
  return itemsOf(character, "conditions").find((item) => isRow(item, row));
}

/**
 * What the rules remember of a character, such as "moved", each with the period that it lasts. `scars` is a number:
 * the Fatigue that only rest removes.
 * @type {(character: Character) => Record<string, string | number>}
 */
export const marksOf = ({ extra }) => (fits(extra.play, {}) ? extra.play : {});

/** What follows a prefix in the names of the marks that have it. @type {(character: Character, prefix: string) => string[]} */
export const marksAfter = (character, prefix) =>
  Object.keys(marksOf(character)).flatMap((name) => (name.startsWith(prefix) ? name.slice(prefix.length) : []));

/** @type {(character: Character, name: string, period: string | number) => void} */
export function mark(character, name, period) {
  character.extra.play = { ...marksOf(character), [name]: period };
}

/** @type {(character: Character, goes: (name: string, period: string | number) => boolean) => void} */
export function unmark(character, goes) {
  const kept = Object.entries(marksOf(character)).filter(([name, period]) => !goes(name, period));
  if (kept.length > 0) character.extra.play = Object.fromEntries(kept);
  else delete character.extra.play;
}

/**
 * Anyone can take a character's shape, so that one set of rules plays them all. `fatigue` is the maximum.
 * @type {(given: {name: string, fatigue?: number, armor?: number, dodges?: number, stamina?: number, damage?: string}) => Character}
 */
export function fromNumbers({ name, fatigue, armor, dodges, stamina, damage }) {
  const given = { max_fatigue: fatigue, protection: armor, max_dodges: dodges, max_stamina: stamina };
  const weapons = [{ ...newItem("Attack"), values: Object.fromEntries(damage ? [["damage", damage]] : []) }];
  const values = Object.entries(given).filter(([, value]) => value !== undefined);
  return { id: newKey(), made: true, values: { name, weapons, ...Object.fromEntries(values) }, extra: {} };
}

/** @type {(enemy: Row) => Character} */
export const fromRow = ({ _name: name, fatigue, armor, dodges, damage }) =>
  fromNumbers({ name, fatigue, armor: armor ?? 0, dodges: dodges ?? 0, damage: damage && expression(damage).text });
