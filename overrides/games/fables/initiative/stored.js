// A fight or task, as it is stored.

import { areTexts, counterOn, isCount, parseDice, preparedFormat, rosterFormat, without } from "rulesite/kit";
import { areSteps } from "../earlier-steps.js";

/**
 * @typedef {object} Fighter
 * @property {string} key For a saved character, its id.
 * @property {string} name Stands in if a saved character is deleted.
 * @property {boolean} enemy
 * @property {import("rulesite/kit").Character | null} character Null for a saved one.
 * @property {string} row The row of the enemies table that it came from, or "".
 * @property {number} initiative An enemy's.
 * @property {number} zone From 1.
 * @property {number} actions How many tokens it has taken this Round.
 * @property {number} bonus Extra tokens for the next shuffle.
 * @property {number} lastBonus
 * @property {boolean} waiting It came in mid-Round, and has no tokens yet.
 * @property {boolean} out Marked so by the Guide.
 */

/**
 * @typedef {object} Fight
 * @property {string} name
 * @property {boolean} isTask
 * @property {Fighter[]} fighters
 * @property {string[]} zones Their names. With none, there is no end to them.
 * @property {number | null} cap
 * @property {Record<"tokens" | "target" | "rounds" | "progress" | "setbacks", number>} task 0 sets no target or limit.
 * @property {number} round 0 before the first shuffle.
 * @property {{id: string, count: number}[]} stack As it was shuffled. Empty between Rounds.
 * @property {string[]} drawn
 * @property {{token: string, actor: string, done: boolean} | null} turn
 * @property {import("../rules/index.js").Action | null} pending It waits for an answer, or for the Guide to overrule a bar.
 * @property {{by: string, target: string}[]} chances The Attacks of Opportunity on offer.
 * @property {{by: string, target: string, blows: {name: string, dice: string}[] | null, ignoreArmor: boolean, dodge: boolean} | null} hit
 *   The first release's form of `pending`, which its `steps` change.
 * @property {import("../earlier-steps.js").Step[]} steps
 */

/** What this tab is aiming with, and the Guide's changes to it. @typedef {{by: string, means: string, at: number, targets: string[]} & Record<string, any>} Aim */
/** @typedef {{fight: Fight, roster: import("rulesite/kit").Roster, prepared: any, local: {open: string, aim: Aim | null}}} World */
/** @typedef {import("rulesite/kit").Tool<World>} Tool */

/** @returns {Fight} */
export const emptyFight = () => ({
  ...{ name: "", isTask: false, fighters: [], zones: [], cap: null },
  task: { tokens: 0, target: 0, rounds: 0, progress: 0, setbacks: 0 },
  ...{ round: 0, stack: [], drawn: [], turn: null, pending: null, chances: [], hit: null, steps: [] },
});

/** @param {unknown[]} values */
const areSwitches = (...values) => values.every((value) => typeof value === "boolean");

/** @param {Fighter} fighter */
const isFighter = ({ key, name, row, enemy, waiting, out, character, initiative, zone, actions, bonus, lastBonus }) =>
  areTexts([key, name, row]) &&
  areSwitches(enemy, waiting, out) &&
  [initiative, zone, actions, bonus, lastBonus].every(isCount) &&
  (character === null || rosterFormat("fables").valid({ characters: [character], deleted: [] }));

/** @param {Fight} fight */
const isSetup = ({ isTask, fighters, zones, cap, task }) =>
  areSwitches(isTask) &&
  fighters.every(isFighter) &&
  areTexts(zones) &&
  [cap ?? 0, task.tokens, task.target, task.rounds, task.progress, task.setbacks].every(isCount);

/** @param {Record<string, any>} action */
const isAction = ({ type = "use", targets = [], overruled = [], blows }) =>
  [[type], targets, overruled].every(areTexts) &&
  (blows ?? []).every((/** @type {any} */ { name, dice }) => areTexts([name, dice]) && (!dice || parseDice(dice)));

/** @param {Fight} fight */
const isUnderWay = ({ name, round, stack, drawn, turn, pending, chances, hit, steps }) =>
  areTexts([name, ...drawn, ...chances.flatMap(({ by, target }) => [by, target])]) &&
  isCount(round) &&
  stack.every(({ id, count }) => areTexts([id]) && isCount(count)) &&
  Boolean(without(stack, drawn)) &&
  (turn === null || (areTexts([turn.token, turn.actor]) && areSwitches(turn.done))) &&
  [pending, hit].every((action) => action === null || isAction(action)) &&
  areSteps(steps);

/** @type {(game: import("rulesite/kit").Game) => import("rulesite/kit").Format<Fight>} */
export const fightFormat = (game) => ({
  key: `${game.id}/fight`,
  label: "fight",
  empty: emptyFight,
  valid: (fight) => isSetup(fight) && isUnderWay(fight),
  migrations: [({ state, steps }) => ({ name: "", zones: [], pending: null, chances: [], ...state, steps })],
  counter([part, key, own, ...path], { fighters }) {
    const character = own === "character" && fighters.find((fighter) => fighter.key === key)?.character;
    if (character) return counterOn(game, game.widgets.character, character, path);
    return part === "task" || ["initiative", "bonus", "actions"].includes(own) ? {} : undefined;
  },
});

/** @param {import("rulesite/kit").Game} game */
export const preparedOf = (game) => preparedFormat(`${game.id}/prepared-fights`, isSetup);
