// Whether a mechanic's `if`, `unless` and other tests hold. A lone sheet knows no Zones and no target, so it may not know.

import { findRow } from "rulesite/kit";
import { hasCondition, isGone, keyOf, marksOf, numbers, standingOf } from "./character.js";

/** @import {Item} from "rulesite/kit" */
/** @import {Member} from "./character.js" */
/** @import {Working} from "./working.js" */

/** `you` have the row, and `them` is the other party. @typedef {{work: Working, you: Member, them?: Member, moment: import("./mechanics.js").Moment, item?: Item}} Case */

/** @type {(a: Member, b: Member) => boolean} */
export const areAllies = (a, b) => a.fighter?.enemy === b.fighter?.enemy;

/** The others who are in a Zone, less the dead. @type {(work: Working, zone: number | undefined, except: Member) => Member[]} */
export const othersIn = ({ game, scene }, zone, except) =>
  scene.members.filter((one) => one !== except && zone && one.fighter?.zone === zone && !isGone(game, one));

/** @type {(c: Case, test: (other: Member) => boolean) => boolean | undefined} */
const beside = ({ work, you }, test) =>
  you.fighter &&
  othersIn(work, you.fighter.zone, you).some((one) => test(one) && standingOf(work.game, one) === "awake");

/** Whether damage is of one of some types or categories. The type is asked for only if it matters. @type {(c: Case, names: string[]) => boolean | undefined} */
function isOf({ work, moment: { kind } }, names) {
  if (!kind?.category) return kind && undefined;
  if (names.includes(kind.category)) return true;
  const types = work.game.tables["damage-types"].rows.filter((row) => row.category === kind.category);
  if (!types.some((row) => names.includes(row._id))) return false;
  kind.type ??= work.ask(
    "type",
    "Which type is the damage?",
    types.map((row) => [row._id, row._name]),
  );
  return names.includes(kind.type ?? "");
}

/** Each with the words for it. @type {Record<string, [string, (c: Case) => boolean | undefined]>} */
export const CIRCUMSTANCES = {
  near: [
    "you share a Zone",
    ({ you, them, moment }) =>
      moment.opportunity || (you.fighter && them?.fighter && you.fighter.zone === them.fighter.zone),
  ],
  engaged: ["an enemy shares your Zone", (c) => beside(c, (one) => !areAllies(one, c.you))],
  pack: ["another of your kind shares your Zone", (c) => beside(c, (one) => one.fighter?.row === c.you.fighter?.row)],
  ally: ["they are an ally", ({ you, them }) => them && you !== them && areAllies(you, them)],
  cause: [
    "they caused it",
    ({ them, item }) => (them && item?.values.cause ? item.values.cause === keyOf(them) : undefined),
  ],
  moved: ["you have moved this Round", ({ you }) => you.fighter && "moved" in marksOf(you.character)],
  acted: ["you have taken an Action in this fight or task", ({ you }) => "acted" in marksOf(you.character)],
  initiative: ["you are in Initiative", ({ work }) => work.inInitiative],
  combat: ["you are in combat", ({ work }) => work.inCombat],
  wounded: [
    "your Fatigue is at least half its maximum",
    ({ work, you }) =>
      numbers(work.game, you.character)("fatigue") * 2 >= numbers(work.game, you.character)("fatigue.max"),
  ],
  second: ["it is your second attack", ({ work }) => work.attacksMade === 1],
  opportunity: ["it is an Attack of Opportunity", ({ moment }) => Boolean(moment.opportunity)],
  paired: ["you wield two weapons", ({ moment }) => moment.means?.weapons.length === 2],
  top: ["the dice show their highest total", ({ moment }) => Boolean(moment.top)],
  felled: [
    "the blow fells its target",
    ({ work, you, moment }) =>
      moment.when === "hit" ? moment.felled : ["subdued", "out"].includes(standingOf(work.game, you)),
  ],
  named: [
    "the damage is of the type that it names",
    (c) => (c.item?.values.types ? isOf(c, String(c.item.values.types).split(" ")) : undefined),
  ],
};

/**
 * False if any test fails. Otherwise, the words for each test that cannot be judged.
 * @type {(c: Case, mechanic: import("./mechanics.js").Mechanic) => string[] | false}
 */
export function doubtsOf(c, mechanic) {
  const { work, you, them, moment } = c;
  /** @type {(table: string, ids: string[]) => string} */
  const names = (table, ids) => ids.map((id) => findRow(work.game.tables[table], id)?._name).join(" or ");
  /** @type {(who: Member | undefined, ids: string[]) => boolean | undefined} */
  const has = (who, ids) => who && ids.some((id) => hasCondition(work.game, who.character, id));
  const { types, category, skills, you_are, they_are } = mechanic;
  /** @type {[wanted: boolean, words: string, test: () => boolean | undefined][]} */
  const tests = [];
  for (const name of [...mechanic.if, ...mechanic.unless]) {
    tests.push([mechanic.if.includes(name), CIRCUMSTANCES[name][0], () => CIRCUMSTANCES[name][1](c)]);
  }
  if (you_are.length) tests.push([true, "", () => has(you, you_are)]);
  if (they_are.length) tests.push([true, `they are ${names("conditions", they_are)}`, () => has(them, they_are)]);
  if (skills.length) tests.push([true, "", () => skills.includes(moment.skill ?? "")]);
  if (category) tests.push([true, `the damage is ${category}`, () => isOf(c, [category])]);
  if (types.length) tests.push([true, `the damage is ${names("damage-types", types)}`, () => isOf(c, types)]);
  const doubts = [];
  for (const [wanted, words, test] of tests) {
    const holds = test();
    if (holds === !wanted) return false;
    if (holds === undefined) doubts.push(`${wanted ? "if" : "unless"} ${words}`);
  }
  return doubts;
}
