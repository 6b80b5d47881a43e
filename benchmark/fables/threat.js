// Measure the Threat of Fables' enemies and write it into their table, or try the estimate on mixed fights.
//
//   node benchmark/fables/threat.js [ENEMY_ID...]
//   node benchmark/fables/threat.js --mixed

import { readFileSync, writeFileSync } from "node:fs";
import { estimate } from "../../overrides/games/fables/rules/index.js";
import { playData } from "../../tests/js/support/games.js";
import { enemiesOf, evenNumber, partyOf, seeded, someoneFalls } from "./fight.js";

const TABLE = new URL("../../content/fables/tables/enemies.yml", import.meta.url);
const [PARTY, FIGHTS, MIXED_FIGHTS] = [4, 160, 600];

/** @type {import("rulesite/kit").Game} */
const game = playData("fables");
const { rows } = game.tables.enemies;

/** @param {import("rulesite/kit").Row} row */
function measure(row) {
  const party = partyOf(game, PARTY, row.achievement ?? 1);
  const number = evenNumber(game, party, row, FIGHTS);
  const threat = Math.max(1, Math.round((estimate(game, party)?.strength ?? 0) / number));
  const written = readFileSync(TABLE, "utf8").split(/^(?= {2}- name: )/m);
  const at = rows.indexOf(row) + 1;
  written[at] = written[at].replace(/^ {4}threat:.*\n/m, "").replace("\n", `\n    threat: ${threat}\n`);
  writeFileSync(TABLE, written.join(""));
  console.log(`${row._name}: Threat ${threat}, since ${number.toFixed(2)} make an even fight`);
}

/** Parties of 2 to 5 at any achievement, against up to three kinds of the enemies that suit them. */
function tryMixed() {
  const random = seeded(17_760_704);
  const results = new Map(game.tables.danger.rows.map((row) => [row, /** @type {boolean[]} */ ([])]));
  for (let fight = 0; fight < MIXED_FIGHTS; fight++) {
    const achievement = 1 + random(5);
    const party = partyOf(game, 2 + random(4), achievement);
    const suited = rows.filter((row) => row.threat && (row.achievement ?? 1) <= achievement);
    const kinds = [1, 2, 3].map(() => suited[random(suited.length)]);
    const budget = ((estimate(game, party)?.strength ?? 0) * (20 + random(110))) / 100;
    const chosen = [];
    while (chosen.reduce((sum, row) => sum + row.threat, 0) < budget) chosen.push(kinds[random(kinds.length)]);
    const enemies = enemiesOf(chosen);
    const verdict = estimate(game, [...party, ...enemies])?.verdict;
    if (verdict) results.get(verdict)?.push(someoneFalls(game, party, enemies, random));
  }
  for (const [row, falls] of results) console.log(`${row._name}: someone fell in ${falls.filter(Boolean).length} of ${falls.length}`);
}

const asked = process.argv.slice(2);
const unknown = asked.filter((id) => id !== "--mixed" && !rows.some((row) => row._id === id));
if (unknown.length > 0) {
  console.error(`There is no enemy with the id ${unknown.join(" or ")}.`);
  process.exitCode = 1;
} else if (asked.includes("--mixed")) tryMixed();
else for (const row of rows.filter(({ _id }) => asked.length === 0 || asked.includes(_id))) measure(row);
