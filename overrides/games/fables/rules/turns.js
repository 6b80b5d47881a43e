// Tokens, Actions and reactions: who may take one, and those that are neither an attack nor an Ability.

import { expression, figure, plural } from "rulesite/kit";
import { formula, keyOf, mark, marksOf, numbers, setCondition, standingOf, unmark } from "./character.js";
import { areAllies, othersIn } from "./circumstances.js";
import { place, trigger } from "./harm.js";
import { sourceFor } from "./means.js";
import { edgesAt, find, mechanicsOf, rollAmount, sourcesOf, usedMark } from "./mechanics.js";
import { named, netEdge, withEdge } from "./working.js";

/** @typedef {import("./character.js").Member} Member */
/** @typedef {import("./working.js").Working} Working */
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
  if (
    work.line(
      "rule",
      `${key}:${keyOf(member)}`,
      keyOf(member) === work.action.by ? `${words} left: ${left}.` : `${words} left for ${named(member)}: ${left}.`,
    )
  )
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
  else find(work, { when: "act", actor: by, bars: true }, "forbid");
  work.gate();
  work.spends = reaction ? "reaction" : "action";
  if (reaction) {
    spend(work, by, "reactions", "Reactions");
    return true;
  }
  const ready = !slow || `begun:${slow}` in marksOf(character);
  unmark(character, (name) => name.startsWith("begun:"));
  if (work.scene.fight?.round) work.later.push(() => mark(character, "acted", "fight"));
  if (ready) return true;
  mark(character, `begun:${slow}`, "fight");
  work.tell(`${named(by)} begins. The same Action again finishes it.`);
  return false;
}

/** Spend a Dodge and Test Fate. @type {(work: Working, member: Member, attack: Omit<import("./mechanics.js").Moment, "when">) => boolean} */
export function tryDodge(work, member, attack) {
  const moment = { ...attack, when: "dodge", actor: member, other: attack.actor };
  spend(work, member, "dodges", "Dodges");
  const dodged = work.test(member, `dodge:${keyOf(member)}`, "Dodge", edgesAt(work, moment), "dodge");
  work.tell(dodged ? `${named(member)} dodges.` : "The Dodge fails.", "dodge");
  if (dodged) trigger(work, { ...moment, when: "dodged" });
  return dodged;
}

/** Deal out bonus tokens, one at a time, among the targets. @type {(work: Working, moment: Omit<import("./mechanics.js").Moment, "when">, targets: Member[]) => void} */
export function giveTokens(work, moment, targets) {
  const total = find(work, { ...moment, when: "tokens" }, "tokens").reduce(
    (sum, one) => sum + rollAmount(work, one),
    0,
  );
  const now = total > 0 && find(work, { ...moment, when: "tokens" }, "instant").length > 0;
  if (total > 0 && !work.scene.fight)
    return work.tell(`Ask the Guide to put ${plural(total, "bonus token")} in the Stack.`);
  for (const [index, { fighter, character }] of targets.slice(0, total).entries()) {
    const count = Math.ceil((total - index) / targets.length);
    const pile = now && work.scene.fight?.stack.find(({ id }) => id === fighter?.key);
    if (pile) pile.count += count;
    else if (fighter) fighter.bonus += count;
    work.tell(`${named({ character })} gains ${plural(count, "token")} for ${pile ? "this" : "the next"} Round.`);
  }
}

/** A hit wastes the first of two Actions spent on an Ability. @type {(work: Working, target: Member) => void} */
export function interrupt(work, target) {
  const begun = (/** @type {string} */ name) => name.startsWith("begun:use");
  if (!Object.keys(marksOf(target.character)).some(begun)) return;
  if (work.line("result", `wasted:${keyOf(target)}`, `${named(target)} loses the Ability that was begun.`))
    unmark(target.character, begun);
}

/** What an Action can put right for someone, such as being Prone or holding an empty crossbow. @type {(game: Working["game"], member: Member) => {id: string, label: string, source: import("./means.js").Source}[]} */
export const remediesOf = (game, member) =>
  sourcesOf(game, member).flatMap((source) => {
    const { table, row } = source;
    const frees = mechanicsOf(source).some((one) => one.when === "free" && one.do === "end");
    if (!frees || (table !== "conditions" && !(usedMark(source) in marksOf(member.character)))) return [];
    const label = table !== "conditions" ? "Reload" : row._id === "prone" ? "Stand up" : `End ${row._name}`;
    return { id: `${table}/${row._id}`, label, source };
  });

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
  join: (work, by) => trigger(work, { when: "join", actor: by }),

  turn(work, by) {
    if (standingOf(work.game, by) === "awake" && find(work, { when: "act", actor: by }, "forbid").length > 0) {
      work.spends = "action";
      work.tell(`${named(by)} loses this Action.`);
    }
    trigger(work, { when: "turn", actor: by });
  },

  move(work, by) {
    const { game, action } = work;
    const from = by.fighter?.zone ?? work.refuse("Only someone in a fight has a Zone.");
    if (!Number.isInteger(action.zone) || action.zone < 1 || action.zone === from) work.refuse("Pick another Zone.");
    const reach = figure(game, "zones_per_move");
    if (Math.abs(action.zone - from) > reach) work.line("bar", "far", `One Action moves you ${reach} Zone.`, "zones");
    const slow = find(work, { when: "move", actor: by, bars: true }, "forbid", "slow").length > 0;
    if (!begin(work, by, { slow: slow ? `move:${action.zone}` : "" })) return;
    place(work, by, action.zone);
    if (!work.scene.fight?.round || work.scene.fight.isTask) return;
    const foesIn = (/** @type {number} */ zone) =>
      othersIn(work, zone, by).filter((one) => !areAllies(one, by) && standingOf(game, one) === "awake");
    const guards = foesIn(action.zone).filter(
      (foe) => find(work, { when: "move", actor: by, other: foe }, "guard").length > 0,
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
    begin(work, by);
    find(work, { when: "free", actor: target });
    if (source.table === "conditions") setCondition(work.game, target.character, source.row._id, false);
    else unmark(target.character, (name) => name === usedMark(source));
    work.tell(
      source.table === "conditions"
        ? `${named(target)} is no longer ${source.row._name}.`
        : `${named(target)} reloads.`,
      source.row,
    );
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
    const rolled = work.roll("check", `${label} (${named(by)})`, dice);
    work.tell(`${label}: ${rolled}.`, "check");
  },

  spirit(work, by) {
    const { game } = work;
    const cost = formula(game, by.character, "spirit_cost");
    if (numbers(game, by.character)("spirit") < cost) work.line("bar", "no-spirit", "No Spirit is left.", "spirit");
    work.gate();
    spend(work, by, "spirit", "Spirit", cost);
    const passed = work.test(by, "spirit", "Spirit", [], "spirit");
    work.tell(passed ? "Your moon answers." : "The Test fails, and the Spirit is spent.", "spirit_uses");
    const [use] = sourceFor(game, "spirit-uses", work.action.use);
    if (!use) return;
    work.tell("Play this result by hand.");
    work.remind(use.row, passed ? use.row.success : use.row.failure);
  },

  condition(work, by) {
    const { id, on, amount } = work.action;
    const [{ row } = work.refuse("That condition is no longer in the rules.")] = sourceFor(work.game, "conditions", id);
    const item = setCondition(work.game, by.character, id, on);
    if (item && amount > 0) item.values.amount = amount;
    work.tell(`${named(by)} is ${on ? "" : "no longer "}${row._name}.`, row);
  },
};
