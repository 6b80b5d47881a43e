// Small pieces that the game's panels share.

import { button, h, numberBox, stepper } from "rulesite/kit";

/** @typedef {import("../../js/ui/dom.js").Child} Child */

/** @type {(...children: Child[]) => HTMLElement} */
export const part = (...children) => h("div", { class: "rs-stack fs-part" }, ...children);

/** @type {(...children: Child[]) => HTMLElement} */
export const pair = (...children) => h("div", { class: "fs-pair" }, ...children);

/** @type {(...children: Child[]) => HTMLElement} */
export const note = (...children) => h("div", { class: "fs-note" }, ...children);

/**
 * A panel's main button. Buttons that share a `key` hand the focus on when one replaces another.
 * @type {(label: string, onclick: (() => unknown) | false, key?: string) => HTMLElement}
 */
export const primary = (label, onclick, key = "main") =>
  button(label, onclick || (() => {}), {
    class: `rs-button ${onclick ? "rs-primary" : "rs-muted"}`,
    "data-key": key,
    "aria-disabled": String(!onclick),
  });

/**
 * A whole number of some settings. It reads them at each tap, since its text box outlives a redraw.
 * @template {string} Key
 * @param {string} label
 * @param {Record<Key, number>} settings
 * @param {Key} key
 * @param {() => void} changed
 */
export function numberField(label, settings, key, changed) {
  /** @param {unknown} value */
  const save = (value) => {
    settings[key] = Math.round(Number(value ?? 0));
    changed();
  };
  const box = numberBox(String(settings[key]), save, { "aria-label": label, "data-key": key });
  return h(
    "div",
    { class: "rs-field" },
    h("span", {}, label),
    stepper(label, box, (step) => save(settings[key] + step)),
  );
}

/**
 * A sum written out, leaving out the terms after the first that are 0: `Agility 6 + cards 5 − modifier 1`.
 * @param {[name: string, value: number][]} terms
 */
export const sumText = (terms) =>
  terms
    .filter(([, value], at) => at === 0 || value !== 0)
    .map(([name, value], at) => (at === 0 ? `${name} ${value}` : `${value < 0 ? "−" : "+"} ${name} ${Math.abs(value)}`))
    .join(" ");
