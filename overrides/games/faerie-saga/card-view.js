// How cards and their sums look. A card's suit and aura are written on it, so that neither depends on colour.

import { button, h } from "rulesite/kit";
import { cardName } from "./cards.js";

/** @typedef {import("rulesite/kit").Child} Child */

/** @type {(card: import("./cards.js").Card, onclick?: () => unknown, chosen?: string | false) => HTMLElement} */
export function cardView(card, onclick, chosen = false) {
  const { id, value, suit, aura } = card;
  const marks = {
    class: "fs-card",
    "data-card": id,
    "data-suit": suit.toLowerCase(),
    "aria-label": `${cardName(card)}, ${aura} aura`,
  };
  const face = [
    h("span", { class: "fs-value" }, value),
    h("span", { class: "fs-emblem" }),
    h("span", {}, suit),
    h("span", { "data-aura": aura }, aura),
    chosen && h("span", { class: "fs-chosen" }, chosen),
  ];
  return onclick
    ? button(face, onclick, { ...marks, key: id, pressed: Boolean(chosen) })
    : h("span", { ...marks, role: "img" }, face);
}

/** @type {(name: string, cells: Child[]) => HTMLElement} Cards side by side, each with whatever goes under it. */
export const cardRow = (name, cells) =>
  h(
    "ul",
    { class: "fs-cards", "aria-label": name, "data-pile": name.toLowerCase() },
    cells.map((cell) => h("li", {}, cell)),
  );

/** @type {(...children: Child[]) => HTMLElement} */
export const pair = (...children) => h("div", { class: "fs-pair" }, ...children);

/** @type {(...children: Child[]) => HTMLElement} */
export const note = (...children) => h("div", { class: "fs-note" }, ...children);

/** @type {(text: string, marks: Record<string, string | number>, ...after: Child[]) => HTMLElement} */
export const headline = (text, marks, ...after) => note(h("b", { class: "fs-figure", ...marks }, text), " ", ...after);

/** @type {(terms: import("./card-table.js").Terms) => string} Such as `Agility 6 + cards 5 − modifier 1`. */
export const sumText = (terms) =>
  terms
    .filter(([, value], at) => at === 0 || value !== 0)
    .map(([name, value], at) => (at === 0 ? `${name} ${value}` : `${value < 0 ? "−" : "+"} ${name} ${Math.abs(value)}`))
    .join(" ");

/** @type {(ids: string[], id: string) => string[]} */
export const toggled = (ids, id) => (ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]);
