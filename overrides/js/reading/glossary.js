// Filtering the glossary as the reader types.

import { distance, fold, split } from "../search/words.js";
import { fromAddress, keepInAddress } from "./address.js";

const glossary = /** @type {HTMLElement} */ (document.querySelector(".rs-glossary"));
const input = /** @type {HTMLInputElement} */ (glossary.querySelector("input"));
const status = /** @type {HTMLElement} */ (glossary.querySelector("[role=status]"));

/**
 * @param {Element} term
 * @param {string} selector
 */
const textIn = (term, selector) => fold([...term.querySelectorAll(selector)].map((part) => part.textContent).join(" "));

/** @typedef {{term: HTMLElement, names: string, text: string}} Entry */

/** @type {((entry: Entry, word: string) => boolean)[]} The first of these that finds anything decides. */
const TESTS = [
  (entry, word) => entry.names.includes(word),
  (entry, word) => entry.text.includes(word),
  (entry, word) => {
    const slips = Math.min(2, Math.floor(word.length / 4));
    return split(entry.names).some((name) => distance(word, name, slips) <= slips);
  },
];

/** @type {Entry[] | undefined} */
let entries;

function apply() {
  entries ??= [.../** @type {NodeListOf<HTMLElement>} */ (glossary.querySelectorAll(".rs-term"))].map((term) => ({
    term,
    names: textIn(term, "h3, .rs-aliases span"),
    text: textIn(term, "h3, .rs-definition, dd"),
  }));
  const words = split(fold(input.value));
  const all = entries;
  const matching = TESTS.map((test) => all.filter((entry) => words.every((word) => test(entry, word))));
  const found = new Set(matching.find((matches) => matches.length));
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
