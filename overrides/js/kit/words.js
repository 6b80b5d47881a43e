// Matching what a player typed, as search does.

import { distance, fold, split, stem } from "../search/words.js";

/** Words that start alike for this long are a weak match, as "resistance" is for "Resilience". */
const NEAR = 4;

/** In lower case, with no accents or marks. @param {string[]} texts */
export const wordsOf = (...texts) => split(fold(texts.join(" ")));

/** How well a word is met: in some form, by its start, or with a slip. @type {(asked: string, words: string[]) => number} */
export function likeness(asked, words) {
  const root = stem(asked);
  if (words.some((word) => stem(word) === root)) return 1;
  if (root.length > 1 && words.some((word) => word.startsWith(root))) return 0.8;
  const slips = Math.min(2, Math.floor(asked.length / NEAR));
  const near = (/** @type {string} */ word) =>
    word.startsWith(asked.slice(0, NEAR)) || (word[0] === asked[0] && distance(root, stem(word), slips) <= slips);
  return asked.length >= NEAR && words.some(near) ? 0.3 : 0;
}
