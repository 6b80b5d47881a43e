// "Book only" hides each element whose `data-origin` is not the book's. The stylesheet does the hiding.

export const NOT_BOOK = '[data-origin]:not([data-origin="book"])';

export const isBookOnly = () => document.documentElement.dataset.bookOnly === "on";

/** @param {Element} element */
export const isWithheld = (element) => isBookOnly() && element.closest(NOT_BOOK) !== null;

/** @param {() => void} listener Called when the switch changes. */
export function onBookOnly(listener) {
  new MutationObserver(listener).observe(document.documentElement, { attributeFilter: ["data-book-only"] });
}

/** Say beside the switch how many rows, terms, rulings and the like it hides on this page. */
export function countWithheld() {
  const note = document.querySelector(".rs-withheld-count");
  const all = isBookOnly() ? [...document.querySelectorAll(`article ${NOT_BOOK}`)] : [];
  const count = all.filter((element) => !element.querySelector(NOT_BOOK)).length;
  note?.replaceChildren(count ? `“Book only” hides ${count} ${count > 1 ? "things" : "thing"} on this page.` : "");
}
