// What the fight's views share: real dice for the rules, and steps taken by or on one fighter.

import { parseDice, readingOf } from "rulesite/kit";
import { rollBlow } from "../character/attacks.js";
import { outcome } from "../character/rules.js";
import { testFate } from "../character/table.js";
import { characterOf, memberOf } from "./fighters.js";

/** @typedef {import("./format.js").Tool} Tool */
/** @typedef {import("./fighters.js").Member} Member */

/**
 * What this tab is in the middle of, which is not stored.
 * @type {{open: string, aim?: {by: string, means?: number, options: import("./attack.js").Options, everyone?: boolean}, moving?: boolean}}
 */
export const screen = { open: "" };

/** @type {(tool: Tool, member: Member) => import("../../../js/widgets/sheet.js").View} */
export const viewOf = (tool, { fighter }) => tool.viewOf((world) => characterOf(world, fighter.key));

/** @type {(tool: Tool, member: Member) => import("./attack.js").Table} */
export const tableOf = (tool, member) => ({
  testFate: (character, label, edge) => testFate(viewOf(tool, member), character, label, edge),
  roll: (character, { name, dice }) => rollBlow(character, { name, dice: parseDice(dice) }),
  reading: (id) => readingOf(tool.game, id),
});

/**
 * A step that is given these fighters as they are now, if they are all still in the fight.
 * @param {Tool} tool
 * @param {Member[]} members
 * @param {(world: import("./format.js").World, ...now: Member[]) => import("../character/state.js").Outcome} edit
 */
export function act(tool, members, edit) {
  Object.assign(screen, { aim: undefined, moving: false });
  tool.step((world) => {
    const now = members.flatMap(({ fighter }) => memberOf(tool.game, world, fighter.key) ?? []);
    return now.length === members.length ? edit(world, ...now) : outcome(["Someone has left the fight."]);
  });
}

/** @type {Record<Member["state"], string>} */
export const STATE_NAMES = { awake: "", subdued: "Subdued", stable: "Stable", dead: "Dead", out: "Out" };
