// What the glossary's and the tables' filters share: reading the page's items, and counting what is left of them.

import { isBookOnly, isWithheld, NOT_BOOK } from "../core/book-only.js";

/** @typedef {import("../search/filter.js").Item} Item */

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
 * `narrow` shows only the elements that match a query and pass a test, and says how many that leaves. Ahead of it,
 * `read` takes in the elements that the list has so far, and `prepare` does the rest once the list is whole.
 * @template {HTMLElement} Element
 * @param {Element[]} elements
 * @param {{describe: (element: Element) => Item, noun: string, namesFirst: boolean}} kind
 * @param {HTMLElement} status
 */
export function narrowing(elements, { describe, noun, namesFirst }, status) {
  /** @type {Map<boolean, (query: string) => Set<number>>} By whether "Book only" is on, which changes the words. */
  const filters = new Map();
  /** @type {[Item[], Item[]]} With it off, and on. */
  const items = [[], []];
  let turn = 0;

  function read() {
    const known = items[Number(isBookOnly())];
    for (const element of elements.slice(known.length)) known.push(describe(element));
    return known;
  }

  async function prepare() {
    const { filterOf } = await import("../search/filter.js");
    const filter = filters.get(isBookOnly()) ?? filterOf(read(), namesFirst);
    filters.set(isBookOnly(), filter);
    return filter;
  }

  /** @type {(query: string, passes?: (element: Element) => boolean) => Promise<void>} */
  const narrow = async (query, passes = () => true) => {
    const mine = ++turn;
    const found = query.trim() ? (await prepare())(query) : undefined;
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
  return { narrow, read, prepare };
}
