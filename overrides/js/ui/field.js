// The one field: whatever a player fills in, on a sheet, in a roller, in a tool or in a dialog.

import { ExpressionError } from "../dice/limits.js";
import { parseDice } from "../dice/parse.js";
import { stepper } from "./controls.js";
import { button, h } from "./dom.js";
import { numberText, readNumber } from "./numbers.js";

/**
 * @typedef {object} FieldSpec
 * @property {"text" | "number" | "count" | "dice" | "switch" | "choice" | "segments"} type
 * @property {string} label
 * @property {import("./dom.js").Child} [shown] In place of the label, for the eye. False shows none.
 * @property {string} [key] Tells it from its siblings, if its label does not.
 * @property {[value: any, text: string][]} [options] Of a choice or segments.
 * @property {number} [min] A count is kept between `min` (0) and `max`. A number only takes its keypad from `min`.
 * @property {number} [max]
 * @property {boolean} [whole] A number refuses fractions.
 * @property {boolean} [long] A text has several lines.
 * @property {Record<string, string | number | boolean | undefined>} [attributes] For the control itself.
 */

/** @typedef {(spec: FieldSpec, value: any, set: (value: any) => unknown, attributes: Record<string, any>) => HTMLElement} Control */
/** @typedef {{target: HTMLInputElement}} BoxEvent */

const LONGEST_LINE = 200;
const LONGEST_TEXT = 20_000;

/**
 * A box whose text is taken at each keystroke, for as long as it can be read.
 * @param {string} shown
 * @param {(text: string) => string | undefined} take Saves the text, or says what is wrong with it.
 * @param {Record<string, any>} attributes
 */
const checkedBox = (shown, take, attributes) =>
  h("input", {
    ...{ type: "text", class: "rs-number", value: shown, autocomplete: "off", maxlength: 40 },
    oninput: (/** @type {BoxEvent} */ { target }) => target.setCustomValidity(take(target.value.trim()) ?? ""),
    onfocus: (/** @type {BoxEvent} */ { target }) => target.select(),
    onchange: (/** @type {BoxEvent} */ { target }) => target.reportValidity(),
    onblur: (/** @type {BoxEvent} */ { target }) => {
      if (target.validity.valid) target.value = target.defaultValue;
    },
    ...attributes,
  });

/** @type {Control} An empty box gives undefined. */
function numberBox({ min = -Infinity, whole }, value, set, attributes) {
  /** @param {string} text */
  function take(text) {
    const number = readNumber(text);
    if (text && whole && !Number.isInteger(number)) return "Type a whole number, such as 3. This is not saved.";
    if (text && number === undefined) return "Type a number, such as 3, -1 or 1/3. This is not saved.";
    return void set(number);
  }
  // An iPhone's number pads have no minus sign.
  const inputmode = min < 0 ? "text" : whole ? "numeric" : "decimal";
  return checkedBox(typeof value === "number" ? numberText(value) : (value ?? ""), take, { inputmode, ...attributes });
}

/** @type {Record<FieldSpec["type"], Control>} */
const CONTROLS = {
  number: numberBox,

  count(spec, given, set, attributes) {
    const { label, min = 0, max = Infinity } = spec;
    const value = given ?? Math.max(0, min);
    /** @param {number | undefined} number */
    const within = (number) => number === undefined || set(Math.max(min, Math.min(max, number)));
    const box = numberBox({ ...spec, min, whole: true }, value, within, attributes);
    return stepper(label, box, (step) => within(value + step), { atMin: value <= min, atMax: value >= max });
  },

  dice(_spec, value, set, attributes) {
    /** @param {string} text */
    function take(text) {
      try {
        if (text) parseDice(text);
      } catch (error) {
        if (error instanceof ExpressionError) return `Type dice, such as 2d6: ${error.message}.`;
        throw error;
      }
      return void set(text || undefined);
    }
    return checkedBox(value ?? "", take, { autocapitalize: "none", ...attributes });
  },

  text({ long }, value, set, attributes) {
    const typed = { oninput: (/** @type {BoxEvent} */ { target }) => set(target.value), ...attributes };
    return long
      ? h("textarea", { rows: 3, maxlength: LONGEST_TEXT, ...typed }, value)
      : h("input", { type: "text", value, maxlength: LONGEST_LINE, autocomplete: "off", ...typed });
  },

  switch: (_spec, value, set, attributes) =>
    h("input", {
      type: "checkbox",
      checked: Boolean(value),
      onchange: ({ target }) => set(target.checked),
      ...attributes,
    }),

  choice: ({ options = [] }, value, set, attributes) =>
    h(
      "select",
      { onchange: ({ target }) => set(options[target.selectedIndex][0]), ...attributes },
      options.map(([each, text]) => h("option", { value: String(each ?? ""), selected: each === value }, text)),
    ),

  segments: ({ options = [] }, value, set, attributes) =>
    h(
      "div",
      { class: "rs-segmented", role: "group", ...attributes },
      options.map(([each, text]) => button(text, () => set(each), { pressed: each === value, repeat: true })),
    ),
};

/**
 * A control with its label.
 * @param {FieldSpec} spec
 * @param {any} value
 * @param {(value: any) => unknown} set
 */
export function field(spec, value, set) {
  const { type, label, shown = label, key = label } = spec;
  const control = CONTROLS[type](spec, value, set, { "data-key": key, "aria-label": label, ...spec.attributes });
  if (shown === false) return control;
  const caption = h("span", {}, shown);
  if (type === "switch") return h("label", { class: "rs-check", "data-key": key }, control, caption);
  const tag = type === "count" || type === "segments" ? "div" : "label";
  return h(tag, { class: "rs-field", "data-type": type, "data-key": key }, caption, control);
}
