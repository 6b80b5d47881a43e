// Who joins a fight.

import { Refusal } from "../state/slots.js";

const MAX_FIGHTERS = 60;

/**
 * The name under which someone joins: their own, or with a number if it is taken.
 * @param {string[]} taken The names of all who are in the fight.
 * @param {string} name
 * @throws {Refusal} If the fight is full.
 */
export function freeName(taken, name) {
  if (taken.length >= MAX_FIGHTERS) throw new Refusal(`A fight holds at most ${MAX_FIGHTERS} combatants.`);
  let free = name;
  for (let copy = 2; taken.includes(free); copy++) free = `${name} ${copy}`;
  return free;
}
