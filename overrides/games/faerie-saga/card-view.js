// How cards and their sums look. A card's suit and aura are written on it, so that neither depends on colour.

import { button, fragment, h, ruleLink } from "rulesite/kit";
import { cardName } from "./cards.js";

/** @import {Child} from "rulesite/kit" */

/** @type {(card: import("./cards.js").Card, onclick?: () => unknown, chosen?: string | false) => HTMLElement} */
export function cardView(card, onclick, chosen = false) {
  const { id, value, suit, aura } = card;
  const label = `${cardName(card)}, ${aura} aura`;
  const marks = { class: "fs-card", "data-card": id, "data-suit": suit.toLowerCase(), "aria-label": label };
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

/** Cards side by side. `cell` draws each, with whatever goes under it. @type {<T>(name: string, cards: T[], cell?: (card: T) => Child) => HTMLElement} */
export function cardRow(name, cards, cell = /** @type {any} */ (cardView)) {
  const cells = cards.map((card) => h("li", {}, cell(card)));
  return h("ul", { class: "fs-cards", "aria-label": name, "data-pile": name.toLowerCase() }, cells);
}

/** @type {(...children: Child[]) => HTMLElement} */
export const pair = (...children) => h("div", { class: "fs-pair" }, ...children);

/** @type {(...children: Child[]) => HTMLElement} */
export const note = (...children) => h("div", { class: "fs-note" }, ...children);

/** A line of a row's prose, after its name. @type {(row: import("rulesite/kit").Row, column: string, ...after: Child[]) => HTMLElement} */
export const rowNote = (row, column, ...after) => note(h("b", {}, `${row._name}. `), fragment(row[column]), ...after);

/** A large figure, its working and its rule. @type {(text: string, marks: Record<string, string | number>, after?: string, rule?: import("rulesite/kit").Link) => HTMLElement} */
export const headline = (text, marks, after, rule) =>
  note(h("b", { class: "fs-figure", ...marks }, text), " ", after, rule && ruleLink(rule, "Rule"));

/** @type {(terms: import("./card-table.js").Terms) => string} Such as `Agility 6 + cards 5 − modifier 1`. */
export const sumText = (terms) =>
  terms
    .filter(([, value], at) => at === 0 || value !== 0)
    .map(([name, value], at) => (at === 0 ? `${name} ${value}` : `${value < 0 ? "−" : "+"} ${name} ${Math.abs(value)}`))
    .join(" ");

/** @type {(ids: string[], id: string) => string[]} */
export const toggled = (ids, id) => (ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]);
