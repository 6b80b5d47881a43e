// The rules of mixing: what portions add up to, and which portions give an effect.

import { figure, findRow } from "rulesite/kit";
import { CONCENTRATIONS } from "../rules/index.js";

/** @import {Game, Pick, Row} from "rulesite/kit" */
/** @typedef {(Pick | null)[]} Mix A place for each portion of a dose. */

/** @param {Row | undefined} row */
export const portionOf = (row) => (row ? { id: row._id, name: row._name } : null);

/** With a place for each portion of a dose, and each ingredient under its present name. @type {(game: Game, work: {mix: Mix}) => Mix} */
export const mixOf = (game, { mix }) =>
  Array.from({ length: figure(game, "portions_per_dose") }, (_, place) => {
    const pick = mix[place] ?? null;
    return (pick && portionOf(findRow(game.tables.ingredients, pick.id))) ?? pick;
  });

/** Each ingredient once, with its row unless that is gone. @type {(game: Game, work: {mix: Mix}) => {pick: Pick, row?: Row, portions: number, concentration: string}[]} */
export function partsOf(game, work) {
  const picks = mixOf(game, work).filter((pick) => pick !== null);
  return [...new Map(picks.map((pick) => [pick.id, pick])).values()].map((pick) => {
    const portions = picks.filter(({ id }) => id === pick.id).length;
    const concentration = CONCENTRATIONS[Math.min(portions, CONCENTRATIONS.length) - 1];
    return { pick, row: findRow(game.tables.ingredients, pick.id), portions, concentration };
  });
}

/**
 * A whole dose with exactly so many portions of an ingredient, topped up with the filler. The others stay if there is room.
 * @type {(mix: Mix, pick: Pick, portions: number, filler: Pick | null) => Mix}
 */
export function withPortions(mix, pick, portions, filler) {
  const others = mix.filter((other) => other && other.id !== pick.id && other.id !== filler?.id);
  const wanted = [...(others.length + portions <= mix.length ? others : []), ...Array(portions).fill(pick)];
  return mix.map((_, place) => wanted[place] ?? filler);
}
