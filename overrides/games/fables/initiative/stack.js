// The Stack: building it, drawing from it, and what each token means. Randomness comes in as an argument.

import { beforeStop, drawOne, figure, itemsOf, without } from "rulesite/kit";
import { outcome, reset } from "../character/rules.js";
import { memberOf, membersOf, sideOf } from "./fighters.js";
import { emptyFight } from "./format.js";

/** @typedef {import("./format.js").World} World */
/** @typedef {import("./fighters.js").Member} Member */
/** @typedef {import("../character/state.js").Game} Game */
/** @typedef {import("../character/state.js").Outcome} Outcome */

/** The tokens that are no character's. In a task, the enemy is the task. */
export const ENEMY = "(enemy)";
export const END = "(end)";

/** @type {(enemies: Member[]) => number} */
export const initiativeOf = (enemies) => enemies.reduce((total, { fighter }) => total + fighter.initiative, 0);

/** The Stack as it would be shuffled now. @type {(game: Game, world: World) => {id: string, count: number}[]} */
function buildStack(game, world) {
  const { isTask, task, cap } = world.state;
  const party = sideOf(game, world, false).map(({ fighter }) => ({
    id: fighter.key,
    count: figure(game, "tokens_per_character") + (isTask ? fighter.bonus : 0),
  }));
  const enemy = isTask ? task.tokens : Math.min(cap ?? Infinity, initiativeOf(sideOf(game, world, true)));
  return [...party, { id: ENEMY, count: enemy }, { id: END, count: figure(game, "end_of_round_tokens") }];
}

/** What the next draw comes from. @type {(game: Game, world: World) => {id: string, count: number}[]} */
export const tokensLeft = (game, world) =>
  world.state.stack.length > 0 ? without(world.state.stack, world.state.drawn) : buildStack(game, world);

/** The odds of each number of Actions that a character gets in a Round. @param {Game} game */
export const actionOdds = (game) =>
  beforeStop(figure(game, "tokens_per_character"), figure(game, "end_of_round_tokens"));

/** @type {(game: Game, world: World) => void} */
function resetRound(game, world) {
  for (const { fighter, character } of membersOf(game, world)) {
    reset(game, character, "round");
    Object.assign(fighter, { actions: 0, waiting: false });
  }
}

/** @type {(game: Game, world: World) => void} */
function shuffle(game, world) {
  const { state } = world;
  resetRound(game, world);
  Object.assign(state, { stack: buildStack(game, world), drawn: [], round: state.round + 1 });
  for (const fighter of state.fighters) Object.assign(fighter, { lastBonus: fighter.bonus, bonus: 0 });
}

/** Put in the tokens of those who came in mid-Round. @type {(game: Game, world: World) => Outcome} */
export function reinforce(game, world) {
  const { state } = world;
  const known = (/** @type {string} */ id) => state.stack.find((kind) => kind.id === id);
  state.stack.unshift(...buildStack(game, world).filter(({ id }) => !known(id)));
  const pool = known(ENEMY);
  const more = initiativeOf(sideOf(game, world, true).filter(({ fighter }) => fighter.waiting));
  if (pool && !state.isTask) pool.count = Math.max(pool.count, Math.min(state.cap ?? Infinity, pool.count + more));
  for (const fighter of state.fighters) fighter.waiting = false;
  return outcome(["The newcomers' tokens are in the Stack."], "stack");
}

/** Whether a task is won or out of time. @type {(fight: import("./format.js").Fight) => string | false} */
export function taskVerdict({ task, round, stack }) {
  if (task.target > 0 && task.progress >= task.target) return "The task is done!";
  const roundsEnded = stack.length > 0 ? round - 1 : round;
  return task.rounds > 0 && roundsEnded >= task.rounds && "Time is up.";
}

/** @type {(game: Game, world: World) => Outcome} */
function endRound(game, world) {
  const { state } = world;
  state.stack = [];
  resetRound(game, world);
  const verdict = state.isTask && taskVerdict(state);
  if (state.isTask) return outcome([`Round ${state.round} ends.`, verdict], verdict ? "finish" : "bonus");
  const living = [false, true].flatMap((enemy) => sideOf(game, world, enemy));
  const afflicted = living.filter(({ character }) => itemsOf(character, "conditions").length > 0);
  const fallen = living.length < state.fighters.length;
  const sentences = [
    `Round ${state.round} ends. Attacks and reactions are reset.`,
    fallen && "The tokens of the fallen come out.",
    afflicted.length > 0 && `Check the conditions of ${afflicted.map(({ name }) => name).join(", ")}.`,
  ];
  return outcome(sentences, "end", fallen && "fallen");
}

