// Finding the mechanics that apply at a moment. docs/fables-mechanics.md describes the vocabulary.

import { expression, itemsOf } from "rulesite/kit";
import { conditionsOf, formula, hasCondition, keyOf, mark, marksAfter, marksOf, unmark } from "./character.js";
import { areAllies, doubtsOf, othersIn } from "./circumstances.js";
import { heldFeatures, mechanicsAt, sourceFor, wornArmor } from "./means.js";
import { conditionIds, deedsAt, VERBS, wordsFor } from "./vocabulary.js";
import { named, withEdge } from "./working.js";

/** @import {Game, Item, Tree} from "rulesite/kit" */
/** @import {Member} from "./character.js" */
/** @import {Source} from "./means.js" */
/** @import {Working} from "./working.js" */

/**
 * @typedef {Record<"when" | "do", string>
 *   & Record<"if" | "unless" | "you_are" | "they_are" | "conditions" | "types" | "skills" | "traits" | "counter", string[]>
 *   & Partial<Record<"by" | "to" | "test" | "once" | "lasts" | "category" | "type" | "note", string>>
 *   & {amount?: Tree, rounds?: Tree, may?: boolean, carried?: boolean}} Mechanic
 */

/**
 * @typedef {object} Moment
 * @property {string} when
 * @property {Member} [actor] Whose moment it is.
 * @property {Member} [other]
 * @property {string} [at] Tells it from a like moment of the same action.
 * @property {boolean} [bars] Whether what is forbidden now refuses the whole action.
 * @property {import("./means.js").Means} [means]
 * @property {import("./means.js").DamageKind} [kind]
 * @property {Member[]} [targets]
 * @property {Item} [item] The one condition that it is about.
 * @property {string} [skill]
 * @property {boolean} [opportunity]
 * @property {boolean} [top]
 * @property {boolean} [felled]
 */

/** A mechanic that applies, with the row's holder, and whom it acts on. @typedef {{mechanic: Mechanic, source: Source, id: string, you: Member, on?: Member, dice: string}} Found */

const LISTS = ["if", "unless", "you_are", "they_are", "conditions", "types", "skills", "traits", "counter"];
const BLANK = /** @type {any} */ (Object.fromEntries(LISTS.map((key) => [key, []])));

/** A row without mechanics is a reminder at these moments, or else when it is used. @type {Record<string, string[]>} */
const REMINDERS = {
  conditions: ["turn", "use", "check", "hurt", "round"],
  armor: ["check", "dodge"],
  enemies: ["join", "use", "hurt"],
  ingredients: ["hit"],
  tolls: ["pay"],
  "spirit-uses": [],
};

/** The book's own two rules on conditions hold even in content without mechanics. @type {Record<string, ({when: string, do: string} & Partial<Mechanic>)[]>} */
const BOOK = {
  prone: [{ when: "free", do: "end" }],
  ethereal: [{ when: "damage", by: "them", do: "forbid", category: "Mundane" }],
};

/** @type {(source: Source) => Mechanic[]} */
export function mechanicsOf(source) {
  const { table, row, carried = false } = source;
  if (mechanicsAt(source).length > 0) {
    const own = mechanicsAt(source).filter((one) => Boolean(one.carried) === carried && one.do !== "nothing");
    return own.map((one) => (VERBS[one.when]?.includes(one.do) ? one : { ...one, do: "remind" }));
  }
  const reminders = (carried ? [] : (REMINDERS[table] ?? ["use"])).map((when) => ({ when, do: "remind" }));
  const book = table === "conditions" && Object.hasOwn(BOOK, row._id) ? BOOK[row._id] : [];
  return [...reminders, ...book].map((one) => ({ ...BLANK, ...one }));
}

