// The small pieces that every tool draws.

import { button, h } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */

/** @type {(count: number, one: string, many?: string) => string} */
export const plural = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** @type {(...children: Child[]) => HTMLElement} */
export const warning = (...children) => h("div", { class: "rs-warning" }, ...children);

/** @type {(...children: Child[]) => HTMLElement} Side by side, wrapping. */
export const row = (...children) => h("div", { class: "rs-row" }, ...children);

/** @type {(...children: Child[]) => HTMLElement} One above another. */
export const stack = (...children) => h("div", { class: "rs-stack" }, ...children);

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
export const fold = (title, ...content) =>
  h("details", { "data-key": title }, h("summary", {}, title), stack(...content));

/**
 * A value between − and + buttons, which take fast repeated taps.
 * @param {string} label
 * @param {Child} value A number, some text or a control.
 * @param {(step: number) => unknown} move
 * @param {{atMin?: boolean, atMax?: boolean}} [ends]
 */
export function stepper(label, value, move, { atMin = false, atMax = false } = {}) {
  /** @type {(sign: string, verb: string, step: number, spent: boolean) => HTMLElement} */
  const end = (sign, verb, step, spent) =>
    button(sign, () => spent || move(step), {
      repeat: true,
      "aria-label": `${verb} ${label}`,
      "aria-disabled": spent && "true",
    });
  return h(
    "div",
    { class: "rs-step" },
    end("−", "Lower", -1, atMin),
    typeof value === "object" ? value : h("output", { "aria-live": "off", "aria-label": label }, value),
    end("+", "Raise", 1, atMax),
  );
}

/**
 * Buttons that answer in one tap.
 * @template T
 * @param {[value: T, text: string | number][]} options
 * @param {(value: T) => unknown} answer
 */
export const numberPad = (options, answer) =>
  h(
    "div",
    {
      class: options.some(([, text]) => `${text}`.length > 3) ? "rs-segmented rs-pad" : "rs-pad",
      role: "group",
      "aria-label": "Answer in one tap",
    },
    options.map(([value, text]) => button(text, () => answer(value))),
  );
