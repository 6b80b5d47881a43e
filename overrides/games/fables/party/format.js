// The party's experience, as it is stored.

import { areTexts, isCount } from "rulesite/kit";
import { journalFormat } from "../group/journal.js";

/** @typedef {"goals" | "discoveries" | "bonds"} Kind */

/**
 * @typedef {object} Party
 * @property {number} gained Achievements since the starting one.
 * @property {Record<Kind, number>} earned
 * @property {Record<Kind, number> | null} quotas Null until the Guide first changes or confirms them.
 * @property {boolean} confirmed Whether the Guide has set the quotas since the last achievement.
 * @property {{id: string, achievement: number, stage: number} | null} walk The character who is advancing.
 */

/** @typedef {import("../group/journal.js").World<Party>} World */
/** @typedef {import("../group/tool.js").Tool<Party>} Tool */

/** @type {Kind[]} */
export const KINDS = ["goals", "discoveries", "bonds"];

/** @returns {Party} */
export const emptyParty = () => ({
  gained: 0,
  earned: { goals: 0, discoveries: 0, bonds: 0 },
  quotas: null,
  confirmed: false,
  walk: null,
});

/** @param {Party} party */
const isParty = ({ gained, earned, quotas, confirmed, walk }) =>
  isCount(gained) &&
  KINDS.every((kind) => isCount(earned[kind]) && (quotas === null || isCount(quotas[kind]))) &&
  typeof confirmed === "boolean" &&
  (walk === null || (areTexts([walk.id]) && [walk.achievement, walk.stage].every(isCount)));

export const partyFormat = journalFormat("fables/party", "party", emptyParty, isParty);
