// The dialog in which a button asks for what it needs.

import { button, h } from "../../ui/dom.js";
import { entryView } from "./controls.js";

/** @typedef {import("./values.js").Values} Values */
/** @typedef {import("./values.js").Fields} Fields */

const QUICK_NUMBERS = 12;
const BLANK = { label: null, default: null, table: null, options: {}, where: {}, show: [] };

/**
 * A dialog that asks for one number also offers small ones, which answer in one tap.
 * @param {HTMLElement} host
 * @param {import("./values.js").Game} game
 * @param {import("./values.js").Reader} reader
 * @param {string} title
 * @param {Fields} wanted Keys that are left out take their defaults.
 * @param {import("../../ui/dom.js").Child} [note]
 * @returns {Promise<Record<string, any> | undefined>} Nothing if the reader cancels.
 */
export function ask(host, game, reader, title, wanted, note) {
  const fields = Object.fromEntries(Object.entries(wanted).map(([key, field]) => [key, { ...BLANK, ...field }]));
  const start = reader.with(fields, {});
  const answers = Object.fromEntries(Object.keys(fields).map((key) => [key, start.held(key)]));
  const numbers = Object.keys(fields).filter((key) => fields[key].type === "number");
  const dialog = h("dialog", { class: "rs-sheet-dialog", "aria-label": title });
  const quick = Array.from({ length: numbers.length === 1 ? QUICK_NUMBERS : 0 }, (_, index) =>
    button(index + 1, () => {
      answers[numbers[0]] = index + 1;
      dialog.close("yes");
    }),
  );
  const entries = Object.entries(fields).map(([key, field]) =>
    entryView(game, key, field, answers[key], (value) => {
      answers[key] = value ?? start.held(key);
    }),
  );
  const form = h(
    "form",
    { method: "dialog", class: "rs-stack" },
    // The heading takes the focus, so that a phone's keyboard does not cover the dialog.
    h("h2", { tabindex: -1, autofocus: true }, title),
    note && h("div", {}, note),
    entries,
    quick.length > 0 && h("div", { class: "rs-sheet-pad", role: "group", "aria-label": "Answer in one tap" }, quick),
    h(
      "div",
      { class: "rs-row" },
      h("button", { class: "rs-button rs-primary", value: "yes" }, "OK"),
      button("Cancel", () => dialog.close()),
    ),
  );
  dialog.append(form);
  host.append(dialog);
  dialog.showModal();
  return new Promise((done) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      done(dialog.returnValue === "yes" ? answers : undefined);
    }),
  );
}
