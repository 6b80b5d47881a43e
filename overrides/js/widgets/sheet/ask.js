// The dialog in which a button asks for what it needs.

import { numberPad } from "../../ui/controls.js";
import { question } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { entryView } from "./controls.js";
import { readSheet } from "./reader.js";

const QUICK_NUMBERS = 12;
const BLANK = { label: null, default: null, table: null, options: {}, where: {}, show: [] };

/**
 * Ask for some of a sheet's kinds of field. A lone number also gets a pad, which answers in one tap.
 * @param {import("./values.js").Game} game
 * @param {string} title
 * @param {import("./values.js").Questions} wanted Keys that are left out take their defaults.
 * @param {import("../../ui/dom.js").Child} [note]
 * @param {import("./reader.js").Reader} [reader]
 * @returns {Promise<Record<string, any> | undefined>} Nothing if the reader cancels.
 */
export function ask(game, title, wanted, note, reader) {
  /** @type {Record<string, any>} */
  const fields = Object.fromEntries(Object.entries(wanted).map(([key, field]) => [key, { ...BLANK, ...field }]));
  const outer = reader ?? readSheet(game, /** @type {any} */ ({ sections: [] }), /** @type {any} */ ({ values: {} }));
  const start = outer.with(fields, {});
  /** @param {Record<string, any>} draft */
  const answersOf = (draft) =>
    Object.fromEntries(Object.keys(fields).map((key) => [key, draft[key] ?? start.held(key)]));
  const numbers = Object.keys(fields).filter((key) => fields[key].type === "number");
  /** @type {[number, number][]} */
  const quick = Array.from({ length: QUICK_NUMBERS }, (_, index) => [index + 1, index + 1]);
  return question(({ close, draw }, draft) => ({
    title,
    body: [
      note && h("div", {}, note),
      Object.entries(fields).map(([key, field]) =>
        entryView(game, key, field, answersOf(draft)[key], (value) => {
          draft[key] = value;
          draw();
        }),
      ),
      numbers.length === 1 && numberPad(quick, (number) => close({ ...answersOf(draft), [numbers[0]]: number })),
    ],
    submit: () => close(answersOf(draft)),
  }));
}
