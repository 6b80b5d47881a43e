// How dangerous a fight is likely to be.

import { findRow, rowAt } from "rulesite/kit";
import { numbers, standingOf } from "./character.js";

/**
 * Only those who are on their feet count. `unrated` is how many enemies have no Threat, and so are left out.
 * Content without the tables gives no estimate.
 * @param {import("rulesite/kit").Game} game
 * @param {import("./character.js").Member[]} members
 * @returns {{threat: number, strength: number, unrated: number, verdict?: import("rulesite/kit").Row} | undefined}
 */
export function estimate(game, members) {
  const { enemies, strength: strengths, danger } = game.tables;
  if (!strengths || !danger) return undefined;
  let [threat, strength, unrated] = [0, 0, 0];
  for (const { character, fighter } of members.filter((member) => standingOf(game, member) === "awake")) {
    const number = numbers(game, character);
    // What counts is the harm that can still be taken.
    if (!fighter?.enemy) strength += rowAt(strengths, number("fatigue.max") - number("fatigue"))?.strength ?? 0;
    else if (findRow(enemies, fighter.row)?.threat) threat += findRow(enemies, fighter.row)?.threat;
    else unrated++;
  }
  const verdict = threat > 0 && strength > 0 ? rowAt(danger, Math.round((100 * threat) / strength)) : undefined;
  return { threat, strength, unrated, verdict };
}
