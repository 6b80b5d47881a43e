// One field of the sheet, drawn for the screen.

import { rollAndLog } from "../../dice/log.js";
import { atRandom } from "../../dice/random.js";
import { toText } from "../../dice/text.js";
import { button, h } from "../../ui/dom.js";
import { labelled } from "../parts.js";
import { rowAt } from "../rows.js";
import { labelOf } from "../values.js";
import { actionButtons, moveCounter } from "./actions.js";
import { boundsWarning, entryView, labelView, numberBox, shownCells, stepper } from "./controls.js";
import { listView } from "./list.js";
import { numberText, signed } from "./numbers.js";
import { fieldsOf, isNumber, offersOf, pickOffer } from "./values.js";

/** @typedef {import("../sheet.js").View} View */
/** @typedef {import("./values.js").Field} Field */
/** @typedef {(view: View, key: string, field: Field) => import("../../ui/dom.js").Leaf[]} Draw */

/** @type {(view: View, key: string) => import("./controls.js").Save} */
export const saver = (view, key) => (value) =>
  view.change(({ values }) => {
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
  const attributes = { "data-key": key, "data-field": key, "aria-label": label, title: "Type to set this by hand" };
  return [
    labelled(labelView(key, field), numberBox(formulaText(view, key, field), save, attributes)),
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
  const box = numberBox(numberText(now), saver(view, key), { "data-key": key, "data-field": key, "aria-label": label });
  const limit =
    field.max && h("span", { class: "rs-muted" }, "of ", h("span", { "data-field": hook }, numberText(max)));
  return [
    h("div", { class: "rs-sheet-label" }, h("span", {}, labelView(key, field)), limit),
    stepper(label, box, (step) =>
      view.change((character) => moveCounter(view, character, key, (value) => value + step)),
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
  const row = rolls && table.roll ? rowAt(table, rollAndLog(table.roll, {}, labelOf(key, field)).total) : undefined;
  const chosen = offers.find((offer) => row && offer.row === row) ?? atRandom(offers);
  saver(view, key)(pickOffer(chosen));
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