/** @type {(game: Game, member: Member, using?: Working["using"]) => Source[]} */
export const sourcesOf = (game, member, using) => [
  ...(using?.by === member ? using.sources : heldFeatures(game, member)),
  ...sourceFor(game, "enemies", member.fighter?.row),
  ...wornArmor(game, member),
  ...marksAfter(member.character, "carried:").flatMap((id) => sourceFor(game, "upgrades", id, { carried: true })),
  ...conditionsOf(game, member.character).flatMap(({ id, item }) => [
    ...String(item?.values.upgrades ?? "")
      .split(" ")
      .flatMap((upgrade) => sourceFor(game, "upgrades", upgrade, { item, carried: true })),
    ...sourceFor(game, "conditions", id, { item }),
  ]),
];

/** The ingredient table's columns for one, two and three portions. */
export const CONCENTRATIONS = ["light", "medium", "heavy"];

/** @param {Source} source */
export const proseOf = ({ row, rank = 0 }) =>
  [row.rule ?? row.special ?? row.drawback ?? row.effect, row[`rank_${rank}`] ?? row[CONCENTRATIONS[rank - 1]]]
    .filter(Boolean)
    .join(" ");

/** The name of the mark that says that a source's `once` is used. @param {Source} source */
export const usedMark = ({ table, row, owner = "" }) => `used:${table}/${row._id}:${owner}`;

/** @type {(work: Working, source: Source, mechanic: Mechanic, you: Member) => string} */
function amountOf({ game }, { table, item, edge = 0 }, { amount, traits, do: verb }, you) {
  if (traits.length > 0) return String(Math.max(...traits.map((id) => formula(game, you.character, `${id}_modifier`))));
  const given = table === "conditions" && ["gain", "harm"].includes(verb) && item?.values.amount;
  return typeof given === "number" && given > 0 ? String(given) : amount ? withEdge(expression(amount).text, edge) : "";
}

/** A row's one Test at a moment, which all its mechanics share. @type {(work: Working, source: Source, when: string, tester: Member, what?: string) => boolean} */
export const testFor = (work, { table, row }, when, tester, what = row._name) =>
  work.test(tester, `test:${table}/${row._id}:${when}:${keyOf(tester)}`, what, [], row);

/** @type {(work: Working, found: Found, doubts: string[], moment: Moment) => boolean} */
function takesEffect(work, found, doubts, moment) {
  const { mechanic, source, id, you, on } = found;
  const { row } = source;
  const reminds = mechanic.do === "remind";
  const name = keyOf(you) === work.action.by ? row._name : `${row._name} (${named(you)})`;
  // A Test that the target would make is left to them when there is no target here.
  const tester = mechanic.test === "resist" ? on : you;
  const all = tester ? doubts : [...doubts, "unless they pass a Test of Fate"];
  const words = `${name}: ${wordsFor(work, found, moment, all)}.`;
  if (all.length > 0 && !reminds && !work.line("maybe", id, words, row)) return false;
  const asked = `may:${keyOf(you)}:${row._id}`;
  if (mechanic.may && !work.ask(asked, `Does ${named(you)} use ${row._name}?`, YES_OR_NO)) return false;
  if (mechanic.test && tester) {
    const passed = testFor(work, source, moment.when, tester, tester === you ? row._name : `Resist ${row._name}`);
    if (passed !== (mechanic.test === "pass")) return false;
  }
  if (reminds) return true;
  const bars = moment.bars && ["forbid", "limit"].includes(mechanic.do);
  // The other deeds roll or ask, and then write their own results.
  const final = deedsAt(moment.when).includes(mechanic.do) && ["inflict", "end", "boon", "bane"].includes(mechanic.do);
  if (all.length > 0 && bars) return work.line("bar", `${id}!`, words, row, { fixed: true });
  return all.length > 0 || work.line(bars ? "bar" : final ? "result" : "rule", id, words, row);
}

/** @type {[boolean, string][]} */
const YES_OR_NO = [
  [true, "Yes"],
  [false, "No"],
];

/** Whether an `end` has anything to end. A count of Rounds takes the place of a condition's own ending. @type {(work: Working, found: Found, when: string) => boolean} */
function hasObject({ game, given }, found, when) {
  const { mechanic, source, on } = found;
  if (mechanic.do !== "end" || !on) return true;
  const timed = when === "round" && (source.item?.values.rounds || source.item?.values.lasts);
  return (
    !timed && !given.includes(source.item) && conditionIds(found).some((id) => hasCondition(game, on.character, id))
  );
}

