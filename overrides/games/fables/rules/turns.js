// Tokens, Actions and reactions: who may take one, and those that are neither an attack nor an Ability.

import { expression, figure, itemsOf } from "rulesite/kit";
import { formula, keyOf, mark, marksAfter, marksOf, numbers, standingOf, unmark } from "./character.js";
import { areAllies, othersIn } from "./circumstances.js";
import { expire, place } from "./harm.js";
import { featuresOf, sourceFor } from "./means.js";
import { edgesAt, find, mechanicsOf, sourcesOf, testFor, usedMark } from "./mechanics.js";
import { named, netEdge, withEdge } from "./working.js";

/** @import {Member} from "./character.js" */
/** @import {Source} from "./means.js" */
/** @import {Working} from "./working.js" */
/** @typedef {(work: Working, by: Member) => void} Rule */

/** @type {Rule} */
export function barUnlessAwake(work, by) {
  const standing = standingOf(work.game, by);
  if (standing !== "awake")
    work.line("bar", "down", `${named(by)} is ${standing}.`, standing === "dead" ? "dead" : "subdued");
}

/** @type {(work: Working, member: Member, bars?: boolean) => boolean} */
export function canReact(work, member, bars = false) {
  const used = numbers(work.game, member.character)("reactions") < 1;
  const text = `${named(member)} has used this Round's reaction.`;
  const lacks = used && work.line(bars ? "bar" : "rule", `reacted:${keyOf(member)}`, text, "reaction");
  return find(work, { when: "react", actor: member, bars }, "forbid").length === 0 && !lacks;
}

/** Take from a counter, which stops at 0. @type {(work: Working, member: Member, key: string, words: string, cost?: number) => void} */
export function spend(work, member, key, words, cost = 1) {
  const left = Math.max(0, numbers(work.game, member.character)(key) - cost);
  const whose = keyOf(member) === work.action.by ? "" : ` for ${named(member)}`;
  if (work.line("rule", `${key}:${keyOf(member)}`, `${words} left${whose}: ${left}.`))
    member.character.values[key] = left;
}

/**
 * Pass the bars, and spend an Action or the reaction.
 * @param {Working} work
 * @param {Member} by
 * @param {{reaction?: boolean, slow?: string}} [how] `slow` names something that takes two Actions in a row.
 * @returns {boolean} False if this was the first of the two.
 */
export function begin(work, by, { reaction = false, slow = "" } = {}) {
  const { character } = by;
  barUnlessAwake(work, by);
  if (reaction) canReact(work, by, true);
  else find(work, { when: "turn", actor: by, bars: true }, "forbid");
  work.gate();
  work.spends = reaction ? "reaction" : "action";
  if (reaction) {
    spend(work, by, "reactions", "Reactions");
    return true;
  }
  const ready = !slow || `begun:${slow}` in marksOf(character);
  unmark(character, (name) => name.startsWith("begun:"));
  work.later.push(() => work.inInitiative && mark(character, "acted", "fight"));
  if (ready) return true;
  mark(character, `begun:${slow}`, "fight");
  work.tell(`${named(by)} begins. The same Action again finishes it.`);
  return false;
}

/** Spend a Dodge and Test Fate. @type {(work: Working, member: Member, attack: Omit<import("./mechanics.js").Moment, "when">) => boolean} */
export function tryDodge(work, member, attack) {
  const moment = { ...attack, when: "dodge", actor: member, other: attack.actor };
  spend(work, member, "dodges", "Dodges");
  work.engage();
  const passed = work.test(member, `dodge:${keyOf(member)}`, "Dodge", edgesAt(work, moment), "dodge");
  const dodged = work.verdict(
    `dodged:${keyOf(member)}`,
    passed,
    `${named(member)} dodges.`,
    "The Dodge fails.",
    "dodge",
  );
  if (dodged) work.trigger(moment);
  return dodged;
}

/** A hit wastes the first of two Actions spent on an Ability. @type {(work: Working, target: Member) => void} */
export function interrupt(work, target) {
  if (marksAfter(target.character, "begun:use").length === 0) return;
  if (work.line("result", `wasted:${keyOf(target)}`, `${named(target)} loses the Ability that was begun.`))
    unmark(target.character, (name) => name.startsWith("begun:use"));
}

/** What an Action can put right for someone, such as being Prone or holding an empty crossbow. @type {(game: Working["game"], member: Member) => {id: string, label: string, source: Source}[]} */
export function remediesOf(game, member) {
  const frees = (/** @type {Source} */ source) =>
    mechanicsOf(source).some((one) => one.when === "free" && one.do === "end");
  const conditions = sourcesOf(game, member)
    .filter((source) => source.table === "conditions" && frees(source))
    .map((source) => ({
      id: `conditions/${source.row._id}`,
      label: source.row._id === "prone" ? "Stand up" : `End ${source.row._name}`,
      source,
    }));
  const weapons = itemsOf(member.character, "weapons").flatMap((item) =>
    featuresOf(game, member, item)
      .filter((source) => usedMark(source) in marksOf(member.character) && frees(source))
      .map((source) => ({
        id: usedMark(source),
        label: `${"ammo" in item.values ? "Reload" : "Pick up"} ${item.name}`,
        source,
      })),
  );
  return [...conditions, ...weapons];
}

