// The rules of mixing: what portions add up to, and which portions give an effect.

/** @typedef {import("../../../js/saves/characters.js").Pick} Pick */
/** @typedef {(Pick | null)[]} Mix A place for each portion of a dose. */

/** The ingredient table's columns for one, two and three portions. */
export const CONCENTRATIONS = ["light", "medium", "heavy"];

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

/** @param {string} text */
const wordsOf = (text) =>
  text
    .toLowerCase()
    .replaceAll("æ", "ae")
    .replace(/['’]/g, "")
    .match(/[\p{L}\d]+/gu) ?? [];

/** Words that start alike for this long are a weak match, as "resistance" is for "Resilience". */
const NEAR = 4;
/** Words no longer than this, such as "to", count only when there are no others. */
const SLIGHT = 2;

/**
 * The recipes whose text best matches a query, in any order and form of its words.
 * @template {{text: string}} Recipe
 * @param {Recipe[]} recipes
 * @param {string} query
 */
export function findRecipes(recipes, query) {
  const asked = wordsOf(query);
  const telling = asked.filter((word) => word.length > SLIGHT);
  const stems = (telling.length ? telling : asked).map((word) => word.replace(/(?<=...)(ing|ed|s)$/, ""));
  const scores = recipes.map(({ text }) => {
    const words = wordsOf(text);
    const tries = stems.flatMap((stem) => [stem, stem.slice(0, NEAR)]);
    return tries.filter((start) => words.some((word) => word.startsWith(start))).length;
  });
  const best = Math.max(1, ...scores);
  return recipes.filter((_, index) => scores[index] === best);
}
