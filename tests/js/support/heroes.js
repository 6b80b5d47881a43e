// Fables characters for the tests of the sheet and the benches.

import { newHero, premadeHero, takeSpread } from "../../../overrides/games/fables/character/creation.js";
import { playData } from "./games.js";

export const game = playData("fables");
export const row = (table, name) => game.tables[table].rows.find((each) => each._name.startsWith(name));
export const premade = (name) => premadeHero(game, row("premades", name));

/** A character who has a spread and nothing else. */
export function ofSpread(name, values = {}) {
  const character = newHero(game);
  takeSpread(game, character, row("spreads", name));
  Object.assign(character.values, values);
  return character;
}