/** The enemy who has an Action to lose, and so takes the next enemy token. @type {(game: Working["game"], scene: Working["scene"]) => Member | undefined} */
export const mustAct = (game, { members }) =>
  members.find(
    (member) =>
      member.fighter?.enemy &&
      standingOf(game, member) === "awake" &&
      sourcesOf(game, member).some((source) =>
        mechanicsOf(source).some((one) => one.when === "turn" && one.do === "end"),
      ),
  );

/** @type {Record<string, Rule>} */
export const TURNS = {
  join: (work, by) => work.trigger({ when: "join", actor: by }),

  turn(work, by) {
    if (standingOf(work.game, by) === "awake" && find(work, { when: "turn", actor: by }, "forbid").length > 0) {
      work.spends = "action";
      work.tell(`${named(by)} loses this Action.`);
    }
    work.trigger({ when: "turn", actor: by });
  },

  move(work, by) {
    const { game, action } = work;
    const from = by.fighter?.zone ?? work.refuse("Only someone in a fight has a Zone.");
    if (!Number.isInteger(action.zone) || action.zone < 1 || action.zone === from) work.refuse("Pick another Zone.");
    const reach = figure(game, "zones_per_move");
    if (Math.abs(action.zone - from) > reach) work.line("bar", "far", `One Action moves you ${reach} Zone.`, "zones");
    const slow = find(work, { when: "move", actor: by, bars: true }, "forbid", "slow").length > 0;
    if (!begin(work, by, { slow: slow ? `move:${action.zone}` : "" })) return;
    if (!place(work, by, action.zone) || !work.inCombat) return;
    const foesIn = (/** @type {number} */ zone) =>
      othersIn(work, zone, by).filter((one) => !areAllies(one, by) && standingOf(game, one) === "awake");
    const guards = foesIn(action.zone).filter(
      (foe) => find(work, { when: "move", actor: by, other: foe }, "instant").length > 0,
    );
    const able = [...foesIn(from), ...guards].filter((foe) => canReact(work, foe));
    work.chances = able.map((foe) => ({ by: keyOf(foe), target: keyOf(by) }));
  },

  free(work, by) {
    const target = work.member(work.action.target) ?? by;
    const { source } =
      remediesOf(work.game, target).find(({ id }) => id === work.action.remedy) ??
      work.refuse("That is already put right.");
    if (target.fighter?.zone !== by.fighter?.zone)
      work.line("bar", "far", `${named(target)} is in another Zone.`, "zones");
    const { row, item } = source;
    const slow = find(work, { when: "free", actor: target, item }, "slow").length > 0;
    if (!begin(work, by, { slow: slow ? `free:${keyOf(target)}` : "" })) return;
    if (item) expire(work, target, { id: row._id, name: row._name, row, item });
    else if (work.line("result", "reload", `${named(target)} has the weapon ready again.`, row))
      unmark(target.character, (name) => name === usedMark(source));
  },

  dodge(work, by) {
    if (numbers(work.game, by.character)("dodges") < 1) work.line("bar", "no-dodge", "No Dodge is left.", "dodge");
    find(work, { when: "dodge", actor: by, bars: true }, "forbid");
    begin(work, by, { reaction: true });
    tryDodge(work, by, {});
  },

  fate: (work, by) => work.tell(work.test(by, "fate", "Test of Fate") ? "Success." : "Failure."),

  check(work, by) {
    const { label, bonus = 0, skill } = work.action;
    const edge = netEdge([...edgesAt(work, { when: "check", actor: by, skill }), work.takeEdge(by)]);
    const die = withEdge(expression(work.game.formulas.check_die).text, edge);
    const dice = bonus ? `${die}${bonus > 0 ? "+" : ""}${bonus}` : die;
    const total = work.roll("check", `${label} (${named(by)})`, dice);
    work.tell(`${label}: ${total}.`, "check");
  },

  spirit(work, by) {
    const { game } = work;
    const cost = formula(game, by.character, "spirit_cost");
    if (numbers(game, by.character)("spirit") < cost) work.line("bar", "no-spirit", "No Spirit is left.", "spirit");
    const sources = sourceFor(game, "spirit-uses", work.action.use);
    work.using = { by, sources };
    find(work, { when: "pay", actor: by, bars: true }, "forbid", "limit");
    work.gate();
    spend(work, by, "spirit", "Spirit", cost);
    const [use] = sources;
    const passed = use ? testFor(work, use, "pay", by, "Spirit") : work.test(by, "spirit", "Spirit", [], "spirit");
    work.tell(passed ? "Your moon answers." : "The Test fails, and the Spirit is spent.", "spirit_uses");
    if (!use) return;
    work.remind(use.row, passed ? use.row.success : use.row.failure);
    if (!work.trigger({ when: "pay", actor: by })) work.tell("The tool applies no more of it.");
  },
};
