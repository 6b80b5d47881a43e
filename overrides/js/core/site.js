// Where the site is, and the files that the generator wrote for the browser.

/** The site's root, taken from this script's own address so that any sub-path works. */
export const root = new URL("../../../../", import.meta.url);

/** The id of the game that this page belongs to, or "" on the home page. */
export const gameId = globalThis.document?.querySelector('meta[name="rulesite-game"]')?.getAttribute("content") ?? "";

/** @param {string} path An address relative to the site's root, such as `fables/glossary/#boon`. */
export const siteUrl = (path) => new URL(path, root).href;

/** @type {Map<string, Promise<any>>} */
const loaded = new Map();

/**
 * Fetch a generated JSON file, once. A failed fetch is tried again at the next call.
 * @param {string} path
 * @returns {Promise<any>}
 */
export function loadJson(path) {
  const pending =
    loaded.get(path) ??
    fetch(siteUrl(path)).then((response) => {
      if (!response.ok) throw new Error(`${path} answered ${response.status}`);
      return response.json();
    });
  loaded.set(path, pending);
  pending.catch(() => loaded.delete(path));
  return pending;
}

/**
 * Nodes for HTML that the generator wrote, whose links are relative to the site's root.
 * Never pass it anything that a reader typed, stored or imported.
 * @param {string} html
 */
export function fragment(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  for (const name of ["href", "src"]) {
    for (const element of template.content.querySelectorAll(`[${name}]`)) {
      element.setAttribute(name, siteUrl(element.getAttribute(name) ?? ""));
    }
  }
  return template.content;
}

const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', nbsp: " " };

/** The words of HTML that the generator wrote. @param {string} html */
export const plainText = (html) =>
  html
    .replace(/<[^>]*>/g, "")
    .replace(/&(?:#(x?[\da-f]+)|(amp|lt|gt|quot|nbsp));/gi, (_, code, /** @type {keyof typeof ENTITIES} */ name) =>
      code ? String.fromCodePoint(Number(`0${code}`)) : ENTITIES[name],
    )
    .replace(/\s+/g, " ")
    .trim();
