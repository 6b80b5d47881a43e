// Filtering the glossary as the reader types.

import { fold } from "../core/text.js";
import { fromAddress, keepInAddress } from "./address.js";

const glossary = /** @type {HTMLElement} */ (document.querySelector(".rs-glossary"));
const input = /** @type {HTMLInputElement} */ (glossary.querySelector("input"));
const status = /** @type {HTMLElement} */ (glossary.querySelector("[role=status]"));

/**
 * @param {Element} term
 * @param {string} selector
 */
const textIn = (term, selector) => fold([...term.querySelectorAll(selector)].map((part) => part.textContent).join(" "));

/** @type {{term: HTMLElement, names: string, text: string}[] | undefined} */
let entries;

function apply() {
  entries ??= [.../** @type {NodeListOf<HTMLElement>} */ (glossary.querySelectorAll(".rs-term"))].map((term) => ({
    term,
    names: textIn(term, "h3, .rs-aliases span"),
    text: textIn(term, "h3, .rs-definition, dd"),
  }));
  const words = fold(input.value).split(" ");
  /** @param {"names" | "text"} field */
  const matching = (field) => new Set(entries?.filter((entry) => words.every((word) => entry[field].includes(word))));
  const byName = matching("names");
  const found = byName.size ? byName : matching("text");
  for (const entry of entries) entry.term.hidden = !found.has(entry);
  glossary.classList.toggle("rs-filtered", found.size < entries.length);
  status.textContent = input.value.trim() ? `${found.size} of ${entries.length} terms` : "";
}

input.addEventListener("input", () => {
  keepInAddress("q", input.value);
  apply();
});
// A link from one term to another must not lead to a hidden one.
addEventListener("hashchange", () => {
  if (!input.value) return;
  input.value = "";
  input.dispatchEvent(new Event("input"));
  document.querySelector(":target")?.scrollIntoView();
});
input.value ||= fromAddress("q");
if (input.value) apply();
