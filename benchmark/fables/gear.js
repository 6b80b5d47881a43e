// Compare Fables' weapons and armor by how often someone falls in seeded fights. It takes a few minutes.
//
//   node benchmark/fables/gear.js [weapons | armor]

import { findRow, newItem, pickOf } from "rulesite/kit";
import { playData } from "../../tests/js/support/games.js";
import { enemiesOf, partyOf, risk } from "./fight.js";

/** @import {Game, Row} from "rulesite/kit" */

const FIGHTS = 200;
const FOES = [["bandit", "bandit", "bandit", "bandit"], ["bandit-captain"], ["poacher", "poacher", "dire-wolf"]];
const PAIRS = [["shortsword", "mace"]];

/** @type {Game} */
const game = playData("fables");
const row = (/** @type {string} */ table, /** @type {string} */ id) => /** @type {Row} */ (findRow(game.tables[table], id));

/** The knight and the burglar, with no Abilities, and skilled with the first weapon. @type {(weapons: string[], armor: string) => void} */
function report(weapons, armor) {
  const [knight, , burglar] = partyOf(game, 3, 1);
  for (const { character } of [knight, burglar]) {
    const items = weapons.map((id) => newItem(row("weapons", id)));
    Object.assign(character.values, { weapons: items, weapon_skills: items.slice(0, 1), armor: pickOf(row("armor", armor)) });
    character.extra.abilities = [];
  }
  const risks = FOES.map((ids) => risk(game, [knight, burglar], enemiesOf(ids.map((id) => row("enemies", id))), FIGHTS));
  const shares = [...risks, risks.reduce((sum, one) => sum + one) / risks.length];
  console.log(`${weapons.join(" and ")} in ${armor}`.padEnd(32), ...shares.map((one) => `${Math.round(100 * one)}%`.padStart(5)));
}

const ids = (/** @type {string} */ table) => game.tables[table].rows.map(({ _id }) => _id);
console.log("Someone fell against: four Bandits, a Captain, two Poachers and a wolf, and on average");
if (process.argv[2] !== "armor") for (const weapons of [...ids("weapons").map((id) => [id]), ...PAIRS]) report(weapons, "leather");
if (process.argv[2] !== "weapons") for (const armor of ids("armor")) report(["sword"], armor);
