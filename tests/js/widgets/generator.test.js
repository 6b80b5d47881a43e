// A generator's chances, counted over every way that its dice can fall.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { createDice } from "../../../overrides/js/kit/dice.js";
import { partHtml, resultHtml, wordsOf } from "../../../overrides/js/widgets/generated.js";
import { generate, heldBy, untouchedBy } from "../../../overrides/js/widgets/generating.js";
import { everyRoll } from "../support/every-roll.js";
import { playData } from "../support/games.js";

const WRITE = `
import pathlib, sys
from support.projects import Project
from support.rollers import GENERATOR_TABLES, game_files, traveller
Project(pathlib.Path(sys.argv[1])).write({"game.yml": "title: Demo"} | game_files({"g": traveller()}) | GENERATOR_TABLES)
`;
const root = mkdtempSync(join(tmpdir(), "rulesite-"));
execFileSync("python", ["-c", WRITE, root], { cwd: fileURLToPath(new URL("../../", import.meta.url)) });
const game = playData("demo", root);
rmSync(root, { recursive: true });
const traveller = game.widgets.g;

/** The odds of the last of some parts, among the rolls that end within so many draws. */
function oddsOf(keys, longest) {
  const generator = {
    ...traveller,
    text: null,
    parts: Object.fromEntries(keys.map((key) => [key, traveller.parts[key]])),
  };
  const play = (random) =>
    generate(
      game,
      generator,
      createDice(game, () => random),
    );
  return everyRoll((random) => wordsOf(partHtml(game, play(random), keys.at(-1)).join(", ")), longest);
}

test("each part has its exact odds", () => {
  assert.deepEqual(oddsOf(["calling", "name"]), { Ada: "1/4", Bo: "1/4", Cy: "1/2" });
  assert.equal(oddsOf(["calling", "coins"])[10], "1/6");
  assert.deepEqual(Object.values(oddsOf(["omens"])), Array(6).fill("1/6"));
  // A roll that is made again starts afresh, so the first, less those, has the odds of the whole.
  const kept = { calling: [{ table: "callings", row: "tinker", nested: {} }] };
  const only = {
    ...traveller,
    text: null,
    parts: { calling: traveller.parts.calling, keepsake: traveller.parts.keepsake },
  };
  const keepsake = (random) =>
    partHtml(
      game,
      generate(
        game,
        only,
        createDice(game, () => random),
        { kept },
      ),
      "keepsake",
    )[0];
  assert.deepEqual(everyRoll(keepsake, 2), { "a rivet": "1/3", "a spout": "2/3" });
});

test("a roll that keeps nesting stops, and logs each step", () => {
  const entries = [];
  const generator = {
    ...traveller,
    text: null,
    parts: { metal: { ...traveller.parts.omens, table: "metals", count: null } },
  };
  const parts = generate(
    game,
    generator,
    createDice(game, () => (sides) => sides - 1, { entries }),
  );
  assert.equal(entries.length, 1000);
  assert.match(wordsOf(resultHtml(game, generator, parts)), /^Metal: Metals on Metals on /);
});

test("locks and rerolls follow what each part reads", () => {
  assert.deepEqual(heldBy(traveller, ["name"]).filter(Boolean), ["name", "calling"]);
  assert.deepEqual(untouchedBy(traveller, "calling", ["coins"]), ["_text", "omens", "coins"]);
});

test("a result from elsewhere brings no markup", () => {
  const row = { table: "callings", row: "tinker", column: "_url", nested: {} };
  const parts = {
    name: [
      { table: "<i>", row: "<i>", nested: {} },
      { generator: "constructor", parts: {} },
    ],
    calling: [row],
  };
  assert.doesNotMatch(resultHtml(game, traveller, parts), /<i>|callings/);
});

test("Fables' encounter fits the party", () => {
  const fables = playData("fables");
  const { encounter } = fables.widgets;
  const once = { ...encounter, parts: Object.fromEntries(Object.entries(encounter.parts).slice(0, 4)) };
  const play = (random) =>
    generate(
      fables,
      once,
      createDice(fables, () => random),
    );
  const threats = Object.keys(everyRoll((random) => play(random).threat[0].total)).map(Number);
  const kept = play(() => 0);
  const twice = generate(fables, once, createDice(fables), { kept, values: { party: 2 } });
  assert.deepEqual([twice.enemy, twice.budget], [kept.enemy, [{ total: 13 }]]);
  // Four new characters have a strength of 40, and a Fair fight is at most 80% of that.
  assert.ok(threats.length > 3 && threats.every((threat) => threat > 13 && threat <= 26), `${threats}`);
});
