// Reading a Fables character. Its fields are those of content/fables/widgets/character.yml.

import { findRow, itemsOf, newItem, readSheet } from "rulesite/kit";

/** @typedef {import("../../../js/core/game.js").Game} Game */
/** @typedef {import("../../../js/saves/characters.js").Character} Character */
/** @typedef {import("../../../js/saves/characters.js").Pick} Pick */
/** @typedef {"awake" | "subdued" | "stable" | "dead"} State */

/** @typedef {{text: string, rules: string[]}} Outcome What happened, and keys of the sheet's `links` that say why. */

export const TRAITS = ["grit", "tempo", "moxie", "vision"];

/**
 * The character's variables by name, such as `fatigue`, `fatigue.max`, `protection`, `token` or `load`.
 * @param {Game} game
 * @param {Character} character
 */
export const numbers = (game, character) => readSheet(game, game.widgets.character, character).number;

/**
 * A named formula's value.
 * @param {Game} game
 * @param {Character} character
 * @param {string} id
 * @param {Record<string, number>} [variables] These take the place of the character's own.
 */
export const formula = (game, character, id, variables = {}) =>
  readSheet(game, game.widgets.character, character).calculate(game.formulas[id], variables);

/**
 * @param {Game} game
 * @param {Character} character
 * @returns {State}
 */
export function stateOf(game, character) {
  const number = numbers(game, character);
  if (number("dead")) return "dead";
  if (number("fatigue") < number("fatigue.max")) return "awake";
  return number("stable") ? "stable" : "subdued";
}

/**
 * Whether a saved choice is this row, under its present id or an earlier one.
 * @param {Pick} pick
 * @param {import("../../../js/core/game.js").Row} row
 */
export const isRow = (pick, row) => pick.id === row._id || row._was.includes(pick.id);

/**
 * @param {Game} game
 * @param {Character} character
 * @param {string} id A row of the conditions table.
 */
export function hasCondition(game, character, id) {
  const row = findRow(game.tables.conditions, id);
  return row !== undefined && itemsOf(character, "conditions").some((item) => isRow(item, row));
}

/**
 * @param {Game} game
 * @param {Character} character
 * @param {string} id A row of the conditions table.
 * @param {boolean} on
 */
export function setCondition(game, character, id, on) {
  const row = findRow(game.tables.conditions, id);
  if (!row || hasCondition(game, character, id) === on) return;
  const others = itemsOf(character, "conditions").filter((item) => !isRow(item, row));
  character.values.conditions = on ? [...others, newItem(row)] : others;
}
