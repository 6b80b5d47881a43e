// A saved character's numbers, as the card table needs them.

import { figure, findRow, itemsOf, nameOf, readSheet } from "rulesite/kit";

/** @typedef {import("../../js/core/game.js").Game} Game */
/** @typedef {import("../../js/core/game.js").Row} Row */
/** @typedef {{id: string, name: string, value: number, trump: string | null}} Score An ability or a power. */
/** @typedef {ReturnType<typeof heroOf>} Hero */

export const BELIEF = "belief";

/** @param {string} id A row's id, whose field on the sheet has the same name. */
export const fieldKey = (id) => id.replaceAll("-", "_");

/** @type {(game: Game, reader: import("../../js/widgets/sheet/values.js").Reader) => Row | undefined} */
export const typeOf = (game, reader) => findRow(game.tables.types, reader.held("type")?.id ?? "");

/** @type {(game: Game, type: Row | undefined) => Row[]} The powers that have an intensity. */
export const powersOf = (game, type) =>
  game.tables.powers.rows.filter((row) => row.type === type?._id && row.intensity);

/**
 * @param {Game} game
 * @param {import("../../js/saves/characters.js").Character} character
 */
export function heroOf(game, character) {
  const reader = readSheet(game, game.widgets.character, character);
  /** @param {string} key */
  const number = (key) => Math.floor(reader.number(key));
  /** @type {(row: Row, suit: Row | undefined) => Score} */
  const score = (row, suit) => ({
    id: row._id,
    name: row._name,
    value: number(fieldKey(row._id)),
    trump: suit?._name ?? null,
  });
  const { abilities } = game.tables;
  const hinderances = itemsOf(character, "hinderances").flatMap(({ id }) => findRow(game.tables.hinderances, id) ?? []);
  /** @param {string} id */
  const suffers = (id) => hinderances.some((row) => row === findRow(game.tables.hinderances, id));
  const edge = number("edge");
  const handSize = number("hand_size");
  return {
    id: character.id,
    name: nameOf(character),
    edge,
    handSize,
    belief: reader.number("type.mortal") ? number(BELIEF) : undefined,
    knowledge: number("knowledge"),
    scores: [
      ...abilities.rows.map((row) => score(row, row)),
      ...powersOf(game, typeOf(game, reader)).map((row) => score(row, findRow(abilities, row.trump))),
    ],
    skills: itemsOf(character, "skills").map(
      (item) => findRow(game.tables.skills, item.id) ?? { _name: item.name, ability: null },
    ),
    hinderances,
    activeWishes: itemsOf(character, "temporary").length,
    barredWishes: itemsOf(character, "barred").map((item) => item.name),
    /** @type {import("./action.js").Quirks} */
    quirks: {
      overconfident: suffers("overconfident")
        ? {
            minimum: figure(game, "overconfident_minimum"),
            until: figure(game, "overconfident_until", { hand_size: handSize }),
          }
        : null,
      panicky: suffers("panicky") ? { maximum: figure(game, "panicky_maximum") } : null,
    },
  };
}
