// One field of the sheet, drawn for the screen.

import { toText } from "../../dice/text.js";
import { stepper } from "../../ui/controls.js";
import { button, h } from "../../ui/dom.js";
import { field as fieldControl } from "../../ui/field.js";
import { numberText, signed } from "../../ui/numbers.js";
import { rowAt } from "../rows.js";
import { labelOf } from "../values.js";
import { actionButtons, moveCounter } from "./actions.js";
import { boundsWarning, entryView, labelView, lowest, shownCells } from "./controls.js";
import { listView } from "./list.js";
import { fieldsOf, isNumber, offersOf, pickOffer } from "./values.js";

/** @typedef {import("./view.js").View} View */
/** @typedef {import("./values.js").Field} Field */
/** @typedef {(view: View, key: string, field: Field) => import("../../ui/dom.js").Leaf[]} Draw */

/** @type {(view: View, key: string) => import("./controls.js").Save} */
export const saver = (view, key) => (value) =>
  view.act(`Change ${labelOf(key, fieldsOf(view.sheet)[key])}`, ({ values }) => {
    if (value === undefined) delete values[key];
    else values[key] = value;
  });

/** @type {(view: View, key: string, field: Field) => string} A formula's value, which may be dice. */
export function formulaText({ reader }, key, field) {
  const tree = reader.bind({ op: "var", name: key });
  if (tree.op !== "num") return toText(tree);
  return field.signed ? signed(tree.value).replace("−", "-") : numberText(tree.value);
}

/** @type {Draw} */
function formulaView(view, key, field) {
  const [label, save] = [labelOf(key, field), saver(view, key)];
  const attributes = { "data-field": key, title: "Type to set this by hand" };
  return [
    fieldControl(
      { type: "number", key, label, shown: labelView(key, field), attributes },
      formulaText(view, key, field),
      save,
    ),
    isNumber(view.character.values[key]) &&
      button("Fixed ↺", () => save(undefined), {
        "aria-label": `${label} is fixed. Work it out again`,
        title: "Work it out again",
      }),
  ];
}

/** @type {Draw} */
function counterView(view, key, field) {
  const [label, now, max] = [labelOf(key, field), view.number(key), view.number(`${key}.max`)];
  const hook = `max_${key}` in fieldsOf(view.sheet) ? undefined : `max_${key}`;
  // One that counts down, such as health, can be typed below nothing.
  const min = field.min || field.counts === "down" ? lowest(field) : 0;
  const attributes = { "data-field": key };
  const box = fieldControl({ type: "number", key, label, shown: false, min, attributes }, now, saver(view, key));
  const limit =
    field.max && h("span", { class: "rs-muted" }, "of ", h("span", { "data-field": hook }, numberText(max)));
  return [
    h("div", { class: "rs-sheet-label" }, h("span", {}, labelView(key, field)), limit),
    stepper(label, box, (step) =>
      view.act(`${step < 0 ? "Lower" : "Raise"} ${label}`, (character) =>
        moveCounter(view, character, key, (value) => value + step),
      ),
    ),
    field.max &&
      max > 0 &&
      h("div", { class: "rs-sheet-bar", style: `--full: ${Math.max(0, Math.min(1, now / max))}` }),
  ];
}

/**
 * Pick by the table's own dice if it has them and offers every row, and otherwise evenly.
 * @type {(view: View, key: string, field: Field) => void}
 */
function chooseAtRandom(view, key, field) {
  const offers = offersOf(view.game, field);
  const table = view.game.tables[field.table];
  const rolls = table?.roll && offers.length === table.rows.length;
  const label = labelOf(key, field);
  view.act(`Roll ${label}`, ({ values }, dice) => {
    const row = rolls && table.roll ? rowAt(table, dice.roll(table.roll, label).total) : undefined;
    const chosen = offers.find((offer) => row && offer.row === row) ?? dice.pick(label, offers, ({ name }) => name);
    values[key] = pickOffer(chosen);
    return `${label}: ${chosen.name}.`;
  });
}

/** @type {Draw} */
function plainView(view, key, field) {
  const held = view.reader.held(key);
  const label = labelOf(key, field);
  return [
    entryView(view.game, key, field, held, saver(view, key), { "data-field": key }),
    field.random && button("Roll", () => chooseAtRandom(view, key, field), { "aria-label": `Roll ${label}` }),
  ];
}

/** @type {(view: View, key: string) => HTMLElement} */
export function fieldView(view, key) {
  const field = fieldsOf(view.sheet)[key];
  const attributes = { class: "rs-sheet-field", "data-type": field.type, "data-key": key };
  if (field.type === "list") return h("div", attributes, listView(view, key, field));
  const draw = field.type === "formula" ? formulaView : field.type === "counter" ? counterView : plainView;
  const [label, held] = [labelOf(key, field), view.reader.held(key)];
  return h(
    "div",
    { ...attributes, "data-wide": field.type === "text" || Boolean(field.table) },
    draw(view, key, field),
    actionButtons(view, field.buttons, label),
    field.type === "choice" && shownCells(view.game, field, held),
    boundsWarning(view.reader, label, field, held),
  );
}
