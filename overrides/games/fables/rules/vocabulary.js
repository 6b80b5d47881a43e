// What a mechanic can do at each moment, and the words for it. docs/fables-mechanics.md explains them.

import { expression, findRow, plural } from "rulesite/kit";
import { CIRCUMSTANCES } from "./circumstances.js";
import { named } from "./working.js";

/** @typedef {import("./mechanics.js").Found} Found */
/** @typedef {import("./mechanics.js").Moment} Moment */
/** @typedef {import("./working.js").Working} Working */

const EDGES = ["boon", "bane"];
const DEEDS = [...EDGES, "inflict", "end", "keep", "cure", "harm", "tire", "eat", "move"];

/** Besides `remind` and `nothing`, which fit any moment. @type {Record<string, string[]>} */
export const VERBS = {
  ...{ act: ["forbid"], react: ["forbid"], move: ["forbid", "slow", "guard"], free: ["end"], check: EDGES },
  ...{ use: ["forbid", "limit", "slow", "instant", "risk"], pay: ["forbid", "limit", ...DEEDS], aim: ["forbid"] },
  ...{
    range: ["add"],
    targets: ["add", "spread", "forbid"],
    accuracy: [...EDGES, "add"],
    tokens: ["tokens", "instant"],
  },
  ...{ dodge: [...EDGES, "forbid"], armor: ["add", "forbid"], rebound: ["forbid"] },
  healing: [...EDGES, "add", "replace", "reroll"],
  damage: [...EDGES, "add", "replace", "reroll", "double", "halve", "forbid"],
  ...Object.fromEntries(
    ["join", "turn", "dodged", "hit", "attacked", "hurt", "healed", "subdued", "round", "next-round"].map((when) => [
      when,
      DEEDS,
    ]),
  ),
};

/** Whether a moment is one at which things are done, and not one that has a roll. @param {string} when */
export const isDeed = (when) => VERBS[when].includes("inflict");

/** The conditions that a mechanic is about. With none named, it is about the one whose row it is on. @param {Pick<Found, "mechanic" | "source">} found */
export const conditionIds = ({ mechanic, source }) =>
  mechanic.conditions.length > 0 || source.table !== "conditions" ? mechanic.conditions : [source.row._id];

/** @type {Record<string, string>} */
const SUBJECTS = {
  accuracy: "the Test to hit",
  dodge: "the Dodge",
  check: "the Check",
  targets: "the number of targets",
};

/** @type {Record<string, string>} */
const FORBIDDEN = {
  ...{ act: "no Action", react: "no reaction", move: "no leaving the Zone", dodge: "no Dodge", damage: "no damage" },
  ...{ armor: "armor does not count", rebound: "no Stamina is lost", aim: "this target cannot be picked" },
};

/** @type {(work: Working, found: Found, moment: Moment, doubts: string[]) => string} */
export function wordsFor({ game }, found, { when, other }, doubts) {
  const { mechanic, on } = found;
  const [subject, dice] = [SUBJECTS[when] ?? `the ${when}`, expression(found.dice).shown];
  const conditions = conditionIds(found)
    .map((id) => findRow(game.tables.conditions, id)?._name)
    .join(" and ");
  /** @type {Record<string, string>} */
  const words = {
    boon: isDeed(when) ? `${named(on)} has Boon on the next Check or Test` : `Boon on ${subject}`,
    bane: isDeed(when) ? `${named(on)} has Bane on the next Check or Test` : `Bane on ${subject}`,
    add:
      when === "accuracy" ? "the attack counts as a later one" : `${/^−/.test(dice) ? "" : "+"}${dice} to ${subject}`,
    double: `${subject} is doubled`,
    halve: `${subject} is halved`,
    replace: `${subject} is ${dice || "that of the weapon in hand"}`,
    reroll: `a roll of ${dice} or less is made again`,
    forbid: when === "targets" ? `${named(other)} is spared` : (FORBIDDEN[when] ?? "not allowed"),
    limit: `only once a ${mechanic.once === "round" ? "Round" : mechanic.once}, and that is used`,
    slow: "it takes two Actions",
    risk: "it needs a Test of Fate",
    instant: when === "use" ? "it takes the reaction, and no Action" : "the tokens go in at once",
    spread: `${named(other)} is in the same Zone, and is included`,
    guard: `${named(found.you)} may strike at whoever comes in`,
    inflict: `${named(on)} is ${conditions}`,
    end: `${named(on)} is no longer ${conditions}`,
    keep: `${named(on)} stays ${conditions}`,
    cure: `it can end conditions of ${named(on)}`,
    harm: `${named(on)} is dealt ${dice || "the weapon's"} damage`,
    tire: `${named(on)} adds ${dice} Fatigue, ignoring armor`,
    eat: `extra days of food eaten: ${dice}`,
    move: `${named(on)} can go up to ${plural(Number(dice), "Zone")} away`,
    tokens: `${dice} bonus tokens`,
  };
  if (doubts.length > 0) return `${words[mechanic.do]}, ${doubts.join(" and ")}`;
  /** @type {(names: string[], lead: string, join: string) => string} */
  const reasons = (names, lead, join) =>
    mechanic.do === "forbid" && when !== "targets" && names.length > 0
      ? ` ${lead} ${names.map((name) => CIRCUMSTANCES[name][0]).join(join)}`
      : "";
  return words[mechanic.do] + reasons(mechanic.if, "if", " and ") + reasons(mechanic.unless, "unless", " or ");
}
