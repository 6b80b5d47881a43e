// The controls that players fill in, wherever they stand: on the sheet, on an item, or in a dialog.

import { originBadge, ruleLink } from "../../core/game.js";
import { ExpressionError } from "../../dice/limits.js";
import { parseDice } from "../../dice/parse.js";
import { button, h } from "../../ui/dom.js";
import { warning } from "../parts.js";
import { cellsOf } from "../rows.js";
import { labelOf } from "../values.js";
import { numberText, readNumber } from "./numbers.js";
import { isNumber, offersOf, pickOffer, rowOf } from "./values.js";

/** @typedef {import("./values.js").Game} Game */
/** @typedef {import("./values.js").Field} Field */
/** @typedef {import("./values.js").Pick} Pick */
/** @typedef {import("../../ui/dom.js").Child} Child */
/** @typedef {(value: import("../../saves/characters.js").Value | undefined) => void} Save Nothing means the default. */
/** @typedef {Record<string, string | boolean | undefined>} Attributes */

const LONGEST_LINE = 200;
const LONGEST_TEXT = 20_000;

/** @type {(key: string, field: Field) => Child} A field's label, as a link if it has a rule. */
export const labelView = (key, field) => (field.see ? ruleLink(field.see, labelOf(key, field)) : labelOf(key, field));

/**
 * A text box whose text is saved at each keystroke, for as long as it can be read.
 * @param {string} shown
 * @param {(text: string) => string | undefined} take Saves the text, or says what is wrong with it.
 * @param {Attributes} attributes
 */
function checkedBox(shown, take, attributes) {
  const box = h("input", { type: "text", value: shown, autocomplete: "off", maxlength: 40, ...attributes });
  box.addEventListener("input", () => box.setCustomValidity(take(box.value) ?? ""));
  box.addEventListener("focus", () => box.select());
  box.addEventListener("blur", () => {
    if (!box.value.trim()) box.value = box.defaultValue;
  });
  box.addEventListener("change", () => box.reportValidity());
  return box;
}

/** @type {(shown: string, save: Save, attributes: Attributes) => HTMLInputElement} */
export const numberBox = (shown, save, attributes) =>
  checkedBox(
    shown,
    (text) => {
      const value = readNumber(text);
      if (value === undefined && text.trim()) return "Type a number, such as 3, -1 or 1/3. This is not saved.";
      return void save(value);
    },
    { class: "rs-sheet-number", inputmode: "decimal", ...attributes },
  );

/** @type {(shown: string, save: Save, attributes: Attributes) => HTMLInputElement} */
const diceBox = (shown, save, attributes) =>
  checkedBox(
    shown,
    (text) => {
      try {
        if (text.trim()) parseDice(text);
      } catch (error) {
        if (error instanceof ExpressionError) return `Type dice, such as 2d6: ${error.message}.`;
        throw error;
      }
      return void save(text.trim() || undefined);
    },
    { class: "rs-sheet-number", autocapitalize: "none", ...attributes },
  );

/**
 * A value between − and + buttons.
 * @param {string} label
 * @param {Child} middle
 * @param {(step: number) => void} move
 */
export const stepper = (label, middle, move) =>
  h(
    "div",
    { class: "rs-sheet-stepper" },
    button("−", () => move(-1), { "aria-label": `Lower ${label}` }),
    middle,
    button("+", () => move(1), { "aria-label": `Raise ${label}` }),
  );

/**
 * Buttons of which one is pressed.
 * @template T
 * @param {string} label
 * @param {[text: string, value: T][]} options
 * @param {T} chosen
 * @param {(value: T) => void} choose
 */
export const segments = (label, options, chosen, choose) =>
  h(
    "div",
    { class: "rs-sheet-segments", role: "group", "aria-label": label, "data-key": label },
    options.map(([text, value]) => button(text, () => choose(value), { "aria-pressed": String(value === chosen) })),
  );

/**
 * What a saved row or option is called now.
 * @type {(game: Game, field: Field, pick: Pick) => string}
 */
