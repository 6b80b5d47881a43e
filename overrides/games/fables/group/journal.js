// The steps that a group tool has taken, kept so that each can be undone after a reload or from another tab.

import { areTexts, isRecord } from "rulesite/kit";

/** @typedef {import("../../../js/saves/characters.js").Character} Character */

/**
 * A tool's own state and the saved characters, by id: all that one step may change.
 * @template State
 * @typedef {{state: State, characters: Record<string, Character>}} World
 */

/** @typedef {{path: string[], before?: unknown, after?: unknown}} Change */
/** @typedef {{text: string, rules: string[], rolls: string[], changes: Change[]}} Step */

export const STEPS_KEPT = 50;

/** @param {Step} step */
const isStep = ({ text, rules, rolls, changes }) =>
  [[text], rules, rolls].every(areTexts) && changes.every(({ path }) => areTexts(path) && path.length > 1);

/**
 * @template State
 * @param {string} key
 * @param {string} label
 * @param {() => State} empty
 * @param {(state: State) => boolean} valid
 * @returns {import("../../../js/state/slots.js").Format<{state: State, steps: Step[]}>}
 */
export const journalFormat = (key, label, empty, valid) => ({
  key,
  label,
  empty: () => ({ state: empty(), steps: [] }),
  valid: ({ state, steps }) => valid(state) && steps.every(isStep),
});

/** @type {(holder: any, key: string) => any} */
const own = (holder, key) => (holder instanceof Object && Object.hasOwn(holder, key) ? holder[key] : undefined);

/** @type {(before: any, after: any, path?: string[]) => Change[]} */
export function changesOf(before, after, path = []) {
  if (before === after) return [];
  const pair = [before, after];
  const alike = pair.every(isRecord) || (pair.every(Array.isArray) && before.length === after.length);
  if (!alike) return [{ path, before, after }];
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    changesOf(own(before, key), own(after, key), [...path, key]),
  );
}

/**
 * Take changes back. A value that something else has changed since is left as it is.
 * @param {World<unknown>} world
 * @param {Change[]} changes
 * @returns {boolean} Whether all were taken back.
 */
export function takeBack(world, changes) {
  const taken = changes.filter(({ path, before, after }) => {
    const [holder, key] = [path.slice(0, -1).reduce(own, world), path[path.length - 1]];
    if (!(holder instanceof Object) || changesOf(own(holder, key), after).length > 0) return false;
    if (before === undefined) return Reflect.deleteProperty(holder, key);
    return Reflect.defineProperty(holder, key, { value: before, enumerable: true, writable: true, configurable: true });
  });
  return taken.length === changes.length;
}
