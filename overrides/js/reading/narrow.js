// What the glossary's and the tables' filters share: reading the page's items, and counting what is left of them.

import { isBookOnly, isWithheld, NOT_BOOK } from "../core/book-only.js";

/**
 * What a reader sees as an element's content, which badges, averages and withheld words are not.
 * @param {Element} element
 * @returns {string}
 */
export function textOf(element) {
  const unread = `.rs-badge, .rs-average, .rs-earlier, .rs-suggest, ${isBookOnly() ? NOT_BOOK : ".rs-base"}`;
  if (!element.matches("tr") && !element.querySelector(unread)) return element.textContent?.trim() ?? "";
  const words = (/** @type {Node} */ node) =>
    node instanceof Element ? (node.matches(unread) ? "" : textOf(node)) : node.textContent;
  return [...element.childNodes]
    .map(words)
    .join(element.matches("tr") ? " " : "")
    .trim();
}

/**
 * A function that shows only the elements that match a query and pass a test, and says how many that leaves.
 * @template {HTMLElement} Element
 * @param {Element[]} elements
 * @param {{describe: (element: Element) => import("../search/filter.js").Item, noun: string, namesFirst: boolean}} kind
 * @param {HTMLElement} status
 */
export function narrowing(elements, { describe, noun, namesFirst }, status) {
  /** @type {Map<boolean, (query: string) => Set<number>>} By whether "Book only" is on, which changes the words. */
  const filters = new Map();
  let turn = 0;

  /** @param {string} query */
  async function matching(query) {
    const { filterOf } = await import("../search/filter.js");
    const filter = filters.get(isBookOnly()) ?? filterOf(elements.map(describe), namesFirst);
    filters.set(isBookOnly(), filter);
    return filter(query);
  }

  /** @type {(query: string, passes?: (element: Element) => boolean) => Promise<void>} */
  return async (query, passes = () => true) => {
    const mine = ++turn;
    const found = query.trim() ? await matching(query) : undefined;
    if (mine !== turn) return;
    elements.forEach((element, place) => {
      element.toggleAttribute("hidden", !(found?.has(place) ?? true) || !passes(element));
    });
    const offered = elements.filter((element) => !isWithheld(element));
    const left = offered.filter((element) => !element.hidden).length;
    const matched = elements.filter((element) => !element.hidden).length;
    const withheld = matched > left ? `; “Book only” hides ${matched - left} more` : "";
    status.textContent = found || matched < elements.length ? `${left} of ${offered.length} ${noun}${withheld}` : "";
  };
}
