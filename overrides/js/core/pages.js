// Parts of the site's other pages. Previews, pins and onward rolls read the pages themselves, not copies of them.

/** @type {Map<string, Promise<Document>>} */
const pages = new Map();

/** @param {string} url */
async function fetchPage(url) {
  const response = await fetch(url);
  if (!response.ok && response.status !== 404) throw new Error(`${url} answered ${response.status}`);
  return new DOMParser().parseFromString(response.ok ? await response.text() : "", "text/html");
}

/**
 * A copy of part of a page, with its links made absolute and its ids removed, or null if the part is gone.
 * @param {string} address The page. With a #fragment, the part is the nearest match around that id.
 * @param {string} selector
 * @returns {Promise<HTMLElement | null>}
 */
export async function pagePart(address, selector) {
  const { origin, pathname, hash } = new URL(address, location.href);
  const url = origin + pathname;
  const pending = pages.get(url) ?? fetchPage(url);
  pages.set(url, pending);
  pending.catch(() => pages.delete(url));
  const page = await pending;
  const id = decodeURIComponent(hash.slice(1));
  const found = id ? page.getElementById(id)?.closest(selector) : page.querySelector(selector);
  if (!found) return null;
  const part = /** @type {HTMLElement} */ (found.cloneNode(true));
  for (const element of [part, ...part.querySelectorAll("[id], [href], [src]")]) {
    element.removeAttribute("id");
    for (const name of ["href", "src"].filter((each) => element.hasAttribute(each))) {
      element.setAttribute(name, new URL(element.getAttribute(name) ?? "", url).href);
    }
  }
  return part;
}
