// A declared field as the one control, wherever it stands: on the sheet, on an item, or in a dialog.

import { originBadge, ruleLink } from "../../core/game.js";
import { warning } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { field as fieldControl } from "../../ui/field.js";
import { numberText } from "../../ui/numbers.js";
import { cellsOf } from "../rows.js";
import { labelOf } from "../values.js";
import { isNumber, nameOfRow, offersOf, pickOffer, rowOf } from "./values.js";

/** @typedef {import("./values.js").Game} Game */
/** @typedef {(import("./values.js").Field | import("./values.js").Entry) & {see?: any}} Field */
/** @typedef {import("./values.js").Pick} Pick */
/** @typedef {import("../../ui/dom.js").Child} Child */
/** @typedef {(value: import("../../saves/characters.js").Value | undefined) => void} Save Nothing means the default. */
/** @typedef {Record<string, string | boolean | undefined>} Attributes */

/** @type {(key: string, field: Field) => Child} A field's label, as a link if it has a rule. */
export const labelView = (key, field) => (field.see ? ruleLink(field.see, labelOf(key, field)) : labelOf(key, field));

/**
 * What a saved row or option is called now.
 * @type {(game: Game, field: Field, pick: Pick) => string}
 */
export function pickName(game, field, pick) {
  const row = rowOf(game, field, pick);
  const option = !field.table && Object.hasOwn(field.options, pick.id) ? pick.id : undefined;
  const now = row ? nameOfRow(game.tables[field.table], row) : option;
  return now === undefined && pick.id ? `${pick.name} (no longer in the rules)` : now || pick.name;
}

/** The lowest that a player may have to type. @param {Field} field */
export const lowest = ({ min }) => (min?.op === "num" ? min.value : -Infinity);

/**
 * The control for a text, number, switch, dice or choice field, with its label.
 * @param {Game} game
 * @param {string} key
 * @param {Field} field
 * @param {any} held
 * @param {Save} save
 * @param {Attributes} [attributes]
 */
export function entryView(game, key, field, held, save, attributes = {}) {
  const { long, whole } = field;
  const type = /** @type {import("../../ui/field.js").FieldSpec["type"]} */ (field.type);
  const spec = { type, key, long, whole, label: labelOf(key, field), shown: labelView(key, field), attributes };
  if (type !== "choice") return fieldControl({ ...spec, min: lowest(field) }, held, save);
  const offers = offersOf(game, field);
  const id = rowOf(game, field, held)?._id ?? held?.id ?? "";
  /** @type {[string, string][]} */
  const options = offers.map((offer) => [offer.id, offer.name]);
  if (held && !offers.some((offer) => offer.id === id)) options.unshift([id, pickName(game, field, held)]);
  if (field.default === null) options.unshift(["", "None"]);
  return fieldControl({ ...spec, options }, id, (chosen) => {
    const offer = offers.find((other) => other.id === chosen);
    save(offer && pickOffer(offer));
  });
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

/** @type {(reader: import("./reader.js").Reader, label: string, field: Field, held: unknown) => HTMLElement | false} */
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
