// The one dialog.

import { row } from "./controls.js";
import { button, h, loadStyle } from "./dom.js";
import { answerSheet, waitFor } from "./questions.js";
import { guardTaps, liftShield } from "./taps.js";
import { update } from "./update.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * @typedef {object} DialogView
 * @property {string} title
 * @property {Child} body
 * @property {string | false} [ok] The main button's label. False leaves only "Close".
 * @property {Child} [problem] Why it cannot be confirmed as it stands.
 * @property {() => unknown} [submit] What the main button does. Without it, the dialog closes with `true`.
 */

/** The styles of controls, dialogs and docks. */
export const loadControls = () => loadStyle(new URL("ui.css", import.meta.url));

/**
 * Open a dialog. `closed` gives what `close` was given, or nothing if the reader cancels.
 * @param {(dialog: {close: (answer?: any) => void, draw: () => void}) => DialogView} view
 * @param {Element} [host]
 */
export function openDialog(view, host = document.querySelector(".md-typeset") ?? document.body) {
  guardTaps();
  const content = h("div");
  const element = h("dialog", { class: "rs-dialog", onclose: () => close() }, content);
  /** @type {(answer: any) => void} */
  let resolve = () => {};
  /** @type {Promise<any>} */
  const closed = new Promise((done) => {
    resolve = done;
  });

  /** @param {any} [answer] */
  function close(answer) {
    element.close();
    element.remove();
    liftShield();
    resolve(answer);
  }

  function draw() {
    const { title, body, ok = "OK", problem, submit = () => close(true) } = view({ close, draw });
    /** @param {Event} event */
    function onsubmit(event) {
      event.preventDefault();
      if (ok && !problem) submit();
    }
    element.setAttribute("aria-label", title);
    update(
      content,
      h(
        "form",
        { class: "rs-stack", onsubmit },
        // The heading takes the focus, so that a phone's keyboard does not cover the dialog.
        h("h2", { tabindex: -1, autofocus: true }, title),
        body,
        problem && h("div", { class: "rs-warning", role: "status", "data-key": "problem" }, problem),
        h(
          "div",
          { class: "rs-dialog-buttons" },
          row(
            ok && h("button", { class: "rs-button rs-primary", "data-key": "ok", disabled: Boolean(problem) }, ok),
            button(ok ? "Cancel" : "Close", () => close()),
          ),
        ),
      ),
    );
  }

  loadControls();
  draw();
  host.append(element);
  element.showModal();
  liftShield();
  return { close, draw, closed };
}

/**
 * A dialog that a tap waits for, and that a reload brings back.
 * @param {(dialog: Parameters<Parameters<typeof openDialog>[0]>[0], draft: Record<string, any>) => DialogView} view
 *   It keeps what is filled in in `draft`.
 */
export async function question(view) {
  const kept = answerSheet();
  kept.draft ??= {};
  kept.answer ??= await waitFor(openDialog((dialog) => view(dialog, kept.draft)).closed);
  return kept.answer;
}

/**
 * Ask a question that has a yes and a no.
 * @param {string} title
 * @param {Child} body
 * @param {string} [ok]
 * @returns {Promise<boolean>}
 */
export const confirm = (title, body, ok = "Yes") => question(() => ({ title, body, ok })).then(Boolean);
