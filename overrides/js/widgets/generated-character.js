// A generator's result as a new character on its sheet.

import { partHtml, sourceOf, wordsOf } from "./generated.js";
import { fieldsOf, itemNamed, itemsOf, newCharacter, newItem, offersOf, pickOffer } from "./sheet/values.js";

export { characterQuery, nameOf } from "../saves/characters.js";
export { charactersOf } from "./sheet/records.js";

/**
 * @param {import("../core/game.js").Game} game
 * @param {import("./generated.js").Generator} generator
 * @param {import("./generated.js").Parts} parts
 * @returns {{character: import("../saves/characters.js").Character, unfilled: string[]}} With the keys that it could not fill.
 */
export function characterFrom(game, generator, parts) {
  const sheet = /** @type {any} */ (game.widgets[generator.sheet ?? ""]);
  const character = { ...newCharacter(game, sheet), made: true };
  const unfilled = [];
  for (const [key, field] of Object.entries(fieldsOf(sheet))) {
    const names = generator.fills[key] ?? (Object.hasOwn(generator.parts, key) ? [key] : []);
    const texts = names.flatMap((name) => partHtml(game, parts, name).map(wordsOf));
    const rows = names.flatMap((name) => {
      const own = (parts[name] ?? []).map(
        (drawn) => "table" in drawn && drawn.table === field.table && !drawn.column && sourceOf(game, drawn)?.row,
      );
      return own.some(Boolean) ? own : partHtml(game, parts, name).map(() => undefined);
    });
    if (!texts.some(Boolean) || field.type === "formula") continue;
    let value;
    if (field.type === "list") {
      const items = texts.flatMap((text, index) =>
        rows[index] ? newItem(rows[index]) : text ? itemNamed(game, field, text) : [],
      );
      value = [...itemsOf(character, key), ...items];
    } else if (field.type === "choice") {
      const offer = offersOf(game, field).find(({ row, name }) =>
        rows[0] ? row === rows[0] : name.toLowerCase() === texts[0].toLowerCase(),
      );
      value = offer && pickOffer(offer);
    } else if (["number", "counter", "switch"].includes(field.type)) {
      const sum = names.flatMap((name) => numbersIn(game, parts, name)).reduce((a, b) => a + b, 0);
      value = Number.isFinite(sum) ? (field.type === "switch" ? sum !== 0 : sum) : undefined;
    } else value = texts.filter(Boolean).join(field.long ? "\n" : ", ");
    if (value === undefined) unfilled.push(key);
    else character.values[key] = value;
  }
  return { character, unfilled };
}

/** @type {(game: import("../core/game.js").Game, parts: import("./generated.js").Parts, name: string) => number[]} */
function numbersIn(game, parts, name) {
  const [key, column] = name.split(/\.(.*)/);
  const cells = (parts[key] ?? []).map((drawn) =>
    "total" in drawn ? drawn.total : (sourceOf(game, drawn)?.row[column] ?? 0),
  );
  return cells.map((cell) => Number(cell.op === "num" ? cell.value : cell));
}
