// Filtering the glossary as the reader types.

import { onBookOnly } from "../core/book-only.js";
import { fromAddress, keepInAddress } from "./address.js";
import { narrowing, textOf } from "./narrow.js";

const glossary = /** @type {HTMLElement} */ (document.querySelector(".rs-glossary"));
const input = /** @type {HTMLInputElement} */ (glossary.querySelector("input"));
const status = /** @type {HTMLElement} */ (glossary.querySelector("[role=status]"));
const terms = [.../** @type {NodeListOf<HTMLElement>} */ (glossary.querySelectorAll(".rs-term"))];

/** @param {HTMLElement} term */
function describe(term) {
  const textIn = (/** @type {string} */ selector) => [...term.querySelectorAll(selector)].map(textOf).join(" ");
  const aliases = textIn(".rs-aliases span").split(", ");
  return { title: textIn("h3"), aliases, text: textIn(".rs-definition, .rs-fields") };
}

const { narrow } = narrowing(terms, { describe, noun: "terms", namesFirst: true }, status);

async function apply() {
  await narrow(input.value);
  glossary.classList.toggle("rs-filtered", input.value.trim() !== "");
}

input.addEventListener("input", () => {
  keepInAddress("q", input.value);
  apply();
});
// A link from one term to another must not lead to a hidden one.
addEventListener("hashchange", async () => {
  if (!input.value) return;
  input.value = "";
  keepInAddress("q", "");
  await apply();
  document.querySelector(":target")?.scrollIntoView();
});
onBookOnly(apply);
input.value ||= fromAddress("q");
if (input.value) apply();
