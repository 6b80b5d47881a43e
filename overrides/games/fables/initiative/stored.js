// A fight or task, as it is stored.

import { expression, fits, sheetOf } from "rulesite/kit";
import { STEPS } from "../earlier-steps.js";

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

const MOST_TOKENS = 100_000;

const SETUP = {
  isTask: "boolean",
  fighters: [
    {
      ...{ key: "text", name: "text", row: "text", enemy: "boolean", waiting: "boolean", out: "boolean" },
      ...{ initiative: "count", zone: "count", actions: "count", bonus: "count", lastBonus: "count" },
      character: "character?",
    },
  ],
  zones: ["text"],
  cap: "count?",
  task: { tokens: "count", target: "count", rounds: "count", progress: "count", setbacks: "count" },
};

const ACTION = {
  ...{ type: "text?", "targets?": ["text"], "overruled?": ["text"] },
  "blows?": [
    { name: "text", dice: (/** @type {any} */ dice) => fits(dice, "text") && (!dice || expression(dice).tree) },
  ],
};

const FIGHT = {
  ...{ ...SETUP, name: "text", round: "count", drawn: ["text"], "pending?": ACTION, "hit?": ACTION, steps: STEPS },
  stack: [{ id: "text", count: (/** @type {any} */ count) => fits(count, "count") && count <= MOST_TOKENS }],
  "turn?": { token: "text", actor: "text", done: "boolean" },
  chances: [{ by: "text", target: "text" }],
};

/** @param {unknown} setup */
export const isSetup = (setup) => fits(setup, SETUP);

/** @type {(game: import("rulesite/kit").Game) => import("rulesite/kit").Format<Fight>} */
export const fightFormat = (game) => ({
  key: `${game.id}/fight`,
  label: "fight",
  empty: emptyFight,
  valid: (fight) => fits(fight, FIGHT),
  migrations: [({ state, steps }) => ({ name: "", zones: [], pending: null, chances: [], ...state, steps })],
  counter([part, key, own, ...path], { fighters }) {
    const character = own === "character" && fighters.find((fighter) => fighter.key === key)?.character;
    if (character) return sheetOf(game).counter(character, path);
    return part === "task" || ["initiative", "bonus", "actions"].includes(own) ? {} : undefined;
  },
});
