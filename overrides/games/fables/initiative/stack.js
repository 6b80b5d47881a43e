// The Stack: building it, and taking a token out.

import { figure } from "rulesite/kit";
import { play } from "../rules/index.js";
import { sceneOf, sideOf } from "./fighters.js";

/** @import {Game} from "rulesite/kit" */
/** @import {World} from "./stored.js" */

/** The tokens that are no character's. In a task, the enemy is the task. */
export const ENEMY = "(enemy)";
export const END = "(end)";

/** @type {(enemies: import("./fighters.js").Member[]) => number} */
export const initiativeOf = (enemies) => enemies.reduce((total, { fighter }) => total + fighter.initiative, 0);

/** The Stack as it would be shuffled now. @type {(game: Game, world: World) => {id: string, count: number}[]} */
function buildStack(game, world) {
  const { isTask, task, cap } = world.fight;
  const party = sideOf(game, world, false).map(({ fighter }) => ({
    id: fighter.key,
    count: figure(game, "tokens_per_character") + fighter.bonus,
  }));
  const enemy = isTask ? task.tokens : Math.min(cap ?? Infinity, initiativeOf(sideOf(game, world, true)));
  return [...party, { id: ENEMY, count: enemy }, { id: END, count: figure(game, "end_of_round_tokens") }];
}

/** What the next draw comes from. @type {typeof buildStack} */
export function tokensLeft(game, world) {
  const { stack, drawn } = world.fight;
  if (stack.length === 0) return buildStack(game, world);
  return stack.map(({ id, count }) => ({ id, count: Math.max(0, count - drawn.filter((one) => one === id).length) }));
}

/** Take a token in hand, after shuffling if a Round is beginning. @type {(game: Game, world: World, token: string) => void} */
export function takeToken(game, world, token) {
  const { fight } = world;
  if (fight.stack.length === 0) {
    Object.assign(fight, { stack: buildStack(game, world), drawn: [], round: fight.round + 1 });
    if (fight.round === 1) play(game, sceneOf(game, world), { type: "start" }, {});
    for (const fighter of fight.fighters) {
      Object.assign(fighter, { lastBonus: fighter.bonus, bonus: 0, actions: 0, waiting: false });
    }
  }
  fight.drawn.push(token);
  Object.assign(fight, { turn: { token, actor: "", done: false }, pending: null, hit: null, chances: [] });
  if (token !== END) return;
  fight.stack = [];
  for (const fighter of fight.fighters) fighter.waiting = false;
}

/** @type {(world: World, key: string) => void} */
export function dropTokens({ fight }, key) {
  fight.stack = fight.stack.filter(({ id }) => id !== key);
}

/** Put in the tokens of those who came in mid-Round. @type {(game: Game, world: World) => string} */
export function reinforce(game, world) {
  const { fight } = world;
  const known = (/** @type {string} */ id) => fight.stack.find((kind) => kind.id === id);
  if (fight.stack.length === 0) return "Their tokens go in with the next shuffle.";
  fight.stack.unshift(...buildStack(game, world).filter(({ id }) => !known(id)));
  const pool = known(ENEMY);
  const more = initiativeOf(sideOf(game, world, true).filter(({ fighter }) => fighter.waiting));
  if (pool && !fight.isTask) pool.count = Math.max(pool.count, Math.min(fight.cap ?? Infinity, pool.count + more));
  for (const fighter of fight.fighters) fighter.waiting = false;
  return "The newcomers' tokens are in the Stack.";
}

/** Whether a task is won or out of time. @type {(fight: import("./stored.js").Fight) => string} */
export function taskVerdict({ isTask, task, round, stack }) {
  if (!isTask || round === 0) return "";
  if (task.target > 0 && task.progress >= task.target) return "The task is done!";
  return task.rounds > 0 && round - Number(stack.length > 0) >= task.rounds ? "Time is up." : "";
}
