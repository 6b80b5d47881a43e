// In a layer, "Book only" swaps each page, roll table and roller that has `data-base` for its base's version.

import { countWithheld, isBookOnly, onBookOnly } from "../core/book-only.js";
import { styled } from "../core/later.js";
import { fragment, loadJson } from "../core/site.js";
import { h } from "../ui/dom.js";
import { notify } from "../ui/notice.js";

/** @type {Map<HTMLElement, HTMLElement>} Each of the layer's parts that has been swapped, and its copy. */
const copies = new Map();

/** The base's version of a part. A suggestion would go to the layer, so it offers none. @param {HTMLElement} own */
export async function baseCopy(own) {
  const parts = fragment(await styled(loadJson(own.dataset.base ?? ""), "tables", "dice"));
  for (const control of parts.querySelectorAll(".rs-table-changes, .rs-suggest")) control.remove();
  const isPage = !own.matches(".rs-table, .rs-widget");
  const copy = /** @type {HTMLElement} */ (
    isPage ? h("div", { class: own.className }, parts) : parts.firstElementChild
  );
  copy.prepend(...[...own.querySelectorAll(".rs-edition")].map((note) => note.cloneNode(true)));
  if (own.matches(".rs-chapter")) asChapter(copy, own);
  // Only a thing's own page gives ids to its parts.
  if (own.matches(".rs-chapter, .rs-widget, .rs-table:not(.rs-own)")) {
    copy.classList.remove("rs-own");
    for (const element of copy.querySelectorAll("[id]")) element.removeAttribute("id");
  }
  if (own.id) copy.id = own.id;
  return copy;
}

/** In the single page, a page has a numbered heading and no widgets. @type {(copy: HTMLElement, own: HTMLElement) => void} */
function asChapter(copy, own) {
  const [head, title] = [own.firstElementChild, copy.querySelector("h1")];
  const number = head?.getAttribute("data-number");
  for (const widget of copy.querySelectorAll(".rs-widget")) widget.remove();
  for (const section of copy.querySelectorAll("h2")) section.replaceWith(h("h3", {}, [...section.childNodes]));
  title?.replaceWith(h("div", { class: head?.className, "data-number": number }, h("h2", {}, title.textContent)));
}

/** @param {HTMLElement} own */
async function swap(own) {
  const fresh = !copies.has(own) && (await baseCopy(own));
  if (fresh && !copies.has(own)) copies.set(own, fresh);
  const copy = /** @type {HTMLElement} */ (copies.get(own));
  if (!isBookOnly() || !own.parentNode) return;
  own.replaceWith(copy);
  if (copy !== fresh) return;
  if (copy.querySelector(".rs-rows")) (await import("./tables.js")).enhanceTables(copy);
  if (copy.querySelector("rule-widget")) await import("../core/widget.js");
  if (copy.querySelector("[data-pin]")) (await import("./pins.js")).showPins();
}

/** Make the page agree with the switch. */
export async function followSwitch() {
  if (!isBookOnly()) for (const [own, copy] of copies) copy.replaceWith(own);
  const parts = isBookOnly() ? document.querySelectorAll("[data-base]:not([data-base] *)") : [];
  await Promise.all([...parts].map((own) => swap(/** @type {HTMLElement} */ (own)))).catch(() =>
    notify("load", "The book's version of this did not load. Reload the page when you have a signal."),
  );
  countWithheld();
}

onBookOnly(followSwitch);
followSwitch().then(() => copies.size && document.getElementById(location.hash.slice(1))?.scrollIntoView());
