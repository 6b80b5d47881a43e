// Building DOM. Strings always become text, so what a reader typed can never become markup.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Children} Child */
/** @typedef {Child[]} Children */

/** @param {Child[]} children */
const nodes = (children) =>
  /** @type {any[]} */ (children)
    .flat(Infinity)
    .filter((child) => child !== false && child !== null && child !== undefined)
    .map((child) => (child instanceof Node ? child : String(child)));

/** @typedef {Record<string, (event: any) => unknown>} Listeners By type of event. */

/** @type {WeakMap<EventTarget, Listeners>} Kept apart from the element, so that an update can swap them. */
const listeners = new WeakMap();

/** @param {any} event */
const dispatch = (event) => listeners.get(event.currentTarget)?.[event.type]?.(event);

/** @type {(element: Element, wanted: Listeners) => void} */
function listen(element, wanted) {
  listeners.set(element, wanted);
  for (const type of Object.keys(wanted)) element.addEventListener(type, dispatch);
}

/** Give an element the listeners of another, in place of its own. @type {(old: Element, fresh: Element) => void} */
export const takeListeners = (old, fresh) => listen(old, listeners.get(fresh) ?? {});

/**
 * An element. `onclick` and the like add listeners; an attribute that is false, null or undefined is left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} [attributes]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  /** @type {Listeners} */
  const wanted = {};
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") wanted[name.slice(2)] = value;
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined) element.setAttribute(name, String(value));
  }
  listen(element, wanted);
  element.append(...nodes(children));
  return element;
}

/**
 * Replace an element's children.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...nodes(children));
}

/**
 * The one button. Beside attributes, it takes `primary`, `pressed`, `key`, and `repeat` for one that takes fast taps.
 * @param {Child} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Record<string, string | boolean | undefined>} [attributes]
 */
export function button(label, onclick, { primary, pressed, key, repeat, ...attributes } = {}) {
  const marks = { "data-key": key, "data-repeat": repeat, "aria-pressed": pressed === undefined ? null : `${pressed}` };
  const kind = primary ? "rs-button rs-primary" : "rs-button";
  return h("button", { type: "button", class: kind, onclick, ...marks, ...attributes }, label);
}

/**
 * The nearest element at or above an event's target that matches a selector.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export const closest = (event, selector) => (event.target instanceof Element ? event.target.closest(selector) : null);

/**
 * Add a module's own stylesheet to the page, once. Resolves when it has loaded or failed to.
 * @param {URL} url
 * @returns {Promise<unknown>}
 */
export function loadStyle(url) {
  const links = [
    ...document.querySelectorAll(/** @type {"link"} */ ('link[rel=stylesheet][href*="assets/rulesite/"]')),
  ];
  if (!links.some(({ href }) => href === url.href)) {
    const link = h("link", { rel: "stylesheet", href: url.href });
    styles.set(url.href, new Promise((done) => Object.assign(link, { onload: done, onerror: done })));
    // A project's own stylesheets stay last, so that they win.
    links.at(-1)?.after(link);
  }
  return styles.get(url.href) ?? Promise.resolve();
}

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/**
 * Offer text as a file to save.
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Put text on the clipboard. Call it within the tap: Safari copies only then, but waits for a promise.
 * @param {string | Promise<string>} text
 * @returns {Promise<boolean>} Whether it was copied.
 */
export async function copyText(text) {
  const blob = Promise.resolve(text).then((plain) => new Blob([plain], { type: "text/plain" }));
  blob.catch(() => {}); // The text's own failure is the caller's to report.
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    return false;
  }
}
