// Small pieces of the group tools' pages.

import { h } from "../../../core/dom.js";
import { rulingsPanel } from "../../../saves/rulings.js";
import { stepper } from "../../../widgets/sheet/controls.js";

/** @typedef {import("../../../core/dom.js").Child} Child */
/** @typedef {import("../../../core/game.js").Game} Game */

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
