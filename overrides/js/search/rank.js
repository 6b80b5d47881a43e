// Which entries answer a query, best first. A name beats an alias, which beats an ask, which beats the text.

import { SMALL_WORDS } from "./english.js";
import { matchWords } from "./match.js";
import { distance, fold, split } from "./words.js";

/** @typedef {import("./catalogue.js").Catalogue} Catalogue */
/** @typedef {import("./catalogue.js").Entry} Entry */
/** @typedef {import("./match.js").Match} Match */

/**
 * @typedef {object} Result
 * @property {Entry} entry
 * @property {import("./catalogue.js").Group} group
 * @property {string} url
 * @property {number} score
 * @property {Set<string>} sought The game's words that the query was taken to mean, less the small ones.
 */

const ROLE = { name: 1, alias: 0.93, ask: 0.91 };
const KIND = { term: 1, termRow: 0.98, page: 0.95, section: 0.9, row: 0.89, table: 0.9, widget: 0.84, ruling: 0.8 };
const UNNAMED = 0.85;
const IN_PLACE = 0.5;
const IN_TEXT = 0.7;
const SMALL_WEIGHT = 0.25;
const MOST_WORDS = 16;
/** Entries that get the full scoring, chosen by the cheap part of it. */
const SHORTLIST = 300;
/** Below this score, a result is noise unless nothing much better was found. */
const FAINT = 0.33;

/**
 * @param {Catalogue} catalogue
 * @param {string} query
 * @param {(entry: Entry) => boolean} [allowed]
 * @returns {Result[]}
 */
export function rank(catalogue, query, allowed = () => true) {
  const matches = matchWords(catalogue, split(fold(query)).slice(0, MOST_WORDS));
  const telling = matches.filter((match) => !SMALL_WORDS.has(match.word));
  const weights = weigh(catalogue, matches);
  const sought = new Set((telling.length ? telling : matches).flatMap((match) => [...match.forms.keys()]));
  const shortlist = candidates(catalogue, matches, weights, telling.length ? telling : matches)
    .filter(({ place }) => allowed(catalogue.entries[place]))
    .sort((a, b) => b.rough - a.rough)
    .slice(0, SHORTLIST);
  const results = shortlist.map(({ place, covered, labels }) => {
    const [entry, group] = [catalogue.entries[place], catalogue.groups[catalogue.groupOf[place]]];
    const fits = labels.map((label) => labelFit(catalogue, label, matches, weights));
    const [fit = 0, nextFit = 0] = fits.sort((a, b) => b - a);
    // A second label that fits makes up a part of what the first lacks.
    const labelled = fit + 0.4 * nextFit * Math.max(0, 1 - fit);
    const literal = entry.title.toLowerCase() === query.trim().toLowerCase() ? 0.1 : 0;
    const standing = KIND[group.kind] * (entry.unnamed ? UNNAMED : 1) + 0.008 * Math.log1p(entry.uses ?? 0);
    const score = (covered + labelled + literal) * standing;
    return { entry, group, url: group.url + (entry.url ?? ""), score, sought };
  });
  results.sort((a, b) => b.score - a.score);
  return withoutRepeats(results.filter((result) => result.score >= Math.min(FAINT, results[0].score / 2)));
}

/**
 * Each word's share of the query. Rare words tell most.
 * @param {Catalogue} catalogue
 * @param {Match[]} matches
 */
function weigh({ entries }, matches) {
  const weights = matches.map(({ word, labels, texts }) => {
    if (SMALL_WORDS.has(word)) return SMALL_WEIGHT;
    let found = 0;
    for (const closeness of texts.values()) found += Math.min(1, closeness) ** 3;
    return labels.size || texts.size ? 1 + Math.log(1 + entries.length / (found + 8)) : 1;
  });
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}

/**
 * The entries that hold any of the `needed` words, with how much of the query each covers in all its parts together.
 * @param {Catalogue} catalogue
 * @param {Match[]} matches
 * @param {number[]} weights
 * @param {Match[]} needed
 */
function candidates(catalogue, matches, weights, needed) {
  const { owners, roles, groupOf, labels, texts } = catalogue;
  /** @type {Map<number, number[]>} */
  const found = new Map();
  for (const match of needed) {
    for (const place of match.texts.keys()) if (!found.has(place)) found.set(place, []);
    for (const label of match.labels.keys()) {
      const own = found.get(owners[label]) ?? [];
      if (!own.includes(label)) own.push(label);
      found.set(owners[label], own);
    }
  }
  return Array.from(found, ([place, own]) => {
    const brevity = 0.75 + 0.25 / (1 + texts.length(place) / 400);
    let covered = 0;
    matches.forEach((match, at) => {
      const inText = IN_TEXT * brevity * (match.texts.get(place) ?? 0);
      let best = Math.max(inText, IN_PLACE * (match.places.get(groupOf[place]) ?? 0));
      for (const label of own) best = Math.max(best, ROLE[roles[label]] * (match.labels.get(label) ?? 0));
      covered += weights[at] * (best + 0.1 * inText);
    });
    const shortest = Math.min(...own.map((label) => labels.length(label)));
    return { place, covered, labels: own, rough: covered + 2 / (4 + shortest) };
  });
}

/**
 * How nearly one name, alias or ask is the query: how much of the query it holds, and how little else.
 * @param {Catalogue} catalogue
 * @param {number} label
 * @param {Match[]} matches
 * @param {number[]} weights
 */
function labelFit({ labels, roles }, label, matches, weights) {
  const words = labels.words(label);
  const ofQuery = matches.reduce((sum, match, at) => sum + weights[at] * (match.labels.get(label) ?? 0), 0);
  let [held, size] = [0, 0];
  for (const word of words) {
    const weight = SMALL_WORDS.has(word) ? SMALL_WEIGHT : 1;
    size += weight;
    held += weight * Math.max(...matches.map((match) => Math.sqrt(match.forms.get(word) ?? 0)));
  }
  const begins = matches.every((match, at) => match.forms.has(words[at]));
  // A guess at an unfinished or misspelt word is more likely to be right about a name.
  const trust = ROLE[roles[label]] * (roles[label] === "name" ? 1 : (held / size) ** 0.5);
  return trust * ofQuery * (0.3 + 0.7 * (held / size) + (begins ? 0.12 : 0));
}

/**
 * A term leads to its section, so the two are one answer, and only the better is offered.
 * @param {Result[]} results
 */
function withoutRepeats(results) {
  /** @type {Map<string, Result>} */
  const first = new Map();
  return results.filter((result) => {
    const earlier = first.get(result.url);
    if (!earlier) first.set(result.url, result);
    return !earlier || result.group.kind === "term";
  });
}

/**
 * The names that look most like a query that found nothing.
 * @param {Catalogue} catalogue
 * @param {string} query
 * @param {(entry: Entry) => boolean} allowed
 */
export function nearNames({ groups }, query, allowed) {
  const typed = fold(query).trim().slice(0, 24);
  const entries = groups.filter(({ kind }) => /term|page/.test(kind)).flatMap((group) => group.entries.filter(allowed));
  return entries.map(({ title }) => {
    const name = fold(title);
    const longest = Math.max(typed.length, name.length);
    return { title, gap: distance(typed, name, longest) / longest };
  });
}
