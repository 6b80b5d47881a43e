// Parts of the site's other pages. Previews, pins and onward rolls read the pages themselves, not copies of them.

import { h } from "../ui/dom.js";

/** @type {Map<string, Promise<Document>>} */
const pages = new Map();

/** @param {string} url */
async function fetchPage(url) {
  const response = await fetch(url);
  if (!response.ok && response.status !== 404) throw new Error(`${url} answered ${response.status}`);
  return new DOMParser().parseFromString(response.ok ? await response.text() : "", "text/html");
}

/**
 * The page at an address, and the element that its #fragment names.
 * @param {string} address
 */
async function load(address) {
  const { origin, pathname, hash } = new URL(address, location.href);
  const url = origin + pathname;
  const pending = pages.get(url) ?? fetchPage(url);
  pages.set(url, pending);
  pending.catch(() => pages.delete(url));
  const page = await pending;
  return { url, page, named: hash ? page.getElementById(decodeURIComponent(hash.slice(1))) : undefined };
}

/**
 * A copy with its links made absolute and its ids removed.
 * @param {Element} found
 * @param {string} url
 */
function copyOf(found, url) {
  const part = /** @type {HTMLElement} */ (found.cloneNode(true));
  for (const element of [part, ...part.querySelectorAll("[id], [href], [src]")]) {
    element.removeAttribute("id");
    for (const name of ["href", "src"].filter((each) => element.hasAttribute(each))) {
      element.setAttribute(name, new URL(element.getAttribute(name) ?? "", url).href);
    }
  }
  return part;
}

/**
 * A copy of part of a page, or null if the part is gone.
 * @param {string} address The page. With a #fragment, the part is the nearest match around that id.
 * @param {string} selector
 */
export async function pagePart(address, selector) {
  const { url, page, named } = await load(address);
  const found = named === undefined ? page.querySelector(selector) : named?.closest(selector);
  return found ? copyOf(found, url) : null;
}

/**
 * The title and opening text of a page or section, set as a term is, or null if it is gone.
 * @param {string} address
 */
export async function pageOpening(address) {
  const { url, page, named } = await load(address);
  const heading = named ?? page.querySelector("article h1");
  if (!heading) return null;
  const follows = (/** @type {Element} */ text) =>
    heading.compareDocumentPosition(text) & Node.DOCUMENT_POSITION_FOLLOWING && text.textContent?.trim();
  const text = [...page.querySelectorAll(".rs-prose")].find(follows);
  const origin = (text ?? heading).closest("[data-origin]")?.getAttribute("data-origin");
  const title = h("div", { class: "rs-term-head" }, h("h3", {}, heading.textContent));
  return h("div", { class: "rs-term", "data-origin": origin }, title, text && copyOf(text, url));
}
