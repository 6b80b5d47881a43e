// Narrowing a list as the reader types, with the aliases, endings and slips that search forgives.

import { Catalogue } from "./catalogue.js";
import { SMALL_WORDS } from "./english.js";
import { matchWords } from "./match.js";
import { fold, queryWords, split } from "./words.js";

/** @typedef {{title: string, aliases: string[], text: string}} Item */

/**
 * A function from a query to the places of the items that hold all its words. Near words count only when nothing
 * holds the words as typed.
 * @param {Item[]} items
 * @param {boolean} namesFirst Whether a match in a name or alias puts matches in the text aside.
 * @returns {(query: string) => Set<number>}
 */
export function filterOf(items, namesFirst) {
  const names = items.map(({ title, aliases }) => fold([title, ...aliases].join(" ")));
  const wholes = items.map(({ text }, place) => `${names[place]} ${fold(text)}`);
  const places = [...items.keys()];
  /** @type {Catalogue | undefined} */
  let catalogue;

  /** @param {string[]} words */
  function near(words) {
    catalogue ??= new Catalogue({ title: "", groups: [{ kind: "row", title: "", url: "", entries: items }] });
    const { owners } = catalogue;
    const matches = matchWords(catalogue, words).filter(({ word }) => !SMALL_WORDS.has(word));
    const named = matches.map(({ labels }) => new Set([...labels.keys()].map((label) => owners[label])));
    const byName = places.filter((place) => named.every((found) => found.has(place)));
    if (!matches.length || (namesFirst && byName.length)) return matches.length ? byName : [];
    return places.filter((place) => matches.every(({ texts }, at) => named[at].has(place) || texts.has(place)));
  }

  return (query) => {
    const words = split(fold(query));
    for (const texts of namesFirst ? [names, wholes] : [wholes]) {
      const found = places.filter((place) => words.every((word) => texts[place].includes(word)));
      if (found.length) return new Set(found);
    }
    return new Set(near(queryWords(query)));
  };
}
