// `npm run search-quality` prints the figures of docs/search.md. With `-- --misses`, it lists each miss too.

import { searchData } from "./games.js";
import { askTrials, bundledGames, LISTS, listedTrials, within } from "./search-quality.js";

const asks = bundledGames().flatMap((game) => askTrials(searchData(game)));
const measures = [...LISTS.map((name) => [name, listedTrials(name)]), ["each ask, out of the index", asks]];
const percent = (share) => `${(100 * share).toFixed(1)}%`;

for (const [name, trials] of measures) {
  console.log(`${name}: ${trials.length}, first ${percent(within(trials, 1))}, in three ${percent(within(trials, 3))}`);
  if (!process.argv.includes("--misses")) continue;
  for (const { query, wanted, found } of trials.filter(({ place }) => place !== 0)) {
    console.log(`  ${query}: wanted ${wanted}; found ${found.slice(0, 3).join(", ")}`);
  }
}
