// Finding the mechanics that apply at a moment. docs/fables-mechanics.md describes the vocabulary.

import { expression, itemsOf } from "rulesite/kit";
import { conditionsOf, formula, hasCondition, keyOf, mark, marksOf } from "./character.js";
import { areAllies, doubtsOf, othersIn } from "./circumstances.js";
import { heldFeatures, mechanicsAt, sourceFor, wornArmor } from "./means.js";
import { conditionIds, isDeed, VERBS, wordsFor } from "./vocabulary.js";
import { named } from "./working.js";

/** @typedef {import("./character.js").Member} Member */
/** @typedef {import("./means.js").Source} Source */
/** @typedef {import("./working.js").Working} Working */

/**
 * @typedef {Record<"when" | "do", string>
 *   & Record<"if" | "unless" | "you_are" | "they_are" | "conditions" | "types" | "skills" | "traits", string[]>
 *   & Partial<Record<"by" | "to" | "test" | "once" | "lasts" | "category" | "type" | "note", string>>
 *   & {amount?: import("rulesite/kit").Tree, may?: boolean, carried?: boolean}} Mechanic
 */

/**
 * @typedef {object} Moment
 * @property {string} when
 * @property {Member} [actor] Whose moment it is.
 * @property {Member} [other]
 * @property {string} [at] Tells it from a like moment of the same action.
 * @property {boolean} [bars] Whether what is forbidden now refuses the whole action.
 * @property {import("./means.js").Means} [means]
 * @property {import("./means.js").Kind} [kind]
 * @property {string} [skill]
 * @property {boolean} [opportunity]
 * @property {boolean} [top]
 * @property {boolean} [felled]
 */

/** A mechanic that applies, with the row's holder, and whom it acts on. @typedef {{mechanic: Mechanic, source: Source, id: string, you: Member, on?: Member, dice: string}} Found */

const BLANK = { if: [], unless: [], you_are: [], they_are: [], conditions: [], types: [], skills: [], traits: [] };

/** A row without mechanics is a reminder at these moments, or else when it is used. @type {Record<string, string[]>} */
const REMINDERS = {
  conditions: ["turn", "use", "check", "hurt", "round"],
  armor: ["check", "dodge"],
  enemies: ["join", "use", "hurt"],
  tolls: ["pay"],
};

/** The book's own two rules on conditions hold even in content without mechanics. @type {Record<string, ({when: string, do: string} & Partial<Mechanic>)[]>} */
const BOOK = {
  prone: [{ when: "free", do: "end" }],
  ethereal: [{ when: "damage", by: "them", do: "forbid", category: "Mundane" }],
};

/** @type {(source: Source) => Mechanic[]} */
export function mechanicsOf(source) {
  const { table, row, item } = source;
  const carried = item !== undefined && table !== "conditions";
  if (row.mechanics?.length > 0) {
    const own = mechanicsAt(source).filter((one) => Boolean(one.carried) === carried && one.do !== "nothing");
    return own.map((one) => (VERBS[one.when]?.includes(one.do) ? one : { ...one, do: "remind" }));
  }
  const reminders = (carried ? [] : (REMINDERS[table] ?? ["use"])).map((when) => ({ when, do: "remind" }));
  const book = table === "conditions" && Object.hasOwn(BOOK, row._id) ? BOOK[row._id] : [];
  return [...reminders, ...book].map((one) => ({ ...BLANK, ...one }));
}

/** @type {(game: import("rulesite/kit").Game, member: Member, using?: Working["using"]) => Source[]} */
export const sourcesOf = (game, member, using) => [
  ...(using?.by === member ? using.sources : heldFeatures(game, member)),
  ...sourceFor(game, "enemies", member.fighter?.row),
  ...wornArmor(game, member),
  ...conditionsOf(game, member.character).flatMap(({ id, item }) => [
    ...String(item?.values.upgrades ?? "")
      .split(" ")
      .flatMap((upgrade) => sourceFor(game, "upgrades", upgrade, { item })),
    ...sourceFor(game, "conditions", id, { item }),
  ]),
];

/** @param {Source} source */
export const proseOf = ({ row, rank }) =>
  [row.rule ?? row.special ?? row.drawback ?? row.effect, row[`rank_${rank}`]].filter(Boolean).join(" ");

/** The name of the mark that says that a source's `once` is used. @param {Source} source */
export const usedMark = ({ table, row, owner = "" }) => `used:${table}/${row._id}:${owner}`;

