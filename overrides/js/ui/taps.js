// A double tap is one action. For a moment after a tap, a clear shield lies under the finger and takes the second,
// whatever has come to be there. A control with `data-repeat` takes every tap, for as long as it stays in place.

import { closest, h } from "./dom.js";

const DOUBLE_TAP_MS = 400;
const GUARDED = ":is(rule-widget, .rs-dialog, .rs-notice, [data-guard]) :is(button, summary, .rs-check)";

/** @type {HTMLElement | undefined} */
let shield;
let timer = 0;

/** Keep the shield on top. An open dialog makes all else inert, so it must be inside that. */
export function liftShield() {
  if (timer && shield) ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(shield);
}

/** @param {MouseEvent} event */
function raise({ clientX, clientY }) {
  /** @param {Event} event */
  const swallow = (event) => [event.preventDefault(), event.stopPropagation()];
  shield ??= h("div", { class: "rs-shield", onmousedown: swallow, onclick: swallow });
  Object.assign(shield.style, { left: `${clientX}px`, top: `${clientY}px` });
  clearTimeout(timer);
  timer = setTimeout(() => {
    timer = 0;
    shield?.remove();
  }, DOUBLE_TAP_MS);
  liftShield();
}

/** @param {MouseEvent} event */
function onTap(event) {
  const control = closest(event, GUARDED);
  // A click with no count comes from the keyboard.
  if (!control || event.detail === 0) return;
  const repeats = control.matches("[data-repeat], [data-dice]");
  const afterwards = () => {
    if (!repeats || !control.contains(document.elementFromPoint(event.clientX, event.clientY))) raise(event);
  };
  addEventListener("click", afterwards, { once: true });
}

/** Begin to guard taps in widgets, dialogs, notices and `[data-guard]`. Asking again changes nothing. */
export const guardTaps = () => addEventListener("click", onTap, true);