export function pickName(game, field, pick) {
  const now = field.table
    ? rowOf(game, field, pick)?._name
    : Object.hasOwn(field.options, pick.id)
      ? pick.id
      : undefined;
  return now === undefined && pick.id ? `${pick.name} (no longer in the rules)` : now || pick.name;
}

/** @type {(game: Game, field: Field, pick: Pick | undefined, save: Save, attributes: Attributes) => HTMLElement} */
function choiceBox(game, field, pick, save, attributes) {
  const offers = offersOf(game, field);
  const id = rowOf(game, field, pick)?._id ?? pick?.id;
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
    const offer = offers.find((other) => other.id === target.value);
    save(offer && pickOffer(offer));
  };
  return h(
    "select",
    { onchange, ...attributes },
    field.default === null && h("option", { value: "" }, "None"),
    pick &&
      !offers.some((offer) => offer.id === id) &&
      h("option", { value: id, selected: true }, pickName(game, field, pick)),
    offers.map((offer) => h("option", { value: offer.id, selected: offer.id === id }, offer.name)),
  );
}

/**
 * The control for a text, number, switch, dice or choice field, with its label.
 * @param {Game} game
 * @param {string} key
 * @param {Field} field
 * @param {any} held
 * @param {Save} save
 * @param {Attributes} [more]
 */
export function entryView(game, key, field, held, save, more = {}) {
  const attributes = { "data-key": key, "aria-label": labelOf(key, field), ...more };
  if (field.type === "switch") {
    const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => save(target.checked);
    const box = h("input", { type: "checkbox", checked: held, onchange, ...attributes });
    return h("label", { class: "rs-check" }, box, h("span", {}, labelView(key, field)));
  }
  const typed = {
    oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => save(target.value),
    ...attributes,
  };
  // A phone's number pad may have no minus sign.
  const keys = field.min && (field.min.op !== "num" || field.min.value < 0) && { inputmode: "text" };
  const controls = {
    number: () => numberBox(held === undefined ? "" : numberText(held), save, { ...keys, ...attributes }),
    dice: () => diceBox(held, save, attributes),
    choice: () => choiceBox(game, field, held, save, attributes),
    text: () =>
      field.long
        ? h("textarea", { rows: 3, maxlength: LONGEST_TEXT, ...typed }, held)
        : h("input", { type: "text", value: held, maxlength: LONGEST_LINE, autocomplete: "off", ...typed }),
  };
  const control = controls[/** @type {keyof typeof controls} */ (field.type)]();
  return h("label", { class: "rs-field", "data-type": field.type }, h("span", {}, labelView(key, field)), control);
}

/**
 * The cells of a chosen row that its field shows.
 * @param {Game} game
 * @param {Field} field
 * @param {Pick | undefined} pick
 */
export function shownCells(game, field, pick) {
  const row = rowOf(game, field, pick);
  if (!row || field.show.length === 0) return null;
  const table = game.tables[field.table];
  const columns = Object.fromEntries(
    field.show.map((/** @type {string} */ key) => [key, { ...table.columns[key], show: "always" }]),
  );
  const cells = cellsOf(game, { ...table, columns }, row);
  if (cells.length === 0) return null;
  return h(
    "div",
    { class: "rs-sheet-cells" },
    cells.map(({ label, content }) => h("span", {}, h("span", { class: "rs-muted" }, `${label}: `), content, " ")),
    row._origin !== "book" && originBadge(row._origin),
  );
}

/** @type {(reader: import("./values.js").Reader, label: string, field: Field, held: unknown) => HTMLElement | false} */
export function boundsWarning({ calculate }, label, field, held) {
  if (field.type !== "number" || !isNumber(held)) return false;
  if (field.min && held < calculate(field.min))
    return warning(`${label} is below ${numberText(calculate(field.min))}.`);
  return (
    Boolean(field.max) &&
    held > calculate(field.max) &&
    warning(`${label} is above ${numberText(calculate(field.max))}.`)
  );
}
