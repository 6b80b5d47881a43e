// The course of a fight: what each token means, and how an action of the rules fits into a turn.

import { findRow, Refusal } from "rulesite/kit";
import { sentences } from "../layout.js";
import { diceFor } from "../report.js";
import { answer, meansOf, mustAct, play } from "../rules/index.js";
import { joinEnemy, memberOf, sceneOf, sideOf } from "./fighters.js";
import { END, ENEMY, takeToken, taskVerdict } from "./stack.js";
import { emptyFight } from "./stored.js";

/** @import {Game} from "rulesite/kit" */
/** @import {Action, Dice} from "../rules/index.js" */
/** @import {World} from "./stored.js" */
/** `report` is the working. Its action can be played again on the fight as it was before. @typedef {{text: string, rules: string[], report?: import("../rules/index.js").Report}} Told */

/** @type {(parts: (string | false | undefined)[], ...rules: (string | false)[]) => Told} */
const told = (parts, ...rules) => ({
  text: sentences(...parts),
  rules: rules.filter((rule) => rule !== false),
});

/** The action that is half played, if any. @type {(game: Game, world: World) => Action | undefined} */
function pendingOf(game, world) {
  const { pending, hit } = world.fight;
  if (!hit) return pending ?? undefined;
  const { by, target, blows, ignoreArmor, dodge } = hit;
  const attacker = memberOf(game, world, by);
  const means =
    attacker && meansOf(game, attacker).find(({ name }) => name === blows?.map((b) => b.name).join(" and "));
  const dice = blows ?? [{ name: "Damage", dice: "" }];
  return { type: "use", by, means: means?.id, targets: [target], landed: true, blows: dice, ignoreArmor, dodge };
}

/** The working of that action so far, found without a roll or a change. @type {(game: Game, world: World) => Told["report"]} */
export function waitingReport(game, world) {
  const action = pendingOf(game, world);
  return action && play(game, sceneOf(game, structuredClone(world)), action, {});
}

/** The subdued character who holds the token and has not yet Tested. @type {(game: Game, world: World) => import("./fighters.js").Member | undefined} */
export function testDue(game, world) {
  const { turn } = world.fight;
  const member = turn && !turn.done ? memberOf(game, world, turn.token) : undefined;
  return member?.state === "subdued" ? member : undefined;
}

/** Give the token in hand to someone, if it is still nobody's and can be theirs. @type {(game: Game, world: World, key?: string) => Told} */
function giveTurn(game, world, key) {
  const [{ fight }, member] = [world, memberOf(game, world, key)];
  if (!member || fight.turn?.actor !== "" || fight.turn.token !== (member.fighter.enemy ? ENEMY : key)) return told([]);
  fight.turn.actor = member.fighter.key;
  member.fighter.actions++;
  if (member.state === "subdued") return told([`${member.name} is subdued, and makes a death Test.`], "death_tests");
  if (!fight.isTask) return told([]);
  fight.task.progress++;
  return told([`${member.name} makes progress.`, taskVerdict(fight)], "task");
}

/** Clear the enemies and the Stack. The party and the settings stay. @type {(game: Game, world: World) => Told} */
function clear(game, world) {
  const { isTask, cap, task, fighters, steps } = world.fight;
  const dying = sideOf(game, world, false).flatMap(({ state, name }) => (state === "subdued" ? name : []));
  const fresh = { zone: 1, actions: 0, bonus: 0, lastBonus: 0, waiting: false };
  world.fight = {
    ...{ ...emptyFight(), isTask, cap, steps, task: { ...task, progress: 0, setbacks: 0 } },
    fighters: fighters.filter(({ enemy }) => isTask || !enemy).map((fighter) => ({ ...fighter, ...fresh })),
  };
  const tests = dying.length > 0 && `Death Tests go on for ${dying.join(" and ")}, unless an ally heals them.`;
  return told([tests], tests && "death_tests");
}

/** What a finished action means for the turn. @type {(game: Game, world: World, report: NonNullable<Told["report"]>) => Told} */
function follow(game, world, { action: { type, by, reaction }, spends, chances }) {
  const { fight } = world;
  if (type === "finish") return clear(game, world);
  if (type === "round")
    return told([`Round ${fight.round} ends.`, taskVerdict(fight)], fight.isTask ? "finish" : "end");
  if (spends === "reaction") fight.chances = fight.chances.filter((chance) => chance.by !== by);
  if (spends !== "action" || fight.round === 0) return told([], reaction === true && "counted");
  fight.chances = chances;
  giveTurn(game, world, by);
  const inTurn = fight.turn && fight.turn.actor === by && !fight.turn.done;
  if (fight.turn && inTurn) fight.turn.done = true;
  return told([!inTurn && "That Action had no token, so the Guide decides."], chances.length > 0 && "opportunity");
}

/**
 * Play an action of the rules as far as it goes. With a `token`, that is drawn first.
 * @type {(game: Game, world: World, action: Action, dice: Dice) => Told}
 */
