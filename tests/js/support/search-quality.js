// How often search puts the right entry first: on lists of queries, and on each ask once it is out of the index.

import { readdirSync, readFileSync } from "node:fs";
import { Catalogue } from "../../../overrides/js/search/catalogue.js";
import { rank } from "../../../overrides/js/search/rank.js";
import { searchData } from "./games.js";

export const LISTS = ["search-queries", "search-queries-tuning", "search-queries-held-out"];

const CONTENT = new URL("../../../content/", import.meta.url);

/** Not the layers, which would count their bases' asks again. */
export const bundledGames = () =>
  readdirSync(CONTENT).filter((game) => !/^extends:/m.test(readFileSync(new URL(`${game}/game.yml`, CONTENT), "utf8")));

/** For each query of a list in `tests/fixtures/`, what was found and where the right entry stands, from 0. */
export function listedTrials(name) {
  const text = readFileSync(new URL(`../../fixtures/${name}.tsv`, import.meta.url), "utf8");
  const [head, ...lines] = text.trim().split("\n");
  const catalogues = {};
  return lines.map((line) => {
    const cells = line.split("\t");
    const { game, query, acceptable } = Object.fromEntries(head.split("\t").map((key, at) => [key, cells[at]]));
    catalogues[game] ??= new Catalogue(searchData(game));
    const found = rank(catalogues[game], query).map(({ entry }) => entry.title);
    return { query, wanted: acceptable, found, place: found.findIndex((each) => acceptable.split("|").includes(each)) };
  });
}

/**
 * The same for each ask of a game's search data, with that one ask taken out. The entry that had it is right, and
 * so is one of the same title or address.
 */
export function askTrials(data, every = 1) {
  const entries = data.groups.flatMap((group) => group.entries.map((entry) => ({ entry, group })));
  const cases = entries.flatMap((each) => (each.entry.asks ?? []).map((query) => ({ ...each, query })));
  return cases
    .filter((_, at) => at % every === 0)
    .map(({ entry, group, query }) => {
      const { asks, title, url = "" } = entry;
      entry.asks = asks.filter((ask) => ask !== query);
      const results = rank(new Catalogue(data), query);
      entry.asks = asks;
      const place = results.findIndex((result) => result.entry.title === title || result.url === group.url + url);
      return { query, wanted: title, found: results.map((result) => result.entry.title), place };
    });
}

/** The share of trials whose right entry is among the first `count`. */
export const within = (trials, count) =>
  trials.filter(({ place }) => place >= 0 && place < count).length / trials.length;
