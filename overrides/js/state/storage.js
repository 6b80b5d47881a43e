// Where a slot's text lies in the browser. Sites on one host share its storage, so each has keys of its own. The first
// release used the same keys for every site: a site reads what that stored until it first saves the slot itself.

import { root } from "../core/site.js";

/** The first release's keys, which a site at the root of its host still uses. */
const SHARED = "rulesite:";
/** What each of those held before a site at the root changed it, for the host's other sites. Empty if nothing. */
const RELEASED = "rulesite-released:";
/** Copies of slots that could not be read. */
export const SET_ASIDE = "rulesite-kept:";
const PREFIX = root.pathname === "/" ? SHARED : `rulesite@${root.pathname}:`;

/** The keys of the slots that hold tools' steps. */
export const HISTORY = /^history\/.+\//;

/** @param {string} key */
export const storageKey = (key) => PREFIX + key;

/** @type {(key: string, perTab?: boolean) => string | null} */
export function readText(key, perTab = false) {
  try {
    if (perTab) return sessionStorage.getItem(PREFIX + key);
    const own = localStorage.getItem(PREFIX + key);
    if (own !== null || PREFIX === SHARED) return own;
    const released = localStorage.getItem(RELEASED + key);
    return released === null ? localStorage.getItem(SHARED + key) : released || null;
  } catch {
    return null; // A blocked store is reported at the first write.
  }
}

/**
 * @param {string} key
 * @param {string | null} text Null removes it.
 * @param {boolean} [perTab]
 * @throws If storage is full or blocked.
 */
export function writeText(key, text, perTab = false) {
  const area = perTab ? sessionStorage : localStorage;
  if (text === null) return area.removeItem(PREFIX + key);
  const released = !perTab && PREFIX === SHARED && !(RELEASED + key in area) ? (readText(key) ?? "") : null;
  try {
    area.setItem(PREFIX + key, text);
  } catch {
    // Steps to undo give way to what the reader has made.
    for (const name of Object.keys(area)) if (HISTORY.test(name.replace(PREFIX, ""))) area.removeItem(name);
    area.setItem(PREFIX + key, text);
  }
  try {
    if (released !== null) area.setItem(RELEASED + key, released);
  } catch {
    // This site's own data matters more than a copy for others.
  }
}

/** All that is stored, by its name in the browser. @returns {Record<string, string>} */
export function storedTexts() {
  try {
    return { ...localStorage };
  } catch {
    return {};
  }
}

/** The key of every slot that this site has. */
export function storedKeys() {
  const prefixOf = (/** @type {string} */ name) => [PREFIX, SHARED].find((prefix) => name.startsWith(prefix));
  const keys = Object.keys(storedTexts()).flatMap((name) => (prefixOf(name) ? name.slice(prefixOf(name)?.length) : []));
  return [...new Set(keys)].filter((key) => readText(key) !== null).sort();
}