/** Whom a mechanic acts on. @type {(work: Working, mechanic: Mechanic, you: Member, them?: Member) => (Member | undefined)[]} */
function subjectsOf(work, { when, by, to }, you, them) {
  if (to === "zone")
    return othersIn(work, you.fighter?.zone, you).filter((one) => one !== them && !areAllies(one, you));
  return (to ?? (when === "hit" && by !== "them" ? "them" : "you")) === "you" ? [you] : [them];
}

/** Once the action is complete, a `once` is used up, and so is an Upgrade that no condition carries. @type {(work: Working, you: Member, source: Source, mechanic: Mechanic) => void} */
function useUp({ later }, { character }, source, { once }) {
  if (once) later.push(() => mark(character, usedMark(source), once));
  if (source.carried && !source.item)
    later.push(() => unmark(character, (name) => name === `carried:${source.row._id}`));
}

/**
 * Each mechanic with one of these verbs that applies, after its Test and its line. They are judged one at a time, so
 * that each sees what the last did. Reminders for the moment are gathered on the way.
 * @param {Working} work
 * @param {Moment} moment
 * @param {string[]} verbs
 * @returns {Generator<Found>}
 */
export function* applying(work, moment, verbs) {
  const { when, actor, other } = moment;
  for (const [you, them, side] of /** @type {const} */ ([
    [actor, other, "you"],
    [other, actor, "them"],
  ])) {
    for (const source of you ? sourcesOf(work.game, you, work.using) : []) {
      const { table, row, item } = source;
      for (const [index, mechanic] of mechanicsOf(source).entries()) {
        if (!you || mechanic.when !== when || (mechanic.by ?? "you") !== side) continue;
        if (mechanic.do !== "remind" && !verbs.includes(mechanic.do)) continue;
        if (item && !itemsOf(you.character, "conditions").includes(item)) continue;
        if ((source.eases && source.eases === moment.skill) || (moment.item && moment.item !== item)) continue;
        // Nobody is their own enemy, and a use is put to a Test only once it is paid for.
        if ((side === "them" && when !== "heal" && you === them) || (when === "use" && moment.bars && mechanic.test))
          continue;
        const doubts = doubtsOf({ work, you, them, moment, item }, mechanic);
        const used = Boolean(mechanic.once || mechanic.do === "limit") && usedMark(source) in marksOf(you.character);
        if (doubts && mechanic.do === "limit") useUp(work, you, source, mechanic);
        if (!doubts || used !== (mechanic.do === "limit")) continue;
        for (const on of subjectsOf(work, mechanic, you, them)) {
          const id = [keyOf(you), table, row._id, index, moment.at, them && keyOf(them), on && keyOf(on)].join(":");
          const found = { mechanic, source, id, you, on, dice: amountOf(work, source, mechanic, you) };
          if (!hasObject(work, found, when) || !takesEffect(work, found, doubts, moment)) continue;
          const html = mechanic.note ?? (mechanic.do === "remind" && proseOf(source));
          if (html) work.remind(row, html);
          useUp(work, you, source, mechanic);
          if (mechanic.do !== "remind") yield found;
        }
      }
    }
  }
}

/** @type {(work: Working, moment: Moment, ...verbs: string[]) => Found[]} */
export const find = (work, moment, ...verbs) => [...applying(work, moment, verbs)];

/** @type {(work: Working, moment: Moment) => number[]} 1 for each Boon and -1 for each Bane. */
export const edgesAt = (work, moment) =>
  find(work, moment, "boon", "bane").map(({ mechanic }) => (mechanic.do === "boon" ? 1 : -1));

/** @type {(work: Working, found: Found) => number} */
export const rollAmount = (work, { id, source, dice }) => (dice ? work.roll(id, source.row._name, dice) : 0);

/** @type {(work: Working, moment: Moment) => number} All that is added at a moment. */
export const addedAt = (work, moment) => find(work, moment, "add").reduce((sum, one) => sum + rollAmount(work, one), 0);
