// How a card looks. Its suit and aura are written on it, so that neither depends on colour.

import { h, loadStyle } from "rulesite/kit";
import { cardName } from "./cards.js";

/** @typedef {import("./cards.js").Card} Card */
/** @typedef {import("../../js/ui/dom.js").Child} Child */

const AURA_MARKS = { positive: "+", neutral: "•", negative: "−" };

export const loadCardStyle = () => loadStyle(new URL("cards.css", import.meta.url));

/** @param {Card} card */
const face = (card) => [
  h("span", { class: "fs-value" }, card.value),
  h("span", { class: "fs-emblem" }),
  h("span", { class: "fs-suit" }, card.suit),
  h("span", { class: "fs-aura", "data-aura": card.aura }, `${AURA_MARKS[card.aura]} ${card.aura}`),
];

/** @param {Card} card */
const marks = (card) => ({
  class: "fs-card",
  "data-card": card.id,
  "data-suit": card.suit.toLowerCase(),
  "aria-label": `${cardName(card)}, ${card.aura} aura`,
});

/** @param {Card} card */
export const cardFace = (card) => h("span", { ...marks(card), role: "img" }, face(card));

/**
 * A card that can be chosen.
 * @param {Card} card
 * @param {string} chosen What to write on it once it is chosen, or "".
 * @param {() => void} onclick
 */
export const cardButton = (card, chosen, onclick) =>
  h(
    "button",
    { ...marks(card), type: "button", "data-key": card.id, "aria-pressed": String(chosen !== ""), onclick },
    face(card),
    chosen && h("span", { class: "fs-chosen" }, chosen),
  );

/**
 * Cards side by side, each with whatever goes under it.
 * @param {string} name Also the row's `data-pile`, in lower case.
 * @param {Child[][]} cells
 * @param {"large" | "small"} [size]
 */
export const cardRow = (name, cells, size = "large") =>
  h(
    "ul",
    { class: `fs-cards fs-${size}`, "aria-label": name, "data-pile": name.toLowerCase() },
    cells.map((cell) => h("li", {}, ...cell)),
  );
