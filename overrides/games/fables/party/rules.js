// Goals, Discoveries and Bonds: quotas, trades and carry-over. Each change says what it did.

import { figure } from "rulesite/kit";
import { outcome } from "../character/rules.js";
import { KINDS } from "./format.js";

/** @typedef {import("./format.js").Party} Party */
/** @typedef {import("./format.js").Kind} Kind */
/** @typedef {import("../character/state.js").Game} Game */
/** @typedef {import("../character/state.js").Outcome} Outcome */

/** @type {Record<Kind, [one: string, many: string]>} */
export const NAMES = {
  goals: ["Goal", "Goals"],
  discoveries: ["Discovery", "Discoveries"],
  bonds: ["Bond", "Bonds"],
};

/** @type {(count: number, kind: Kind) => string} */
export const counted = (count, kind) => `${count} ${NAMES[kind][count === 1 ? 0 : 1]}`;

/** @type {(game: Game, party: Party) => number} */
export const achievementOf = (game, party) => figure(game, "starting_achievement") + party.gained;

/** @type {(game: Game, party: Party) => Record<Kind, number>} */
export function quotasOf(game, party) {
  const low = figure(game, "quota_low");
  return party.quotas ?? { goals: low, discoveries: low, bonds: low };
}

/** What is above the quota, or below 0 what is still needed. @type {(game: Game, party: Party, kind: Kind) => number} */
export const surplus = (game, party, kind) => party.earned[kind] - quotasOf(game, party)[kind];

/** What is still needed, in words. @type {(game: Game, party: Party) => string[]} */
export const lacking = (game, party) =>
  KINDS.filter((kind) => surplus(game, party, kind) < 0).map((kind) => counted(-surplus(game, party, kind), kind));

/** @type {(game: Game, party: Party) => string | false} */
const readiness = (game, party) => lacking(game, party).length === 0 && "All three quotas are met.";

/** @type {(game: Game, party: Party, kind: Kind, count: number) => Outcome} */
export function earn(game, party, kind, count) {
  party.earned[kind] = Math.max(0, party.earned[kind] + count);
  const tally = `${NAMES[kind][1]}: ${party.earned[kind]} of ${quotasOf(game, party)[kind]}.`;
  return outcome([tally, readiness(game, party)], "kinds");
}

/** @type {(game: Game, party: Party, kind: Kind, step: number) => Outcome} */
export function moveQuota(game, party, kind, step) {
  const quotas = quotasOf(game, party);
  party.quotas = { ...quotas, [kind]: Math.max(0, quotas[kind] + step) };
  return outcome([`The quota is ${counted(party.quotas[kind], kind)}.`], "quotas");
}

/** Trading what is not spare is allowed, with a warning. @type {(game: Game, party: Party, from: Kind, to: Kind) => Outcome} */
export function trade(game, party, from, to) {
  const price = figure(game, "trade_ratio");
  if (party.earned[from] < price) return outcome([`A trade takes ${counted(price, from)}.`], "trade");
  const spare = surplus(game, party, from) >= price;
  party.earned[from] -= price;
  party.earned[to] += 1;
  const sentences = [
    `Traded ${counted(price, from)} for ${counted(1, to)}.`,
    !spare && "They were not spare, so the Guide decides.",
    readiness(game, party),
  ];
  return outcome(sentences, "trade", "spare");
}

/** Gain one achievement, however much is in hand. What is left carries over. @type {(game: Game, party: Party) => Outcome} */
export function advance(game, party) {
  const short = lacking(game, party);
  for (const kind of KINDS) party.earned[kind] = Math.max(0, surplus(game, party, kind));
  Object.assign(party, { gained: party.gained + 1, confirmed: false });
  const carried = KINDS.filter((kind) => party.earned[kind] > 0).map((kind) => counted(party.earned[kind], kind));
  const sentences = [
    `The party reaches achievement ${achievementOf(game, party)}!`,
    short.length > 0 && `The Guide waived ${short.join(", ")}.`,
    carried.length > 0 && `Carried over: ${carried.join(", ")}.`,
  ];
  return outcome(sentences, "quotas", "tier");
}
