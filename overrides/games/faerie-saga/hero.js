// A saved character's numbers, as the card table needs them.

import { figure, findRow, itemsOf, nameOf, sheetOf } from "rulesite/kit";

/** @import {Character, Game} from "rulesite/kit" */
/** @typedef {ReturnType<typeof heroOf>} Hero */

export const BELIEF = "belief";

/** @param {string} id A row's id, whose field on the sheet has the same name. */
export const fieldKey = (id) => id.replaceAll("-", "_");

/** @type {(game: Game, character: Character) => Record<"type", any> & {powers: import("rulesite/kit").Row[]}} */
export function typeOf(game, character) {
  const { types, powers } = game.tables;
  const type = findRow(types, sheetOf(game).read(character).held("type")?.id) ?? types.rows[0];
  return { type, powers: powers.rows.filter((row) => row.type === type._id && row.intensity) };
}

/**
 * @param {Game} game
 * @param {Character} character
 */
export function heroOf(game, character) {
  const reader = sheetOf(game).read(character);
  const number = (/** @type {string} */ key) => Math.floor(reader.number(fieldKey(key)));
  const { abilities, hinderances, skills } = game.tables;
  const { type, powers } = typeOf(game, character);
  const suffered = itemsOf(character, "hinderances").flatMap(({ id }) => findRow(hinderances, id) ?? []);
  const suffers = (/** @type {string} */ id) => suffered.some((row) => row === findRow(hinderances, id)) || undefined;
  const handSize = number("hand_size");
  return {
    ...{ id: character.id, name: nameOf(character), edge: number("edge"), handSize, hinderances: suffered },
    belief: type.mortal ? number(BELIEF) : undefined,
    knowledge: number("knowledge"),
    scores: [...abilities.rows, ...powers].map(({ _id, _name, trump = _id }) => ({
      ...{ id: _id, name: _name, value: number(_id) },
      trump: findRow(abilities, trump)?._name ?? null,
    })),
    skills: itemsOf(character, "skills").flatMap(({ id }) => findRow(skills, id) ?? []),
    activeWishes: itemsOf(character, "temporary").length,
    barredWishes: itemsOf(character, "barred").map((item) => item.name),
    quirks: {
      overconfident: suffers("overconfident") && {
        minimum: figure(game, "overconfident_minimum"),
        until: figure(game, "overconfident_until", { hand_size: handSize }),
      },
      panicky: suffers("panicky") && figure(game, "panicky_maximum"),
    },
  };
}
