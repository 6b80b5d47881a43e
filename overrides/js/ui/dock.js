// The foot of a tool: what just happened, the tool's own controls, and Undo and Redo.

import { button, h } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * Undo or Redo. It shows what it would take back or do again.
 * @param {"Undo" | "Redo"} verb
 * @param {string | undefined} name Nothing if there is no such step.
 * @param {() => unknown} onclick
 */
export const historyButton = (verb, name, onclick) =>
  button([h("span", {}, verb), " ", name && h("small", {}, name)], onclick, {
    [`data-${verb.toLowerCase()}`]: true,
    "aria-label": verb,
    title: name && `${verb}: ${name}`,
    disabled: name === undefined,
  });

/**
 * What a dock holds: a part that scrolls, above a row that does not.
 * @type {(body: Child[], last: Child[]) => HTMLElement[]}
 */
export const dockView = (body, last) => [
  h("div", { class: "rs-dock-body" }, ...body),
  h("div", { class: "rs-dock-last" }, ...last),
];

/**
 * An empty dock. One that floats stays at the foot of the screen, and the page keeps clear of it.
 * @param {string} title
 * @param {boolean} floats
 */
export function createDock(title, floats) {
  const dock = h("div", {
    class: "rs-dock rs-no-print",
    role: "group",
    "aria-label": `${title}: controls`,
    "data-floats": floats,
    // Among other widgets, as when pinned to the screen, it stays inside its own.
    "data-alone":
      floats && document.querySelectorAll("rule-widget").length === 1 && !document.querySelector(".rs-screen"),
  });
  const measure = () => document.documentElement.style.setProperty("--rs-dock", `${dock.offsetHeight}px`);
  if (floats) new ResizeObserver(() => requestAnimationFrame(measure)).observe(dock);
  return dock;
}
