// Making a character from cards: where each may go, and what they write on the sheet.

import { figure, findRow, fits, itemsOf, newItem, pickOf, sheetOf } from "rulesite/kit";
import { cardsOf, DOOM, idsOf, worth } from "./cards.js";
import { fieldKey, typeOf } from "./hero.js";

/** @import {Character, Game} from "rulesite/kit" */
/** @import {Card} from "./cards.js" */
/** @typedef {ReturnType<typeof limitsOf>} Limits */

/**
 * A card and where it is: an ability's or power's id, "edge", or "" for nowhere. A `bonus` is drawn for a hinderance.
 * @typedef {{card: Card, place: string, index: number, bonus: boolean}} Placed
 */

export const EDGE = "edge";
const CHILD_NAMES = "Posy Tam Odile Benji Marisol Kit Ada Rufus Noor Wilf".split(" ");
const FAERIE_NAMES = "Thistledown Burr Mothwing Dewberry Sorrel Glimmer Teasel Quillwort Fen Tansy".split(" ");

/** @param {object} extra After its `first` cards, a deal hides one for each hinderance until it is earned. */
export const validExtra = (extra) => fits(extra, { "deal?": { cards: ["text"], places: ["text"], first: "integer" } });

/**
 * @param {Game} game
 * @param {Character} character
 */
export const limitsOf = (game, character) => ({
  ...typeOf(game, character),
  abilities: game.tables.abilities.rows,
  buysEdge: (/** @type {Card} */ card) => card.suit !== DOOM && card.value >= figure(game, "edge_card_minimum"),
});

/** @type {(game: Game, character: Character) => Placed[]} A card on another type's power goes to this type's first. */
export function placedOf(game, character) {
  const { cards: ids = [], places = [], first = 0 } = character.extra.deal ?? {};
  const [cards, { powers }] = [cardsOf(game), typeOf(game, character)];
  return [...ids].slice(0, first + itemsOf(character, "hinderances").length).flatMap((id, index) => {
    const [card, power] = [cards.get(id), findRow(game.tables.powers, places[index])];
    const place = (power && !powers.includes(power) ? powers[0]?._id : places[index]) ?? "";
    return card ? { card, place, index, bonus: index >= first } : [];
  });
}

/** @type {(placed: Placed[], place: string, bonus?: boolean) => Card[]} */
export const cardsOn = (placed, place, bonus = false) =>
  placed.filter((one) => one.place === place && one.bonus === bonus).map((one) => one.card);

/**
 * Move a card. An ability holds one of the first cards, so any that is there takes the moved card's old place.
 * @type {(game: Game, character: Character, moved: Placed, place: string) => void}
 */
export function moveCard(game, character, moved, place) {
  const { places } = character.extra.deal;
  const there = placedOf(game, character).find((one) => !one.bonus && one.place === place);
  if (there && !moved.bonus && findRow(game.tables.abilities, place)) places[there.index] = moved.place;
  places[moved.index] = place;
}

/**
 * Each card's place in a legal first arrangement: as much Edge as can be bought, then the best cards on their own
 * suit's ability where that is free, and the lowest on the first power.
 * @type {(cards: Card[], limits: Limits) => string[]}
 */
export function suggest(cards, { abilities, powers, buysEdge }) {
  const rising = cards.toSorted((one, other) => one.value - other.value);
  const forEdge = rising.filter(buysEdge).slice(0, Math.max(0, cards.length - abilities.length));
  const best = rising.filter((card) => !forEdge.includes(card)).reverse();
  const [places, free] = [new Map(forEdge.map((card) => [card, EDGE])), new Set(abilities)];
  for (const matching of [true, false]) {
    for (const card of best.slice(0, abilities.length).filter((one) => !places.has(one))) {
      const ability = [...free].find((one) => !matching || one._name === card.suit);
      if (ability && free.delete(ability)) places.set(card, ability._id);
    }
  }
  return cards.map((card) => places.get(card) ?? powers[0]?._id ?? "");
}

/** @type {(game: Game, character: Character, dice: import("rulesite/kit").Dice) => void} */
export function deal(game, character, { shuffle }) {
  const first = figure(game, "creation_cards");
  const cards = shuffle([...cardsOf(game).values()]).slice(0, first + figure(game, "hinderance_limit"));
  const places = suggest(cards.slice(0, first), limitsOf(game, character));
  character.extra = { deal: { first, cards: idsOf(cards), places: cards.map((_, at) => places[at] ?? "") } };
  for (const key of ["skills", "belief_lost"]) delete character.values[key];
}

/** @type {(game: Game, character: Character) => void} Write what the cards give into the sheet's fields. */
export function applyCards(game, character) {
  if (!character.extra.deal || !validExtra(character.extra)) return;
  const { values } = character;
  const [placed, { type, abilities, powers, buysEdge }] = [placedOf(game, character), limitsOf(game, character)];
  values.edge_cards = cardsOn(placed, EDGE).filter(buysEdge).length;
  for (const row of [...abilities, ...powers]) {
    const base = worth(cardsOn(placed, row._id));
    const bonus = worth(cardsOn(placed, row._id, true).filter((card) => card.aura === "positive"));
    const room = powers.includes(row) ? bonus : figure(game, "ability_ceiling") - base - (type[row._id] ?? 0);
    values[`${fieldKey(row._id)}_cards`] = base + Math.max(0, Math.min(bonus, room));
  }
  for (const { _id, _name } of abilities) {
    const suit = cardsOn(placed, _id)[0]?.suit;
    const kind = suit === DOOM ? DOOM : suit === _name ? "Its own suit" : "Another ability's suit";
    const code = suit && game.tables.codes.rows.find((row) => row.card === kind);
    if (code) values[`${_id}_code`] = pickOf(code);
    else delete values[`${_id}_code`];
  }
}

/** @type {(game: Game, character: Character, dice: import("rulesite/kit").Dice) => void} Make a whole, legal one. */
export function makeRandom(game, character, dice) {
  const { shuffle } = dice;
  const [type] = shuffle(game.tables.types.rows);
  Object.assign(character.values, { name: shuffle(type.mortal ? CHILD_NAMES : FAERIE_NAMES)[0], type: pickOf(type) });
  deal(game, character, dice);
  applyCards(game, character);
  const { number } = sheetOf(game).read(character);
  character.values.skills = game.tables.abilities.rows.flatMap(({ _id }) => {
    const offered = shuffle(game.tables.skills.rows.filter((skill) => skill.ability === _id));
    return offered.slice(0, number(`${_id}_code.skills`)).map(newItem);
  });
  character.made = true;
}
