// Who joins a fight, and who is looking at it.

import { Refusal } from "../state/slots.js";
import { h } from "../ui/dom.js";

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

/** What a link asks for, which is taken out of the address so that a reload does not ask again. @param {string} name */
export function takeFromAddress(name) {
  const address = new URL(location.href);
  const value = address.searchParams.get(name);
  address.searchParams.delete(name);
  if (value !== null) history.replaceState(history.state, "", address);
  return value;
}

export const isPlayersView = () => new URLSearchParams(location.search).get("view") === "players";

export const playersLink = () =>
  h("a", { class: "rs-button", href: "?view=players", target: "_blank" }, "Open the players' view");
