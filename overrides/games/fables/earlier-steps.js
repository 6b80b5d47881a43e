// The first release kept a tool's steps in its own slot. Undo reaches them once it has no newer step left.

import { fits, same } from "rulesite/kit";

/** Each path starts at `state`, or at `characters` and an id. @typedef {{text: string, changes: {path: string[], before?: unknown, after?: unknown}[]}} Step */

/** The shape of a list of them. */
export const STEPS = [
  { text: "text", changes: [{ path: (/** @type {any} */ path) => fits(path, ["text"]) && path.length > 1 }] },
];

/** @type {(holder: any, key: string) => any} */
const own = (holder, key) => (holder instanceof Object && Object.hasOwn(holder, key) ? holder[key] : undefined);

/** @type {(state: {steps: Step[]}, roster: import("rulesite/kit").Roster) => boolean} Whether all of it was still as the step left it. */
function takeBack(state, roster) {
  const root = { state, characters: Object.fromEntries(roster.characters.map((each) => [each.id, each])) };
  return (state.steps.pop()?.changes ?? []).every(({ path, before, after }) => {
    const [holder, key] = [path.slice(0, -1).reduce(own, root), path[path.length - 1]];
    if (!(holder instanceof Object) || key === "__proto__" || !same(own(holder, key), after)) return false;
    return before === undefined ? Reflect.deleteProperty(holder, key) : Reflect.set(holder, key, before);
  });
}

/**
 * A tool's `earlier`. A step that can no longer be reversed whole is not offered.
 * @param {Record<string, import("rulesite/kit").Format<any>>} slots The tool's, which include `roster`.
 * @param {string} name Which of them holds the steps.
 */
export const earlierStep = (slots, name) => (/** @type {any} */ world) => {
  const step = world[name].steps.at(-1);
  const rule = (/** @type {any} */ now) => takeBack(now[name], now.roster);
  const trial = step && structuredClone(world);
  const sound = step && rule(trial) && [name, "roster"].every((key) => fits(trial[key], slots[key].valid));
  return sound && { name: step.text, rule };
};
