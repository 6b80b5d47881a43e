// A roller before its code has come. The page holds its outline, with a main button that keeps a tap for it.

import { whenNeeded } from "./later.js";

/** @type {(value: unknown) => void} */
let begin;
/** The rollers of a page share their code and data, so they start together. */
const begun = new Promise((done) => {
  begin = done;
});

/**
 * Wait until a roller is needed, and ask for all its code at once.
 * @param {HTMLElement} host
 * @param {HTMLButtonElement} early Its outline's main button.
 * @returns {Promise<() => void>} To call once the roller is drawn: it passes on the early button's tap and focus.
 */
export async function awaitTurn(host, early) {
  let focused = false;
  early.onclick = () => {
    early.ariaBusy = "true";
    early.textContent = "Wait…";
    begin(early);
  };
  early.onfocus = () => {
    focused = true;
  };
  whenNeeded(host).then(begin);
  await begun;
  const code = document.querySelector("template#rs-later");
  if (code instanceof HTMLTemplateElement) code.replaceWith(code.content);
  return () => {
    const main = /** @type {HTMLElement | null} */ (host.querySelector(".rs-roller .rs-primary"));
    if (focused && document.activeElement === document.body) main?.focus({ preventScroll: true });
    if (early.ariaBusy) main?.click();
  };
}
