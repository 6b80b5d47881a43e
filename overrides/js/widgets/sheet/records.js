// Where a sheet keeps its characters, and which of their numbers Undo moves by difference.

import { rosterFormat } from "../../saves/characters.js";
import { readSheet } from "./reader.js";
import { fieldsOf, itemsOf } from "./values.js";

/** @typedef {import("./values.js").Game} Game */
/** @typedef {import("./values.js").Sheet} Sheet */
/** @typedef {import("./values.js").Character} Character */

/**
 * What a format's `counter` answers for a path within a character.
 * @type {(game: Game, sheet: Sheet, character: Character, path: string[]) => ReturnType<import("../../state/patch.js").Counters>}
 */
export function counterOn(game, sheet, character, [part, key, itemKey, , own]) {
  if (part !== "values") return {};
  const field = fieldsOf(sheet)[key];
  const item = itemsOf(character, key).find((each) => each.key === itemKey);
  if (field?.each[own]?.type === "number" && item) {
    return {
      unset: readSheet(game, sheet, character)
        .item(key, { ...item, values: {} })
        .number(`item.${own}`),
    };
  }
  if (field?.type !== "counter" && field?.type !== "number") return undefined;
  const { [key]: _, ...values } = character.values;
  const { number, calculate } = readSheet(game, sheet, { ...character, values });
  if (field.type === "number") return { unset: number(key), min: -Infinity };
  return {
    unset: number(key),
    min: field.min ? calculate(field.min) : 0,
    max: field.max ? number(`${key}.max`) : Infinity,
  };
}

/** The sheet that has the game's own records: the one marked `main`, or else the first. @type {(game: Game) => Sheet} */
export function mainSheet(game) {
  const sheets = Object.values(game.widgets).filter(({ type }) => type === "sheet");
  return sheets.find(({ main }) => main) ?? sheets[0];
}

/**
 * The slot of a sheet's characters.
 * @param {Game} game
 * @param {Sheet} [sheet]
 * @returns {import("../../state/slots.js").Format<import("../../saves/characters.js").Roster>}
 */
export const charactersOf = (game, sheet = mainSheet(game)) => ({
  ...rosterIn(game.id, game, sheet),
  ...(game.bases?.length && { bases: game.bases.map(({ id }) => rosterIn(id, game, sheet).key) }),
  counter([list, id, ...path], roster) {
    const character = list === "characters" && roster.characters.find((each) => each.id === id);
    return character ? counterOn(game, sheet, character, path) : undefined;
  },
});

/** A sheet's records in its own game, or in a base of that. @type {(id: string, game: Game, sheet: Sheet) => ReturnType<typeof rosterFormat>} */
export const rosterIn = (id, game, sheet) => rosterFormat(sheet.id === mainSheet(game).id ? id : `${id}/${sheet.id}`);