/** @type {(work: Working, source: Source, mechanic: Mechanic, you: Member) => string} */
function amountOf({ game }, { table, item }, { amount, traits, do: verb }, you) {
  if (traits.length > 0) return String(Math.max(...traits.map((id) => formula(game, you.character, `${id}_modifier`))));
  const given = table === "conditions" && ["tire", "harm"].includes(verb) && item?.values.amount;
  return typeof given === "number" && given > 0 ? String(given) : amount ? expression(amount).text : "";
}

/** @type {(work: Working, found: Found, doubts: string[], moment: Moment) => boolean} */
function takesEffect(work, found, doubts, moment) {
  const { mechanic, source, id, you, on } = found;
  const { row } = source;
  const own = `${keyOf(you)}:${source.table}/${row._id}`;
  const name = keyOf(you) === work.action.by ? row._name : `${row._name} (${named(you)})`;
  // A Test that the target would make is left to them when there is no target here.
  const resister = mechanic.test === "resist" ? on : you;
  const all = resister ? doubts : [...doubts, "unless they pass a Test of Fate"];
  const words = `${name}: ${wordsFor(work, found, moment, all)}`;
  if (all.length > 0 && !work.line("maybe", id, `${words}.`, row)) return false;
  if (mechanic.may && !work.ask(`may:${own}`, `Does ${named(you)} use ${row._name}?`, YES_OR_NO)) return false;
  if (mechanic.test && resister) {
    const what = mechanic.test === "resist" ? `Resist ${row._name}` : row._name;
    const passed = work.test(resister, `test:${own}:${moment.when}:${keyOf(resister)}`, what, [], row);
    if (passed !== (mechanic.test === "pass")) return false;
  }
  const bars = moment.bars && ["forbid", "limit"].includes(mechanic.do);
  const final = isDeed(moment.when) && ["inflict", "end", "keep", "boon", "bane"].includes(mechanic.do);
  const kind = bars ? "bar" : final ? "result" : "rule";
  if (all.length > 0 && bars) return work.line("bar", `${id}!`, `${words}.`, row, { fixed: true });
  return all.length > 0 || work.line(kind, id, `${words}.`, row);
}

/** @type {[boolean, string][]} */
const YES_OR_NO = [
  [true, "Yes"],
  [false, "No"],
];

/** Whether there is anything for an `end` or a `keep` to act on. @type {(work: Working, found: Found, when: string) => boolean} */
function hasObject({ game }, found, when) {
  const { mechanic, source, on } = found;
  if (!["end", "keep"].includes(mechanic.do) || !on) return true;
  const timed = when.endsWith("round") && (source.item?.values.rounds || source.item?.values.lasts);
  const kept = source.item?.values.kept;
  return !timed && !kept && conditionIds(found).some((id) => hasCondition(game, on.character, id));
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
        if (source.eases && source.eases === moment.skill) continue;
        if (when === "next-round" && !item?.values.old) continue;
        const doubts = doubtsOf({ work, you, them, moment, item }, mechanic);
        const used = Boolean(mechanic.once) && usedMark(source) in marksOf(you.character);
        const use = () =>
          mechanic.once && work.later.push(() => mark(you.character, usedMark(source), String(mechanic.once)));
        if (doubts && mechanic.do === "limit") use();
        if (!doubts || used !== (mechanic.do === "limit")) continue;
        const html = mechanic.do === "remind" && (mechanic.note ?? proseOf(source));
        if (html) work.remind(row, html);
        if (mechanic.do === "remind") continue;
        const struck = when === "hit" && side === "you" ? "them" : "you";
        const zone = () => othersIn(work, you.fighter?.zone, you).filter((one) => one !== them && !areAllies(one, you));
        const aim = mechanic.to ?? struck;
        for (const on of aim === "zone" ? zone() : [aim === "you" ? you : them]) {
          const id = [keyOf(you), `${table}/${row._id}`, index, moment.at, them && keyOf(them), on && keyOf(on)].join(
            ":",
          );
          const found = { mechanic, source, id, you, on, dice: amountOf(work, source, mechanic, you) };
          if (!hasObject(work, found, when) || !takesEffect(work, found, doubts, moment)) continue;
          if (mechanic.note) work.remind(row, mechanic.note);
          use();
          yield found;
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
