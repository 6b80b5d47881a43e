// A fight or task, as it is stored.

import { areTexts, isCount, parseDice, rosterFormat, without } from "rulesite/kit";
import { journalFormat } from "../group/journal.js";

/** @typedef {import("../../../js/saves/characters.js").Character} Character */

/**
 * @typedef {object} Fighter
 * @property {string} key For a saved character, its id.
 * @property {string} name Stands in if a saved character is deleted.
 * @property {boolean} enemy
 * @property {Character | null} character Null for a saved one. Anyone else is kept here, in the same shape.
 * @property {string} row The row of the enemies table that it came from, or "".
 * @property {number} initiative An enemy's.
 * @property {number} zone
 * @property {number} actions How many tokens it has taken this Round.
 * @property {number} bonus Extra tokens for a task's next shuffle.
 * @property {number} lastBonus
 * @property {boolean} waiting It came in mid-Round, and has no tokens yet.
 * @property {boolean} out Marked so by the Guide.
 */

/** @typedef {{name: string, dice: string}} Blow */

/**
 * An attack that has hit, and waits for the target's Dodge or for its damage.
 * @typedef {object} Hit
 * @property {string} by
 * @property {string} target
 * @property {Blow[] | null} blows Null if the player rolls the damage.
 * @property {boolean} ignoreArmor
 * @property {boolean} dodge Whether the target has yet to answer.
 */

/**
 * @typedef {object} Fight
 * @property {boolean} isTask
 * @property {Fighter[]} fighters
 * @property {number | null} cap
 * @property {number} round 0 before the first shuffle.
 * @property {{id: string, count: number}[]} stack As it was shuffled. Empty between Rounds.
 * @property {string[]} drawn
 * @property {{token: string, actor: string, done: boolean} | null} turn
 * @property {Hit | null} hit
 * @property {Record<"tokens" | "target" | "rounds" | "progress" | "setbacks", number>} task 0 sets no target or limit.
 */

/** @typedef {import("../group/journal.js").World<Fight>} World */
/** @typedef {import("../group/tool.js").Tool<Fight>} Tool */

/** @returns {Fight} */
export const emptyFight = () => ({
  isTask: false,
  fighters: [],
  cap: null,
  round: 0,
  stack: [],
  drawn: [],
  turn: null,
  hit: null,
  task: { tokens: 0, target: 0, rounds: 0, progress: 0, setbacks: 0 },
});

/** @param {unknown[]} values */
const areSwitches = (...values) => values.every((value) => typeof value === "boolean");

/** @param {Fighter} fighter */
const isFighter = ({ key, name, row, enemy, waiting, out, character, initiative, zone, actions, bonus, lastBonus }) =>
  areTexts([key, name, row]) &&
  areSwitches(enemy, waiting, out) &&
  [initiative, zone, actions, bonus, lastBonus].every(isCount) &&
  (character === null || rosterFormat("fables").valid({ characters: [character], deleted: [] }));

/** @param {Hit} hit */
const isHit = ({ by, target, blows, ignoreArmor, dodge }) =>
  areTexts([by, target]) &&
  areSwitches(ignoreArmor, dodge) &&
  (blows === null || blows.every(({ name, dice }) => areTexts([name, dice]) && parseDice(dice)));

/** @param {Fight} fight */
const isFight = ({ isTask, fighters, cap, round, stack, drawn, turn, hit, task }) =>
  areSwitches(isTask) &&
  fighters.every(isFighter) &&
  [cap ?? 0, round, task.tokens, task.target, task.rounds, task.progress, task.setbacks].every(isCount) &&
  stack.every(({ id, count }) => areTexts([id]) && isCount(count)) &&
  areTexts(drawn) &&
  Boolean(without(stack, drawn)) &&
  (turn === null || (areTexts([turn.token, turn.actor]) && areSwitches(turn.done))) &&
  (hit === null || isHit(hit));

export const fightFormat = journalFormat("fables/fight", "fight", emptyFight, isFight);