/** Give the token that was drawn to one fighter. @type {(world: World, member: Member) => Outcome} */
export function giveTurn({ state }, { fighter, name }) {
  if (state.turn) state.turn.actor = fighter.key;
  fighter.actions++;
  return outcome([`${name} takes one Action.`], "actions", fighter.enemy && "pooled");
}

/** @type {(game: Game, world: World) => Outcome} */
function enemyTurn(game, world) {
  const { isTask, task } = world.state;
  if (isTask) return outcome([`A setback. That makes ${++task.setbacks}.`], "task", "finish");
  const enemies = sideOf(game, world, true);
  if (enemies.length === 0) return outcome(["No enemy is left to act."], "fallen");
  return enemies.length === 1 ? giveTurn(world, enemies[0]) : outcome(["The Guide picks who acts."], "turns", "pooled");
}

/** @type {(game: Game, world: World, key: string) => Outcome} */
function characterTurn(game, world, key) {
  const member = memberOf(game, world, key);
  if (!member || member.state === "out") return outcome(["That character has left, so skip the token."], "fallen");
  const { name, state } = member;
  if (state === "dead") return outcome([`${name} is dead, so skip the token.`], "fallen");
  if (state === "stable") return outcome([`${name} is stable and unconscious, and does nothing.`], "stable");
  const action = giveTurn(world, member);
  if (state === "subdued") return outcome([`${name} is subdued, and makes a death Test.`], "death_tests", "tests");
  if (!world.state.isTask) return action;
  world.state.task.progress++;
  const verdict = taskVerdict(world.state);
  return outcome([`${name} makes progress.`, verdict], "task", verdict !== false && "finish");
}

/** The subdued character who holds the token and has not yet Tested. @type {(game: Game, world: World) => Member | undefined} */
export function testDue(game, world) {
  const { turn } = world.state;
  const member = turn && !turn.done ? memberOf(game, world, turn.token) : undefined;
  return member?.state === "subdued" ? member : undefined;
}

/**
 * Draw a token, after shuffling if a Round is beginning. What the last turn left undone is dropped, with a warning.
 * @param {Game} game
 * @param {World} world
 * @param {import("../../../js/dice/random.js").Random} random
 * @returns {Outcome}
 */
export function drawToken(game, world, random) {
  const { state } = world;
  const untested = testDue(game, world);
  const skipped = untested ? `${untested.name}'s death Test` : state.hit && "The last hit";
  if (state.stack.length === 0) shuffle(game, world);
  const token = drawOne(tokensLeft(game, world), random)?.id ?? END;
  state.drawn.push(token);
  Object.assign(state, { turn: { token, actor: "", done: false }, hit: null });
  const { text, rules } =
    token === END
      ? endRound(game, world)
      : token === ENEMY
        ? enemyTurn(game, world)
        : characterTurn(game, world, token);
  return outcome([text, skipped !== null && `${skipped} was skipped: Undo goes back to it.`], ...rules);
}

/** Clear the enemies and the Stack. The party and the settings stay. @type {(game: Game, world: World) => Outcome} */
export function finish(game, world) {
  const { isTask, cap, task, fighters } = world.state;
  const dying = sideOf(game, world, false).filter(({ state }) => state === "subdued");
  resetRound(game, world);
  world.state = {
    ...{ ...emptyFight(), isTask, cap },
    fighters: fighters.filter(({ enemy }) => isTask || !enemy).map((one) => ({ ...one, bonus: 0, lastBonus: 0 })),
    task: { ...task, progress: 0, setbacks: 0 },
  };
  const tests = `Death Tests go on for ${dying.map(({ name }) => name).join(" and ")}, unless an ally heals them.`;
  return outcome([`The ${isTask ? "task" : "fight"} is over.`, dying.length > 0 && tests], dying.length > 0 && "tests");
}
