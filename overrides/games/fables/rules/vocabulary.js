// What a mechanic can do at each moment, and the words for it. docs/fables-mechanics.md explains them.

import { expression, findRow, plural } from "rulesite/kit";
import { CIRCUMSTANCES } from "./circumstances.js";
import { named } from "./working.js";

/** @import {Found, Moment} from "./mechanics.js" */
/** @import {Working} from "./working.js" */

const EDGES = ["boon", "bane"];
const DEEDS = ["inflict", "end", "cure", "harm", "heal", "gain", "move"];

/** Besides `remind` and `nothing`, which fit any moment. @type {Record<string, string[]>} */
export const VERBS = {
  join: [...EDGES, ...DEEDS],
  turn: ["forbid", ...EDGES, ...DEEDS],
  react: ["forbid"],
  move: ["forbid", "slow", "instant"],
  free: ["end", "slow"],
  check: EDGES,
  use: ["forbid", "limit", "slow", "instant"],
  pay: ["forbid", "limit", ...EDGES, ...DEEDS],
  range: ["add", "forbid"],
  targets: ["add", "spread", "forbid"],
  attack: ["add", "forbid", ...EDGES, ...DEEDS],
  dodge: ["forbid", ...EDGES, ...DEEDS],
  damage: ["add", "replace", "double", "halve", "forbid", ...EDGES],
  armor: ["add", "forbid"],
  heal: ["add", "replace", ...EDGES, ...DEEDS],
  hit: ["instant", ...EDGES, ...DEEDS],
  hurt: [...EDGES, ...DEEDS],
  round: [...EDGES, ...DEEDS],
};

/** The moments that have a roll. At any other, Boon and Bane wait for the next one. @type {Record<string, string>} */
const ROLLS = { check: "Check", attack: "Test to hit", dodge: "Dodge", damage: "damage", heal: "healing" };

/** What is done once a moment has happened. @param {string} when */
export const deedsAt = (when) => (when in ROLLS ? DEEDS : [...EDGES, ...DEEDS]);

/** @type {Record<string, string>} */
export const COUNTERS = {
  fatigue: "Fatigue",
  stamina: "Stamina",
  dodges: "Dodges",
  spirit: "Spirit",
  uses: "uses of an Ability",
  food: "days of food",
  tokens: "bonus tokens",
};

/** The conditions that a mechanic is about. With none named, it is about the one whose row it is on. @param {Pick<Found, "mechanic" | "source">} found */
export const conditionIds = ({ mechanic, source }) =>
  mechanic.conditions.length > 0 || source.table !== "conditions" ? mechanic.conditions : [source.row._id];

/** @type {(work: Working, found: Found, moment: Moment, doubts: string[]) => string} */
export function wordsFor({ game }, found, { when, other }, doubts) {
  const { mechanic, you, on } = found;
  const [subject, dice] = [
    when === "targets" ? "number of targets" : (ROLLS[when] ?? when),
    found.dice && expression(found.dice).shown,
  ];
  const more = dice.startsWith("−") ? dice : `+${dice}`;
  const conditions = conditionIds(found)
    .map((id) => findRow(game.tables.conditions, id)?._name)
    .join(" and ");
  const edge = (/** @type {string} */ name) =>
    when in ROLLS ? `${name} on the ${subject}` : `${named(on)} has ${name} on the next Check or Test`;
  /** By verb, or by verb and moment. @type {Record<string, string>} */
  const words = {
    boon: edge("Boon"),
    bane: edge("Bane"),
    add: `${more} to the ${subject}`,
    "add attack": "the attack counts as a later one",
    double: "the damage is doubled",
    halve: "the damage is halved",
    replace: `the ${subject} is ${dice || "that of the weapon in hand"}`,
    forbid: mechanic.test ? "nothing happens" : "not allowed",
    "forbid turn": "no Action",
    "forbid react": "no reaction",
    "forbid move": "no leaving the Zone",
    "forbid range": "this target cannot be picked",
    "forbid targets": `${named(other)} is spared`,
    "forbid attack": "the attack misses",
    "forbid dodge": "no Dodge",
    "forbid damage": "no damage",
    "forbid armor": "armor does not count",
    limit: mechanic.once
      ? `only once a ${mechanic.once === "round" ? "Round" : mechanic.once}, and that is used`
      : "it is not ready",
    slow: "it takes two Actions",
    instant: "it takes the reaction, and no Action",
    "instant move": `${named(you)} may strike at whoever comes in`,
    "instant hit": "the tokens go in at once",
    spread: `${named(other)} is in the same Zone, and is included`,
    inflict: `${named(on)} is ${conditions}`,
    end: `${named(on)} is no longer ${conditions}`,
    cure: `it can end conditions of ${named(on)}`,
    harm: `${named(on)} is dealt ${dice || "the weapon's"} damage`,
    heal: `${named(on)} is healed ${dice}`,
    gain: `${dice ? more : "full"} ${mechanic.counter.map((key) => COUNTERS[key]).join(" or ")} for ${named(on)}`,
    move: `${named(on)} can go up to ${plural(Number(dice), "Zone")} away`,
  };
  const text = words[`${mechanic.do} ${when}`] ?? words[mechanic.do];
  if (doubts.length > 0) return `${text}, ${doubts.join(" and ")}`;
  if (mechanic.do !== "forbid" || when === "targets") return text;
  /** @type {(lead: string, names: string[], join: string) => string} */
  const why = (lead, names, join) => (names.length ? lead + names.map((key) => CIRCUMSTANCES[key][0]).join(join) : "");
  return text + why(" if ", mechanic.if, " and ") + why(" unless ", mechanic.unless, " or ");
}
