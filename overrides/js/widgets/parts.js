// Small pieces that widgets, sheets and every game's tools draw. Each control has a `data-key`, for `redraw`.

import { button, h } from "../ui/dom.js";

/** @typedef {import("../ui/dom.js").Child} Child */

/** @type {(count: number, one: string, many?: string) => string} */
export const plural = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** @type {(...children: Child[]) => HTMLElement} */
export const warning = (...children) => h("div", { class: "rs-warning" }, ...children);

/** @type {(label: Child, onclick: () => unknown, attributes?: Parameters<typeof button>[2]) => HTMLButtonElement} */
export const primaryButton = (label, onclick, attributes = {}) =>
  button(label, onclick, { class: "rs-button rs-primary", ...attributes });

/** @type {(label: string, checked: boolean, set: (checked: boolean) => unknown, shown?: Child) => HTMLElement} */
export const tick = (label, checked, set, shown = label) =>
  h(
    "label",
    { class: "rs-check" },
    h("input", { type: "checkbox", checked, "data-key": label, onchange: ({ target }) => set(target.checked) }),
    h("span", {}, shown),
  );

/** @type {(label: Child, control: HTMLElement) => HTMLElement} */
export const labelled = (label, control) => h("label", { class: "rs-field" }, h("span", {}, label), control);

/** @typedef {(label: string, options: string[][], chosen: string, choose: (value: string) => unknown, shown?: Child) => HTMLElement} Menu */

/** A menu whose label only screen readers get. Each option is `[value, text]`. @type {Menu} */
export const bareMenu = (label, options, chosen, choose) =>
  h(
    "select",
    { "data-key": label, "aria-label": label, onchange: ({ target }) => choose(target.value) },
    options.map(([value, text]) => h("option", { value, selected: value === chosen }, text)),
  );

/** @type {Menu} */
export const menu = (label, options, chosen, choose, shown = label) =>
  labelled(shown, bareMenu(label, options, chosen, choose));
