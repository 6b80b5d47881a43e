// Small pieces of the group tools' pages.

import { h, rulingsPanel, stepper } from "rulesite/kit";

/** @typedef {import("../../../js/ui/dom.js").Child} Child */
/** @typedef {import("../../../js/core/game.js").Game} Game */

/** @type {(label: string, value: Child, move: (step: number) => void, shown?: Child) => HTMLElement} */
export const countLine = (label, value, move, shown = label) =>
  h(
    "div",
    { class: "rs-group-count", "data-key": label },
    h("span", {}, shown),
    stepper(label, h("output", { "aria-live": "off", "aria-label": label }, value), move),
  );

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
export const fold = (title, ...content) =>
  h("details", { "data-key": title }, h("summary", {}, title), h("div", { class: "rs-stack" }, ...content));

/** @param {Game} game */
export const rulingsFold = (game) => fold("Your table's rulings", rulingsPanel(game));
