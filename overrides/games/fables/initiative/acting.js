// What the fight's views share: taking steps, and choosing a weapon or Ability.

import { choiceButton, expression, plural, Refusal } from "rulesite/kit";
import { barsOf, conditionsOf, meansOf, numbers } from "../rules/index.js";
import { memberOf, sceneOf } from "./fighters.js";
import { attempt } from "./turns.js";

/** @import {Action} from "../rules/index.js" */
/** @import {Member} from "./fighters.js" */
/** @import {Tool, World} from "./stored.js" */

/** @type {Record<Member["state"], string>} */
export const STATE_NAMES = { awake: "", subdued: "Subdued", stable: "Stable", dead: "Dead", out: "Out" };

/** An action of the rules, as a rule of the tool. @type {(tool: Tool, action: Action) => (world: World, dice: import("rulesite/kit").Dice) => unknown} */
export const ruleFor =
  ({ game }, action) =>
  (world, dice) => {
    world.local.aim = null;
    return attempt(game, world, action, dice);
  };

/** @type {(tool: Tool, member: Member, name: string, action: Action) => Promise<unknown>} */
export const perform = (tool, member, name, action) =>
  tool.act(`${member.name}: ${name}`, ruleFor(tool, { by: member.fighter.key, ...action }));

/** A change by hand to one combatant, as they are now. @type {(tool: Tool, member: Member, name: string, rule: (member: Member, world: World) => unknown) => unknown} */
export const change = (tool, { fighter, name: who }, name, rule) =>
  tool.act(`${who}: ${name}`, (world) => {
    const member = memberOf(tool.game, world, fighter.key);
    if (!member) throw new Refusal(`${who} has left the fight.`);
    return rule(member, world);
  });

/** Tells one draw from the next, so that an aim does not outlive its turn. @param {World} world */
export const drawStamp = ({ fight }) => fight.round * 1000 + fight.drawn.length;

/** @type {(tool: Tool, aim: Omit<import("./stored.js").Aim, "at"> | null) => void} */
export const setAim = (tool, aim) =>
  tool.edit((world) => Object.assign(world.local, { open: "", aim: aim && { ...aim, at: drawStamp(world) } }));

/** @type {(tool: Tool, action: Action) => import("../rules/index.js").Line[]} What stands in an action's way. */
export const barsOn = ({ game, world }, action) => barsOf(game, sceneOf(game, world), action);

/** @type {(name: string, rounds: number) => string} */
const withRounds = (name, rounds) => (rounds > 0 ? `${name} (${plural(rounds, "round")})` : name);

/** @type {(tool: Tool, member: Member) => string[]} */
export const badgesOf = ({ game }, { state, character }) =>
  [
    STATE_NAMES[state],
    ...conditionsOf(game, character).map(({ name, item }) => withRounds(name, Number(item?.values.rounds))),
  ].filter(Boolean);

/** @type {(tool: Tool, member: Member) => string} */
export function tally({ game }, { character }) {
  const number = numbers(game, character);
  return `${number("fatigue")}/${number("fatigue.max")}`;
}

/**
 * A button for each of someone's weapons and Abilities. One that needs a target asks for it next. A `reaction` is an Attack of
 * Opportunity, so only weapons are offered.
 * @param {Tool} tool
 * @param {Member} member
 * @param {{only?: (means: import("../rules/index.js").Means) => boolean, named?: boolean, reaction?: boolean, target?: string}} [how]
 */
export function meansButtons(tool, member, { only = () => true, named = false, reaction = false, target } = {}) {
  const targets = target ? [target] : [];
  return meansOf(tool.game, member)
    .filter((means) => only(means) && (!reaction || means.weapons.length > 0))
    .map((means) => {
      const action = { type: "use", by: member.fighter.key, means: means.id, reaction, targets };
      const barred = means.side !== "ally" && barsOn(tool, action).length > 0;
      const notes = [named && member.name, expression(means.dice).shown, means.left !== null && `${means.left} left`];
      return choiceButton(
        `${barred ? "⚠ " : ""}${means.name}`,
        notes,
        () => (target || means.side === "self" ? perform(tool, member, means.name, action) : setAim(tool, action)),
        { key: `${member.fighter.key} ${means.id}` },
      );
    });
}