export function take(game, world, { token, ...action }, dice) {
  if (token) takeToken(game, world, token);
  const before = action.type === "turn" ? giveTurn(game, world, action.by) : told([]);
  const report = play(game, sceneOf(game, world), action, dice);
  Object.assign(world.fight, { pending: report.done ? null : report.action, hit: null });
  const after = report.done ? follow(game, world, report) : told([]);
  const order = action.type === "round" ? [after.text, report.summary] : [before.text, report.summary, after.text];
  return {
    ...told(report.question ? [report.question.text] : order, ...before.rules, ...after.rules),
    report: { ...report, action: { ...report.action, token } },
  };
}

/**
 * A player's or the Guide's action. While the fight waits for an answer, a Dodge can be that answer, and no other action begins.
 * @type {(game: Game, world: World, action: Action, dice: import("rulesite/kit").Dice) => Told}
 */
export function attempt(game, world, given, dice) {
  const waiting = given.by && !given.answers ? waitingReport(game, world) : undefined;
  const dodges = given.type === "dodge" && waiting?.question?.id === `try:${given.by}`;
  if (!dodges && waiting?.question && Object.keys(waiting.action.answers ?? {}).length > 0)
    throw new Refusal("Finish or cancel the action that is waiting in the fight tracker.");
  const action = dodges ? answer(waiting.action, `try:${given.by}`, true) : given;
  return take(game, world, action, diceFor(dice, weaponOf(game, memberOf(game, world, action.by), action)));
}

/** @type {(game: Game, by: import("../rules/index.js").Member | undefined, action: Action) => string | undefined} */
export const weaponOf = (game, by, { means = "" }) => by && meansOf(game, by, means).at(0)?.name;

/** Who acts on a token, or else why nobody does. @type {(game: Game, world: World, token: string) => string | Told} */
function holderOf(game, world, token) {
  const [{ isTask, task }, enemies] = [world.fight, sideOf(game, world, true)];
  if (token === ENEMY) {
    if (isTask) return told([`A setback. That makes ${++task.setbacks}.`], "task");
    if (enemies.length === 0) return told(["No enemy is left to act."], "fallen");
    const only = enemies.length === 1 ? enemies[0] : mustAct(game, sceneOf(game, world));
    return only?.fighter?.key ?? told([]);
  }
  const { name = "That character", state = "out" } = memberOf(game, world, token) ?? {};
  if (state === "stable") return told([`${name} is stable and unconscious, and does nothing.`], "stable");
  return state === "dead" || state === "out" ? told([`${name} is ${state}, so skip the token.`], "fallen") : token;
}

/** Play the token that came out of the Stack. @type {(game: Game, world: World, token: string, dice: Dice) => Told} */
export function playToken(game, world, token, dice) {
  if (waitingReport(game, world)?.question) throw new Refusal("An action is still waiting for its answer.");
  const untested = testDue(game, world);
  const holder = token === END ? "" : holderOf(game, world, token);
  if (typeof holder !== "string") takeToken(game, world, token);
  const action = token === END ? { type: "round", token } : { type: "turn", by: String(holder), token };
  const result = typeof holder === "string" ? take(game, world, action, dice) : holder;
  const skipped = untested && `${untested.name}'s death Test was skipped: Undo goes back to it.`;
  return { ...result, text: sentences(result.text, skipped) };
}

/** What is kept of a fight that is being prepared. @param {World} world */
export function setupOf({ fight: { isTask, fighters, zones, cap, task } }) {
  return { isTask, zones, cap, task, fighters: fighters.filter(({ enemy }) => enemy) };
}

/** Put a prepared fight in place of the enemies and Zones here. The party starts in the first Zone. @type {(game: Game, world: World, name: string, setup: Record<string, any>, dice?: Dice) => string} */
export function openSetup(game, world, name, { isTask, fighters, zones, cap, task }, dice = {}) {
  const ended = world.fight.round > 0 && play(game, sceneOf(game, world), { type: "finish" }, dice).summary;
  clear(game, world);
  const party = world.fight.fighters.filter(({ enemy }) => !enemy);
  Object.assign(world.fight, { name, isTask, zones, cap, task, fighters: [...party, ...fighters] });
  return sentences(ended, `“${name}” is ready.`);
}

/** The same, from a row of the table of fights. @type {(game: Game, world: World, id: string, dice?: Dice) => string} */
export function openRow(game, world, id, dice) {
  const row = game.tables.fights && findRow(game.tables.fights, id);
  if (!row) throw new Refusal("That fight is no longer in the rules.");
  const { _name, zones, enemies, enemy_zones } = row;
  const text = openSetup(game, world, _name, { ...emptyFight(), zones: [...zones] }, dice);
  for (const [index, id] of enemies.entries()) joinEnemy(game, world, id, Math.max(1, enemy_zones?.[index] ?? 1));
  return text;
}
