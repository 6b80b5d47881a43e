// What the crafting and alchemy benches keep between visits. The first release's benches lack the optional keys.

import { fits } from "rulesite/kit";

/**
 * @typedef {object} Work
 * @property {string} [maker] A character's id, or "" for nobody's. Until this or a skill is set, it is the open sheet.
 * @property {string} [name] The product's.
 * @property {number | null} skill Used when there is no maker. Null until it is changed from a new character's.
 * @property {number | null} total The roll, once it is made.
 */

/**
 * @typedef {object} CraftParts
 * @property {string[]} gathered Which of the tool, the material and the plan are at hand.
 * @property {string} [craft] The key of the maker's Craft.
 * @property {string} [material] The key of an item in the maker's gear.
 * @property {string} [pattern] The weapon or armor that is copied, as table/row.
 * @property {number} bonus
 * @property {number} penalty
 * @property {boolean} magical
 * @property {number} uses What the magical tool has left.
 */

/** @typedef {Work & CraftParts} Craft */
/** @typedef {Work & {mix: import("./mix.js").Mix, wish?: string}} Alchemy */
/** @typedef {{craft: Craft, alchemy: Alchemy}} Bench */

const WORK = { skill: "integer?", total: "integer?", maker: "text?", name: "text?" };
const BENCH = {
  craft: {
    ...{ ...WORK, craft: "text?", material: "text?", pattern: "text?", gathered: ["text"] },
    ...{ bonus: "integer", penalty: "integer", uses: "integer", magical: "boolean" },
  },
  alchemy: { ...WORK, wish: "text?", mix: ["pick?"] },
};

/** @type {(game: import("rulesite/kit").Game) => import("rulesite/kit").Format<Bench>} */
export const benchOf = (game) => ({
  key: `${game.id}/crafting`,
  label: "crafting bench",
  empty: () => ({
    craft: { gathered: [], skill: null, bonus: 0, penalty: 0, magical: false, uses: 0, total: null },
    alchemy: { mix: [], skill: null, total: null },
  }),
  valid: (bench) => fits(bench, BENCH),
});

/** @type {(roster: import("rulesite/kit").Roster, work: Partial<Work>) => import("rulesite/kit").Character | undefined} */
export function makerOf({ characters, open }, { maker, skill = null }) {
  if (maker !== undefined || skill !== null) return characters.find(({ id }) => id === maker);
  return characters.find(({ id }) => id === open) ?? characters[0];
}
