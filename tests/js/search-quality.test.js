// Search does as well on the bundled games as docs/search.md says, to within what one edit of a rule can move.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { searchData } from "./support/games.js";
import { askTrials, bundledGames, LISTS, listedTrials, within } from "./support/search-quality.js";

const manual = readFileSync(new URL("../../docs/search.md", import.meta.url), "utf8").split("\n");

function holdTo(label, trials) {
  const claims = manual.find((line) => line.startsWith(`| ${label}`)).match(/\d+(?=%)/g);
  const slack = Math.max(0.015, 1.5 / trials.length);
  for (const [at, count] of [1, 3].entries()) {
    const share = within(trials, count);
    assert.ok(share >= claims[at] / 100 - slack, `${share} are in the first ${count}: see npm run search-quality`);
  }
}

const slow = { skip: Boolean(process.env.QUICK) && "too slow for make quick" };

for (const name of LISTS) test(`the queries of ${name}`, slow, () => holdTo(`\`${name}.tsv\``, listedTrials(name)));

test("each ask, once it is out of the index", slow, () => {
  holdTo(
    "Each ask",
    bundledGames().flatMap((game) => askTrials(searchData(game))),
  );
});
