// What a tool says of its last action.

import { ruleLink } from "../core/game.js";
import { button, h } from "../ui/dom.js";

/** @import {Game, Link} from "../core/game.js" */
/** @import {Child} from "../ui/dom.js" */

/** Links to rules by key. @type {(game: Game, links: Record<string, Link>, keys: string[]) => HTMLElement} */
export const rulesView = (game, links, keys) =>
  h(
    "small",
    { class: "rs-links" },
    [...new Set(keys)]
      .filter((each) => Object.hasOwn(links, each))
      .map((each) => {
        const isRuling = Object.values(game.rulings).some(({ url }) => url === links[each].url);
        return [ruleLink(links[each], `${isRuling ? "Ruling: " : ""}${links[each].title}`), " "];
      }),
  );

/**
 * @param {import("./tool.js").Tool<any>} tool
 * @param {Omit<Partial<import("../state/history.js").Told>, "text"> & {text?: Child}} told
 * @param {Child} working
 * @param {boolean} withRolls Whether to list them, where there is no `working`.
 */
export function reportView(tool, { text, lines = [], rolls = [], rules = [], link }, working, withRolls) {
  const details = [...lines, ...(withRolls && !working ? rolls : [])];
  if (!text && !working && details.length === 0) return false;
  return h(
    "div",
    { class: "rs-report", role: "status", "aria-live": "off" },
    text && h("div", {}, text, link && [" ", ruleLink(link)]),
    details.map((/** @type {string} */ line) => h("small", {}, line)),
    working,
    tool.rules(...rules),
    button("✕", () => tool.say(null), { "aria-label": "Dismiss", class: "rs-button rs-quiet" }),
  );
}
