// Where each word of a query occurs in a game, and how closely, from 1 for the word itself down.

import { SMALL_WORDS, wordsLike } from "./english.js";
import { distance, sound, UNSPACED } from "./words.js";

/** @typedef {import("./catalogue.js").Catalogue} Catalogue */
/** @typedef {import("./lines.js").Lines} Lines */

/**
 * @typedef {object} Match
 * @property {string} word
 * @property {Map<string, number>} forms The game's words that it may mean, with the closeness of each.
 * @property {Map<number, number>} labels The closeness of each label that holds one.
 * @property {Map<number, number>} places
 * @property {Map<number, number>} texts Repeats add a little.
 */

const CLOSENESS = {
  stem: 0.92,
  begun: 0.7,
  alike: 0.62,
  inside: 0.45,
  slip: 0.82,
  slips: 0.62,
  real: 0.6,
  kin: 0.55,
  repeat: 0.12,
};
/** Words that begin with this many of the same letters are akin, as proficient and proficiency are. */
const KIN = 6;

/**
 * The query's words, joined or split where the game spells them so: "back pack", "dualwield".
 * @param {Catalogue} catalogue
 * @param {string[]} typed
 */
function respace({ labels, stem }, typed) {
  const words = [];
  const begins = (/** @type {string} */ letters) => labels.text.includes(` ${letters}`);
  for (let at = 0; at < typed.length; at++) {
    const [word, next] = [typed[at], typed[at + 1]];
    const small = SMALL_WORDS.has(word) || (SMALL_WORDS.has(next) && typed.length > 2);
    const joins = next && !small && begins(word + next) && !begins(`${word} ${next}`);
    if (joins) words.push(word + typed[++at]);
    else words.push(...((begins(stem(word)) ? undefined : unjoin(labels, word)) ?? [word]));
  }
  return words;
}

/**
 * The words of a label that were typed with no spaces between them.
 * @param {Lines} labels
 * @param {string} word
 */
function unjoin(labels, word) {
  if (word.length < 5 || word.length > 40) return undefined;
  // Folded words hold only letters and digits, so they are safe in a pattern.
  const pieces = new RegExp(` ${[...word].join(" *")}`).exec(labels.text)?.[0].trim().split(/ +/);
  return pieces && pieces[pieces.length - 1].length > 1 ? pieces : undefined;
}

/** @type {WeakMap<Catalogue, Match[]>} The finished words of the last query, which the next key leaves as they are. */
const finished = new WeakMap();

/**
 * @param {Catalogue} catalogue
 * @param {string[]} typed
 */
export function matchWords(catalogue, typed) {
  const matches = respace(catalogue, typed).map((word, at, words) => {
    if (at === words.length - 1) return matchWord(catalogue, word, true);
    return finished.get(catalogue)?.find((match) => match.word === word) ?? matchWord(catalogue, word, false);
  });
  finished.set(catalogue, matches.slice(0, -1));
  return matches;
}

/**
 * @param {Catalogue} catalogue
 * @param {string} word
 * @param {boolean} last Whether the reader may still be typing it.
 * @returns {Match}
 */
