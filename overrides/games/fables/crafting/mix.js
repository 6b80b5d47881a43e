// The rules of mixing: what portions add up to, and which portions give an effect.

import { CONCENTRATIONS } from "../rules/index.js";

/** @import {Pick} from "rulesite/kit" */
/** @typedef {(Pick | null)[]} Mix A place for each portion of a dose. */

/**
 * Each ingredient once, with the one concentration that its portions reach.
 * @param {Mix} mix
 * @returns {{pick: Pick, portions: number, concentration: string}[]}
 */
export function blend(mix) {
  const picks = mix.filter((pick) => pick !== null);
  return [...new Map(picks.map((pick) => [pick.id, pick])).values()].map((pick) => {
    const portions = picks.filter(({ id }) => id === pick.id).length;
    return { pick, portions, concentration: CONCENTRATIONS[Math.min(portions, CONCENTRATIONS.length) - 1] };
  });
}

/**
 * The portions that can stay when so many of an ingredient go in: all but the filler, or none if there is no room.
 * @param {Mix} mix
 * @param {Pick} pick
 * @param {number} portions
 * @param {Pick | null} filler
 * @returns {Mix}
 */
export function staying(mix, pick, portions, filler) {
  const others = mix.filter((other) => other && other.id !== pick.id && other.id !== filler?.id);
  return others.length + portions <= mix.length ? others : [];
}

/**
 * A whole dose with exactly so many portions of an ingredient, topped up with the filler.
 * @param {Mix} mix
 * @param {Pick} pick
 * @param {number} portions
 * @param {Pick | null} filler
 * @returns {Mix}
 */
export function withPortions(mix, pick, portions, filler) {
  const wanted = [...staying(mix, pick, portions, filler), ...Array(portions).fill(pick)];
  return mix.map((_, place) => wanted[place] ?? filler);
}
