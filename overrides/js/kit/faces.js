// The dialog that asks what real dice show.

import { numberPad } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { field } from "../ui/field.js";

/** @typedef {import("./dice.js").Question} Question */

const LARGEST_PAD = 20;

/**
 * One dialog that stays open from die to die. An answer is faces counted from 0; none means "roll for me".
 * @param {{text?: string}} kept What is typed and not yet sent.
 */
export function askFaces(kept) {
  /** @type {Question} */
  let question;
  /** @type {(faces: number[] | undefined) => void} */
  let answer;
  /** @type {ReturnType<typeof openDialog> | undefined} */
  let dialog;

  /** @returns {import("../ui/dialog.js").DialogView} */
  function view() {
    const { label, sides, faces, earlier } = question;
    const { text = "" } = kept;
    const typed = text.split(/[\s,.+]+/).flatMap((part) => (part ? Number(part) - 1 : []));
    const readable = typed.every((face) => Number.isInteger(face) && face >= 0) && !(typed[0] >= sides);
    const names = faces ?? Array.from({ length: sides <= LARGEST_PAD ? sides : 0 }, (_, face) => String(face + 1));
    /** @param {string} value */
    const type = (value) => {
      kept.text = value;
      dialog?.draw();
    };
    const box = { type: /** @type {const} */ ("text"), label: "Result", attributes: { inputmode: "decimal" } };
    return {
      title: label || "Real dice",
      body: [
        h(
          "div",
          { role: "status" },
          earlier.length > 0 && `So far: ${earlier.join(", ")}. `,
          faces ? "Which was it?" : `What does ${earlier.length > 0 ? "the next" : "the"} d${sides} show?`,
        ),
        numberPad([...names.entries()], (face) => answer([face])),
        !faces && field({ ...box, shown: "Type it, or several with commas between" }, text, type),
        button("Roll for me", () => answer([])),
      ],
      ok: !faces && "OK",
      problem: !readable && `A d${sides} shows a whole number from 1 to ${sides}.`,
      submit: () => typed.length > 0 && answer(typed),
    };
  }

  return {
    close: () => dialog?.close(),
    /** @type {(next: Question) => Promise<number[] | undefined>} */
    ask: (next) =>
      new Promise((resolve) => {
        [question, answer] = [next, resolve];
        if (dialog) kept.text = "";
        if (dialog) return dialog.draw();
        dialog = openDialog(view);
        dialog.closed.then(() => answer(undefined));
      }),
  };
}