function matchWord(catalogue, word, last) {
  /** @type {Match} */
  const match = { word, forms: new Map(), labels: new Map(), places: new Map(), texts: new Map() };
  const { stem } = catalogue;
  const small = SMALL_WORDS.has(word);
  const root = small ? word : stem(word);
  const inside = UNSPACED.test(word) || (word.length > 3 && !small);

  /** @param {string} found */
  function closeness(found) {
    if (found === word) return 1;
    if (!small && stem(found) === root) return CLOSENESS.stem;
    if (found.startsWith(word) && (last || inside)) {
      return (CLOSENESS.begun + (0.1 * word.length) / found.length) * (last ? 1 : 0.8);
    }
    if (root.length > KIN && found.startsWith(root.slice(0, KIN))) return CLOSENESS.kin;
    return inside && found.includes(word) ? CLOSENESS.inside : 0;
  }

  // Nearly every text has a word that starts with any one letter.
  const skim = small || (word.length < 2 && !inside);
  const start = root.slice(0, KIN);
  collect(catalogue, match, inside ? start : ` ${start}`, closeness, skim ? ` ${word} ` : undefined);
  if (small) return match;
  const known = match.forms.has(word);
  const others = new Map((catalogue.english ? wordsLike(word) : []).map((other) => [other, CLOSENESS.alike]));
  if (!known || !match.labels.size) {
    // A word that is the start of a name, or that the rules use, is less likely to be a slip.
    const meant = known || (last && catalogue.labels.text.includes(` ${word}`));
    const unseen = !match.forms.size;
    let near = nearWords(catalogue.labels.vocabulary(""), word, last && unseen, stem);
    if (unseen && !near.length) near = nearWords(catalogue.texts.vocabulary(word[0]), word, last, stem);
    for (const [other, value] of near) others.set(other, meant ? value * CLOSENESS.real : value);
  }
  for (const [other, value] of others) {
    const base = stem(other);
    const rate = (/** @type {string} */ found) => (found === other ? value : stem(found) === base ? value * 0.95 : 0);
    if (base !== root) collect(catalogue, match, ` ${base}`, rate);
  }
  return match;
}

/**
 * Add to a match the words that hold some letters, as `rate` judges them.
 * @param {Catalogue} catalogue
 * @param {Match} match
 * @param {string} letters
 * @param {(found: string) => number} rate
 * @param {string} [inTexts] Other letters to look for in the full text.
 */
function collect(catalogue, match, letters, rate, inTexts = letters) {
  /** @type {Map<string, number>} */
  const rated = new Map();
  for (const field of /** @type {const} */ (["labels", "places", "texts"])) {
    const hits = match[field];
    catalogue[field].scan(field === "texts" ? inTexts : letters, (found, line) => {
      let value = rated.get(found);
      if (value === undefined) {
        value = rate(found);
        rated.set(found, value);
        if (value > (match.forms.get(found) ?? 0)) match.forms.set(found, value);
      }
      if (!value) return;
      const before = hits.get(line) ?? 0;
      const repeat = field === "texts" ? CLOSENESS.repeat * Math.min(before, value) : 0;
      hits.set(line, Math.min(1.4, Math.max(before, value) + repeat));
    });
  }
}

/**
 * The words that one may be a misspelling of.
 * @param {string[]} vocabulary
 * @param {string} word
 * @param {boolean} unfinished
 * @param {(word: string) => string} stem
 */
function nearWords(vocabulary, word, unfinished, stem) {
  /** @type {[string, number][]} */
  const near = [];
  if (word.length < 3 || /\d/.test(word)) return near;
  const limit = word.length < 6 ? 1 : 2;
  const [root, heard] = [stem(word), sound(word)];
  for (const other of vocabulary) {
    // Slips seldom take both of the first two letters.
    const akin = other[0] === word[0] || other[1] === word[1] || other[1] === word[0] || other[0] === word[1];
    if (!akin || other.length < 3 || other.length < word.length - 3 || SMALL_WORDS.has(other)) continue;
    const edits = distance(word, other, limit + 1);
    const sounds = edits <= limit + 1 && word.length > 3 && sound(other) === heard;
    let value = 0;
    if (edits <= limit) value = (edits === 1 ? CLOSENESS.slip : CLOSENESS.slips) + (sounds ? 0.08 : 0);
    else if (sounds || (root.length > 3 && other[0] === word[0] && distance(root, stem(other), 1) <= 1))
      value = CLOSENESS.slips;
    else if (unfinished && word.length > 4 && distance(word, other.slice(0, word.length), 1) <= 1) value = 0.55;
    if (value) near.push([other, other[0] === word[0] ? value : value * 0.85]);
  }
  return near.sort((a, b) => b[1] - a[1]).slice(0, 6);
}
