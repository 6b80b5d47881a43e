// The sheet as it prints: words and lines in columns, filled in or blank.

import { nameOf } from "../../saves/characters.js";
import { h } from "../../ui/dom.js";
import { numberText } from "../../ui/numbers.js";
import { labelOf } from "../values.js";
import { pickName } from "./controls.js";
import { formulaText } from "./fields.js";
import { repeatsHeading } from "./list.js";
import { withItem } from "./reader.js";
import { itemsOf } from "./values.js";

/** @typedef {import("./view.js").View} View */
/** @typedef {import("./values.js").Field} Field */

const BLANK_LINES = 4;

/** @type {(label: string, text?: string) => HTMLElement} */
export const paperLine = (label, text = "") =>
  h("div", { class: "rs-paper-line" }, h("span", {}, label), h("b", {}, text));

/** @type {(view: View, field: Field | import("./values.js").Entry, held: any) => string} */
function entryText({ game }, field, held) {
  if (held === undefined) return "";
  if (field.type === "switch") return held ? "yes" : "";
  if (field.type === "choice") return pickName(game, field, held);
  return field.type === "number" ? numberText(held) : held;
}

/** @type {(view: View, key: string, field: Field) => HTMLElement} */
function listOnPaper(view, key, field) {
  const lines = (view.blank ? [] : itemsOf(view.character, key)).map((item) => {
    const { held } = withItem(view.game, view.reader, field, item);
    const details = Object.entries(field.each).flatMap(([own, entry]) => {
      const text = entryText(view, entry, held(`item.${own}`));
      return text ? `${labelOf(own, entry)} ${text}` : [];
    });
    return paperLine(pickName(view.game, field, item), details.join(" · "));
  });
  const spare = Array.from({ length: view.blank ? BLANK_LINES + itemsOf(view.character, key).length : 1 }, () =>
    paperLine(""),
  );
  return h("div", {}, !repeatsHeading(view, key, field) && h("i", {}, labelOf(key, field)), lines, spare);
}

/** @type {(view: View, key: string, field: Field) => HTMLElement} */
export function fieldOnPaper(view, key, field) {
  const label = labelOf(key, field);
  if (field.type === "list") return listOnPaper(view, key, field);
  if (view.blank) return h("div", {}, paperLine(label), field.long && [paperLine(""), paperLine("")]);
  if (field.type === "formula") return paperLine(label, formulaText(view, key, field));
  if (field.type !== "counter") return paperLine(label, entryText(view, field, view.reader.held(key)));
  const parts = field.max ? [key, `${key}.max`] : [key];
  return paperLine(label, parts.map((name) => numberText(view.number(name))).join(" of "));
}

/** @type {(view: View, sections: import("../../ui/dom.js").Child, foot?: import("../../ui/dom.js").Child) => HTMLElement} */
export const paperView = (view, sections, foot) =>
  h(
    "div",
    { class: "rs-paper" },
    h(
      "div",
      { class: "rs-paper-title" },
      view.blank ? view.game.title : `${nameOf(view.character)} · ${view.game.title}`,
    ),
    h("div", { class: "rs-paper-columns" }, sections),
    foot,
  );
