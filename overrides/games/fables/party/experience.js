// Goals, Discoveries and Bonds: how they are stored, and their quotas, trades and carry-over.

import { figure, fits, Refusal } from "rulesite/kit";
import { STEPS } from "../earlier-steps.js";
import { sentences } from "../layout.js";

/** @import {Game, Told} from "rulesite/kit" */
/** @typedef {"goals" | "discoveries" | "bonds"} Kind */

/**
 * @typedef {object} Party
 * @property {number} gained Achievements since the starting one.
 * @property {Record<Kind, number>} earned
 * @property {Record<Kind, number> | null} quotas Null until the Guide first changes or confirms them.
 * @property {boolean} confirmed Whether the Guide has set the quotas since the last achievement.
 * @property {import("../earlier-steps.js").Step[]} steps
 */

/** @type {Record<Kind, [one: string, many: string]>} */
export const NAMES = {
  goals: ["Goal", "Goals"],
  discoveries: ["Discovery", "Discoveries"],
  bonds: ["Bond", "Bonds"],
};
export const KINDS = /** @type {Kind[]} */ (Object.keys(NAMES));

/** @type {(game: Game) => import("rulesite/kit").Format<Party>} */
export const partyOf = (game) => ({
  key: `${game.id}/party`,
  label: "party's experience",
  empty: () => ({
    gained: 0,
    earned: { goals: 0, discoveries: 0, bonds: 0 },
    quotas: null,
    confirmed: false,
    steps: [],
  }),
  valid(party) {
    const counts = Object.fromEntries(KINDS.map((kind) => [kind, "count"]));
    return (
      fits(party, { gained: "count", earned: counts, confirmed: "boolean", steps: STEPS }) &&
      (party.quotas === null || fits(party.quotas, counts))
    );
  },
  migrations: [({ state, steps }) => ({ ...state, steps })],
});

/** Nobody counts on a player's own phone. @param {Party} party */
export const isCounting = ({ gained, confirmed, earned }) =>
  gained > 0 || confirmed || KINDS.some((kind) => earned[kind] > 0);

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

/** @type {(game: Game, party: Party) => string} */
const readiness = (game, party) => (lacking(game, party).length === 0 ? " All three quotas are met." : "");

/** @type {(game: Game, party: Party, kind: Kind, count: number) => Told} */
export function earn(game, party, kind, count) {
  party.earned[kind] = Math.max(0, party.earned[kind] + count);
  const tally = `${NAMES[kind][1]}: ${party.earned[kind]} of ${quotasOf(game, party)[kind]}.`;
  return { text: tally + readiness(game, party), rules: ["kinds"] };
}

/** Trading what is not spare is allowed, with a warning. @type {(game: Game, party: Party, from: Kind, to: Kind) => Told} */
export function trade(game, party, from, to) {
  const price = figure(game, "trade_ratio");
  if (party.earned[from] < price) throw new Refusal(`A trade takes ${counted(price, from)}.`);
  const doubt = surplus(game, party, from) >= price ? "" : " They were not spare, so the Guide decides.";
  party.earned[from] -= price;
  party.earned[to] += 1;
  const text = `Traded ${counted(price, from)} for ${counted(1, to)}.${doubt}${readiness(game, party)}`;
  return { text, rules: ["trade", "spare"] };
}

/** Gain one achievement, however much is in hand. What is left carries over. @type {(game: Game, party: Party, to: number) => Told} */
export function gain(game, party, to) {
  if (achievementOf(game, party) + 1 !== to) throw new Refusal("The party's achievement has changed already.");
  const short = lacking(game, party);
  for (const kind of KINDS) party.earned[kind] = Math.max(0, surplus(game, party, kind));
  Object.assign(party, { gained: party.gained + 1, confirmed: false });
  const carried = KINDS.filter((kind) => party.earned[kind] > 0).map((kind) => counted(party.earned[kind], kind));
  const text = sentences(
    `The party reaches achievement ${to}!`,
    short.length > 0 && `The Guide waived ${short.join(", ")}.`,
    carried.length > 0 && `Carried over: ${carried.join(", ")}.`,
  );
  return { text, rules: ["quotas", "tier"] };
}
