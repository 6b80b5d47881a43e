// The one way in: an action, played on a scene with the given dice.

import { use } from "./attack.js";
import { trigger } from "./deeds.js";
import { FOR_ALL, RECOVERY } from "./recovery.js";
import { TURNS } from "./turns.js";
import { HALT, Working } from "./working.js";

/** @import {Game} from "rulesite/kit" */
/** @import {Action, Dice, Scene} from "./working.js" */

/**
 * `action` holds every roll and answer so far. One that is not `done` has a `question`, or else a bar that stands.
 * @typedef {{done: boolean, summary: string, action: Action}
 *   & Pick<Working, "lines" | "reminders" | "question" | "spends" | "chances">} Report
 */

/** @type {Record<string, import("./turns.js").Rule>} */
const RULES = { use, ...TURNS, ...RECOVERY };

/**
 * Play without a rehearsal. A question leaves the scene half changed, so the dice must answer them all.
 * @type {(game: Game, scene: Scene, action: Action, dice: Dice) => Report}
 */
export function perform(game, scene, action, dice) {
  const work = new Working(game, scene, action, dice, trigger);
  let done = true;
  try {
    if (Object.hasOwn(FOR_ALL, action.type)) FOR_ALL[action.type](work);
    else if (!Object.hasOwn(RULES, action.type)) work.refuse("This tool does not know that action.");
    else RULES[action.type](work, work.member(action.by) ?? work.refuse("They have left the fight."));
    for (const finish of work.later) finish();
  } catch (error) {
    if (error !== HALT) throw error;
    done = false;
  }
  const { lines, reminders, question, spends, chances } = work;
  const told = lines.filter(({ kind, stands }) => stands && kind === (done || question ? "result" : "bar"));
  return {
    done,
    summary: told.map(({ text }) => text).join(" "),
    action: work.action,
    lines,
    reminders,
    question,
    spends,
    chances,
  };
}

/** @type {(scene: Scene) => Scene} */
function copyOf({ members, fight, ...rest }) {
  const stack = fight && { round: fight.round, isTask: fight.isTask, stack: fight.stack };
  return { ...rest, ...structuredClone({ members, fight: stack }) };
}

/**
 * Change the scene by an action, if it can be played to its end. Otherwise change nothing.
 * @type {(game: Game, scene: Scene, action: Action, dice: Dice) => Report}
 */
export function play(game, scene, action, dice) {
  const rehearsal = perform(game, copyOf(scene), action, dice);
  return rehearsal.done ? perform(game, scene, rehearsal.action, {}) : rehearsal;
}

/** What would refuse an action, found without a roll or a change. @type {(game: Game, scene: Scene, action: Action) => import("./working.js").Line[]} */
export const barsOf = (game, scene, action) =>
  perform(game, copyOf(scene), { ...action, dry: true }, {}).lines.filter(
    ({ kind, stands }) => kind === "bar" && stands,
  );

/** @type {(action: Action, id: string, value: unknown) => Action} */
export const answer = (action, id, value) => ({ ...action, answers: { ...action.answers, [id]: value } });

/** Overrule a line, or take that back. Play the result on the scene as it was before. @type {(action: Action, id: string) => Action} */
export function overrule({ overruled = [], ...action }, id) {
  return {
    ...action,
    overruled: overruled.includes(id) ? overruled.filter((other) => other !== id) : [...overruled, id],
  };
}
