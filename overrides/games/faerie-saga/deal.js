// The cards that a character is made from, kept with the character, and what they write on its sheet.

import { areTexts, figure, findRow, isRecord, itemsOf, newItem, pickOf, readSheet, shuffle } from "rulesite/kit";
import { cardsOf } from "./cards.js";
import { cardsOn, codeOf, suggest, tally } from "./creation.js";
import { fieldKey, powersOf, typeOf } from "./hero.js";

/** @typedef {import("../../js/core/game.js").Game} Game */
/** @typedef {import("../../js/saves/characters.js").Character} Character */

/**
 * `extra.deal`. Each hinderance's card is dealt at the start, after the others, and stays hidden until it is earned.
 * @typedef {{cards: string[], places: string[], first: number}} Deal
 */

const CHILD_NAMES = ["Posy", "Tam", "Odile", "Benji", "Marisol", "Kit", "Ada", "Rufus", "Noor", "Wilf"];
const FAERIE_NAMES = [
  "Thistledown",
  "Burr",
  "Mothwing",
  "Dewberry",
  "Sorrel",
  "Glimmer",
  "Teasel",
  "Quillwort",
  "Fen",
  "Tansy",
];

/** @param {Record<string, any>} extra */
export const validExtra = ({ deal }) =>
  deal === undefined ||
  (isRecord(deal) && areTexts(deal.cards) && areTexts(deal.places) && Number.isInteger(deal.first));

/** @type {(game: Game, character: Character) => import("./creation.js").Limits} */
export function limitsOf(game, character) {
  const type = typeOf(game, readSheet(game, game.widgets.character, character)) ?? game.tables.types.rows[0];
  return {
    type,
    abilities: game.tables.abilities.rows,
    powers: powersOf(game, type),
    codes: game.tables.codes.rows,
    edgeMinimum: figure(game, "edge_card_minimum"),
    ceiling: figure(game, "ability_ceiling"),
  };
}

/**
 * The cards that are face up. A card on another type's power is moved to this type's first.
 * @type {(game: Game, character: Character) => (import("./creation.js").Placed & {index: number})[]}
 */
export function placedOf(game, character) {
  const { cards: ids = [], places = [], first = 0 } = /** @type {Partial<Deal>} */ (character.extra.deal ?? {});
  const [cards, { powers }] = [cardsOf(game), limitsOf(game, character)];
  return ids.slice(0, first + itemsOf(character, "hinderances").length).flatMap((id, index) => {
    const [card, power] = [cards.get(id), findRow(game.tables.powers, places[index])];
    const place = (power && !powers.includes(power) ? powers[0]?._id : places[index]) ?? "";
    return card ? { card, place, index, bonus: index >= first } : [];
  });
}

/** @type {(game: Game, character: Character) => void} */
export function deal(game, character) {
  const first = figure(game, "creation_cards");
  const cards = shuffle([...cardsOf(game).values()]).slice(0, first + figure(game, "hinderance_limit"));
  const places = suggest(cards.slice(0, first), limitsOf(game, character));
  character.extra = {
    deal: { first, cards: cards.map(({ id }) => id), places: cards.map((_, at) => places[at] ?? "") },
  };
  delete character.values.skills;
}

/**
 * Write what the cards give into the sheet's fields.
 * @type {(game: Game, character: Character) => void}
 */
export function settle(game, character) {
  if (!character.extra.deal || !validExtra(character.extra)) return;
  const { values } = character;
  const [placed, limits] = [placedOf(game, character), limitsOf(game, character)];
  for (const [place, sum] of Object.entries(tally(placed, limits))) values[`${fieldKey(place)}_cards`] = sum;
  for (const ability of limits.abilities) {
    const [card] = cardsOn(placed, ability._id, false);
    const code = card && codeOf(card, ability, limits);
    if (code) values[`${ability._id}_code`] = pickOf(code);
    else delete values[`${ability._id}_code`];
  }
}

/**
 * Make a whole, legal character.
 * @type {(game: Game, character: Character) => void}
 */
export function makeRandom(game, character) {
  const [type] = shuffle(game.tables.types.rows);
  const [name] = shuffle(type.mortal ? CHILD_NAMES : FAERIE_NAMES);
  Object.assign(character.values, { name, type: pickOf(type) });
  deal(game, character);
  settle(game, character);
  const reader = readSheet(game, game.widgets.character, character);
  character.values.skills = game.tables.abilities.rows.flatMap(({ _id }) => {
    const offered = game.tables.skills.rows.filter((skill) => skill.ability === _id);
    return shuffle(offered)
      .slice(0, reader.number(`${_id}_code.skills`))
      .map(newItem);
  });
  character.made = true;
}
