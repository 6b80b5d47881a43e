// Whether the browser has promised to keep what is stored. Safari clears a site that goes unvisited for seven days.

/** @type {boolean | undefined} */
let promised;
let asked = false;
/** @type {Set<() => void>} */
const listeners = new Set();

/** Nothing until something has been saved on this page, and the browser has answered. */
export const isKeptForGood = () => promised;

/** @param {() => void} listener */
export const onAnswer = (listener) => void listeners.add(listener);

/** Ask, once a page. */
export async function askToKeep() {
  if (asked) return;
  asked = true;
  promised = Boolean(await globalThis.navigator?.storage?.persist?.().catch(() => false));
  for (const listener of listeners) listener();
}
