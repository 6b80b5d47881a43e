// Which entries answer a query, best first. A name beats an alias, which beats an ask, which beats the text.

import { SMALL_WORDS } from "./english.js";
import { matchWords } from "./match.js";
import { ASKING, NAMING } from "./weights.js";
import { distance, fold, queryWords } from "./words.js";

/** @typedef {import("./catalogue.js").Catalogue} Catalogue */
/** @typedef {import("./catalogue.js").Entry} Entry */
/** @typedef {import("./match.js").Match} Match */
/** @typedef {import("./weights.js").Weights} Weights */

/**
 * @typedef {object} Result
 * @property {Entry} entry
 * @property {import("./catalogue.js").Group} group
 * @property {string} url
 * @property {number} score
 * @property {Set<string>} sought The game's words that the query was taken to mean, less the small ones.
 */

const UNNAMED = 0.85;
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
  const matches = matchWords(catalogue, queryWords(query).slice(0, MOST_WORDS));
  const telling = matches.filter((match) => !SMALL_WORDS.has(match.word));
  const by = matches.length > 2 && telling.length < matches.length ? ASKING : NAMING;
  const weights = weigh(catalogue, matches, by);
  const sought = new Set((telling.length ? telling : matches).flatMap((match) => [...match.forms.keys()]));
  const shortlist = candidates(catalogue, matches, weights, telling.length ? telling : matches, by)
    .filter(({ place }) => allowed(catalogue.entries[place]))
    .sort((a, b) => b.rough - a.rough)
    .slice(0, SHORTLIST);
  const results = shortlist.map(({ place, covered, labels }) => {
    const [entry, group] = [catalogue.entries[place], catalogue.groups[catalogue.groupOf[place]]];
    const fits = labels.map((label) => labelFit(catalogue, label, matches, weights, by));
    const [fit = 0, nextFit = 0] = fits.sort((a, b) => b - a);
    // A second label that fits makes up a part of what the first lacks.
    const labelled = fit + by.nextLabel * nextFit * Math.max(0, 1 - fit);
    const literal = entry.title.toLowerCase() === query.trim().toLowerCase() ? 0.1 : 0;
    const standing = by[group.kind] * (entry.unnamed ? UNNAMED : 1) + by.uses * Math.log1p(entry.uses ?? 0);
    const score =
      (covered +
        by.label * labelled +
        (by.phrase && by.phrase * phrased(catalogue, place, labels, matches)) +
        literal) *
      standing;
    return { entry, group, url: group.url + (entry.url ?? ""), score, sought };
  });
  results.sort((a, b) => b.score - a.score);
  return withoutRepeats(results.filter((result) => result.score >= Math.min(FAINT, results[0].score / 2)));
}

/**
 * Each word's share of the query. Rare words tell most.
 * @param {Catalogue} catalogue
 * @param {Match[]} matches
 * @param {Weights} by
 */
function weigh({ entries }, matches, by) {
  const weights = matches.map(({ word, labels, texts }) => {
    if (SMALL_WORDS.has(word)) return by.smallWord;
    let found = 0;
    for (const closeness of texts.values()) found += Math.min(1, closeness) ** 3;
    return labels.size || texts.size ? 1 + by.rarity * Math.log(1 + entries.length / (found + 8)) : 1;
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
 * @param {Weights} by
 */
function candidates(catalogue, matches, weights, needed, by) {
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
  const inRules = matches.map((match) => inFullRules(catalogue, match, by));
  for (const match of needed) {
    for (const place of inRules[matches.indexOf(match)].keys()) if (!found.has(place)) found.set(place, []);
  }
  return Array.from(found, ([place, own]) => {
    const brevity = by.longText + (1 - by.longText) / (1 + texts.length(place) / 400);
    let covered = 0;
    matches.forEach((match, at) => {
      const inText = by.text * brevity * (match.texts.get(place) ?? 0);
      let best = Math.max(inText, by.place * (match.places.get(groupOf[place]) ?? 0), inRules[at].get(place) ?? 0);
      for (const label of own) best = Math.max(best, by[roles[label]] * (match.labels.get(label) ?? 0));
      covered += weights[at] * (best + by.twice * inText);
    });
    const shortest = Math.min(...own.map((label) => labels.length(label)));
    return { place, covered, labels: own, rough: covered + 2 / (4 + shortest) };
  });
}

/**
 * How closely a word is found in the page or section that each term leads to.
 * @param {Catalogue} catalogue
 * @param {Match} match
 * @param {Weights} by
 */
function inFullRules({ termsOf, owners }, { texts, labels }, by) {
  /** @type {Map<number, number>} */
  const found = new Map();
  /** @type {(rule: number, closeness: number) => void} */
  const note = (rule, closeness) => {
    for (const term of termsOf.get(rule) ?? []) found.set(term, Math.max(found.get(term) ?? 0, closeness));
  };
  if (by.ruleText) for (const [rule, closeness] of texts) note(rule, by.ruleText * closeness);
  if (by.ruleName) for (const [label, closeness] of labels) note(owners[label], by.ruleName * closeness);
  return found;
}

/**
 * The share of the query's neighbouring words that are neighbours in an entry too.
 * @param {Catalogue} catalogue
 * @param {number} place
 * @param {number[]} own Its labels that hold any of the words.
 * @param {Match[]} matches
 */
function phrased({ labels, texts }, place, own, matches) {
  const text = ` ${[...own.map((label) => labels.words(label)), texts.words(place)].flat().join(" ")} `;
  const pairs = matches.slice(1).filter(({ word }, at) => text.includes(` ${matches[at].word} ${word}`));
  return pairs.length / matches.length;
}

/**
 * How nearly one name, alias or ask is the query: how much of the query it holds, and how little else.
 * @param {Catalogue} catalogue
 * @param {number} label
 * @param {Match[]} matches
 * @param {number[]} weights
 * @param {Weights} by
 */
function labelFit({ labels, roles }, label, matches, weights, by) {
  const words = labels.words(label);
  const ofQuery = matches.reduce((sum, match, at) => sum + weights[at] * (match.labels.get(label) ?? 0), 0);
  let [held, size] = [0, 0];
  for (const word of words) {
    const weight = SMALL_WORDS.has(word) ? by.smallWord : 1;
    size += weight;
    held += weight * Math.max(...matches.map((match) => Math.sqrt(match.forms.get(word) ?? 0)));
  }
  const begins = matches.every((match, at) => match.forms.has(words[at]));
  // A guess at an unfinished or misspelt word is more likely to be right about a name.
  const trust = by[roles[label]] * (roles[label] === "name" ? 1 : (held / size) ** 0.5);
  return (
    trust * ofQuery ** by.wholeQuery * (by.partOfLabel + (1 - by.partOfLabel) * (held / size) + (begins ? 0.12 : 0))
  );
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
