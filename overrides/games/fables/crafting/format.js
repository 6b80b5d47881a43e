// What the crafting and alchemy benches keep between visits.

import { areTexts, isPick } from "rulesite/kit";

/** @typedef {import("./mix.js").Mix} Mix */

/**
 * @typedef {object} Craft
 * @property {string[]} gathered Which of the tool, the material and the plan are at hand.
 * @property {number | null} skill Null until it is changed from a new character's.
 * @property {number} bonus
 * @property {number} penalty
 * @property {boolean} magical
 * @property {number} uses What the magical tool has left.
 * @property {number | null} total Of the last roll.
 */

/** @typedef {{mix: Mix, skill: number | null, total: number | null}} Alchemy */
/** @typedef {{craft: Craft, alchemy: Alchemy}} Bench */

/** @param {any} part */
const canRoll = ({ skill, total }) => [skill, total].every((value) => value === null || Number.isInteger(value));

/** @type {import("../../../js/state/slots.js").Format<Bench>} */
export const benchFormat = {
  key: "fables/crafting",
  label: "crafting bench",
  empty: () => ({
    craft: { gathered: [], skill: null, bonus: 0, penalty: 0, magical: false, uses: 0, total: null },
    alchemy: { mix: [], skill: null, total: null },
  }),
  valid: ({ craft, alchemy }) =>
    [craft, alchemy].every(canRoll) &&
    [craft.bonus, craft.penalty, craft.uses].every(Number.isInteger) &&
    typeof craft.magical === "boolean" &&
    areTexts(craft.gathered) &&
    alchemy.mix.every((/** @type {unknown} */ portion) => portion === null || isPick(portion)),
};
