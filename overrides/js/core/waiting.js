// A roller before its code has come. The page holds its first state, which keeps whatever the reader does to it.

import { readText } from "../state/storage.js";
import { closest } from "../ui/dom.js";
import { hasPlayed, whenIdle } from "./later.js";

const EVENTS = ["pointerdown", "focusin", "click", "input", "toggle"];

/**
 * Wait until a roller is needed, or else the page is idle, and ask for all its code at once.
 * @param {HTMLElement} host
 * @returns {Promise<() => void>} To call once the roller is drawn: it does again what the reader did meanwhile.
 */
export async function awaitTurn(host) {
  /** @type {(() => unknown)[]} */
  const done = [];
  const waiting = new AbortController();

  /** @param {Event} event */
  function keep(event) {
    const control = /** @type {HTMLInputElement} */ (event.target);
    const button = event.type === "click" && closest(event, "button:not([aria-busy])");
    if (button) {
      if (button.matches(".rs-primary")) button.ariaBusy = "true"; // So that a second tap makes no second roll.
      done.push(() => button.click());
    } else if (event.type === "input") {
      const { checked, value } = control;
      const type = control.type === "text" ? "input" : "change";
      done.push(() => Object.assign(control, { checked, value }).dispatchEvent(new Event(type, { bubbles: true })));
    } else if (event.type === "toggle") done.push(() => control.dispatchEvent(new Event("toggle")));
    if (done.length > 0) host.ariaBusy = "true";
  }

  await new Promise((begin) => {
    for (const type of EVENTS) {
      host.addEventListener(type, (event) => begin(keep(event)), { capture: true, signal: waiting.signal });
    }
    // The first state may not be this reader's, and an address may carry a shared result.
    const inTab = readText(`local/${host.dataset.game}/${host.dataset.widget}`, true);
    if (hasPlayed() || inTab || location.search || host.querySelector('[data-first="part"]')) {
      host.ariaBusy = "true";
      begin(host);
    }
    whenIdle().then(begin);
  });
  const code = document.querySelector("template#rs-later");
  if (code instanceof HTMLTemplateElement) code.replaceWith(code.content);
  return () => {
    waiting.abort();
    host.ariaBusy = null;
    for (const again of done) again();
  };
}
