// Undoing one change to saved data, when other changes may have followed it.

import { isRecord } from "../state/slots.js";

/** @type {(one: unknown, other: unknown) => boolean} */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * Take a change back out of a record, and leave alone whatever has changed beside it since.
 * @param {Record<string, any>} now
 * @param {Record<string, any>} before
 * @param {Record<string, any>} after
 */
export function revert(now, before, after) {
  for (const key of new Set([...Object.keys(before), ...Object.keys(after)])) {
    const versions = [now[key], before[key] ?? (Array.isArray(after[key]) ? [] : undefined), after[key]];
    if (same(before[key], after[key])) continue;
    if (versions.every(isRecord)) revert(now[key], before[key], after[key]);
    else if (versions.every(isKeyedList)) now[key] = revertList(now[key], versions[1], after[key]);
    else if (key in before) now[key] = before[key];
    else delete now[key];
  }
}

/** @param {any} list */
const isKeyedList = (list) => Array.isArray(list) && list.every((item) => typeof item?.key === "string");

/** @type {(now: {key: string}[], before: {key: string}[], after: {key: string}[]) => {key: string}[]} */
function revertList(now, before, after) {
  const [items, ...versions] = [now, before, after].map((list) => Object.fromEntries(list.map((i) => [i.key, i])));
  revert(items, versions[0], versions[1]);
  return [...new Set([...before, ...now].map((item) => item.key))].flatMap((key) => items[key] ?? []);
}
