// The one history. A change is a named action on some slots, made to what they hold at that moment and kept as a patch.

import { applyPatch, Conflict, diff, inverse, isRecord, same } from "./patch.js";
import { isValid, newKey, openSlot, Refusal, together } from "./slots.js";

/** @typedef {import("./slots.js").Format<any>} Format */
/** @typedef {Record<string, any>} World What each of a tool's slots holds, by the tool's name for it. */

/**
 * What happened. `lines` are the working, `rules` are keys of the widget's `links`, and a tool may add any JSON.
 * @typedef {{text: string, lines?: string[], rules?: string[], rolls?: string[]} & Record<string, any>} Told
 */

/**
 * @typedef {object} Step
 * @property {string} name
 * @property {string} tab The browser tab that took it.
 * @property {Record<string, import("./patch.js").Patch>} patches By slot.
 * @property {Told} [told]
 * @property {string} [run] Shared by all the tries at one step, such as the keystrokes in a box.
 */

/** @typedef {{done: Step[], undone: Step[]}} Steps */

const KEPT_STEPS = 100;
const KEPT_CHARACTERS = 100_000;

/** @param {any} told */
export const isTold = ({ text, lines = [], rules = [], rolls = [] }) =>
  [text, ...lines, ...rules, ...rolls].every((each) => typeof each === "string");

/** @param {Step} step */
const isStep = ({ name, patches, told }) =>
  typeof name === "string" && Object.values(patches).every(isRecord) && (!told || isTold(told));

function thisTab() {
  const slot = openSlot({ key: "tab", label: "tab", perTab: true, empty: () => "", valid: (id) => id.length > 0 });
  if (!slot.read()) slot.update(newKey);
  return slot.read();
}

/** The newest steps that fit, and always the last. @param {Step[]} steps */
function newest(steps) {
  let room = KEPT_CHARACTERS;
  const tooOld = steps.findLastIndex((step) => {
    room -= JSON.stringify(step).length;
    return room < 0;
  });
  return steps.slice(Math.min(tooOld + 1, steps.length - 1)).slice(-KEPT_STEPS);
}

/**
 * @param {string} key Of the tool, such as `fables/initiative`.
 * @param {Record<string, Format>} formats
 * @param {object} [hooks]
 * @param {(world: any) => unknown} [hooks.prepare] Tidies what is read.
 * @param {(world: any, before: any, undoing: boolean) => unknown} [hooks.settle] Runs within every action, and after Undo and Redo.
 */
export function openHistory(key, formats, { prepare, settle } = {}) {
  const slots = Object.entries(formats).map(([name, format]) => ({ name, format, slot: openSlot(format) }));
  const steps = openSlot({
    key: `history/${key}`,
    label: "steps to undo",
    passing: true,
    empty: () => /** @type {Steps} */ ({ done: [], undone: [] }),
    valid: ({ done, undone }) => [...done, ...undone].every(isStep),
  });

  /** @returns {World} */
  function read() {
    const world = Object.fromEntries(slots.map(({ name, slot }) => [name, slot.read()]));
    prepare?.(world);
    return world;
  }

  /** @type {(before: World, after: World) => Step["patches"]} */
  const patchesOf = (before, after) =>
    Object.fromEntries(
      slots.flatMap(({ name }) => (same(before[name], after[name]) ? [] : [[name, diff(before[name], after[name])]])),
    );

  /** @type {(before: World, after: World, record?: (steps: Steps) => void) => void} */
  function save(before, after, record) {
    const changed = slots.filter(({ name }) => !same(before[name], after[name]));
    const spoilt = changed.find(({ name, format }) => !isValid(format, after[name]));
    if (spoilt) throw new Refusal(`That cannot be saved in your ${spoilt.format.label}, so nothing was changed.`);
    together(() => {
      for (const { name, slot } of changed) slot.update(() => after[name]);
      if (record) steps.update(record);
    });
  }

  /**
   * The world with one step reversed, or nothing if it cannot be. What only this tab keeps never stands in the way.
   * @type {(world: World, step: Step) => World | undefined}
   */
  function reversed(world, { patches }) {
    const result = structuredClone(world);
    for (const { name, format } of slots.filter(({ name }) => Object.hasOwn(patches, name))) {
      /** @type {import("./patch.js").Counters} */
      const counters = (path) => (format.counter ? format.counter(path, world[name]) : {});
      try {
        const data = applyPatch(world[name], inverse(patches[name]), { counters });
        if (!isValid(format, data)) throw new Conflict();
        result[name] = data;
      } catch (error) {
        if (!(error instanceof Conflict)) throw error;
        if (!format.perTab) return undefined;
      }
    }
    return result;
  }

  /** This tab's own steps come first. @param {Step[]} list */
  function nextIn(list) {
    const tab = thisTab();
    const own = list.findLastIndex((step) => step.tab === tab);
    return own < 0 ? list.length - 1 : own;
  }

  /** @type {(list: keyof Steps) => Step | undefined} */
  function next(list) {
    const all = steps.read()[list];
    return all[nextIn(all)];
  }

  /**
   * Reverse the next step of one list, and move it to the other. One that cannot be reversed is dropped.
   * @type {(from: keyof Steps, to: keyof Steps) => {step: Step, moved: boolean} | undefined}
   */
  function move(from, to) {
    const step = next(from);
    if (!step) return undefined;
    const before = read();
    const after = reversed(before, step) ?? before;
    const moved = !same(before, after);
    if (moved) settle?.(after, structuredClone(after), true);
    save(before, after, (all) => {
      all[from].splice(nextIn(all[from]), 1);
      const { name, told } = step;
      if (moved) all[to] = newest([...all[to], { name, told, tab: thisTab(), patches: patchesOf(before, after) }]);
    });
    return { step, moved };
  }

  return {
    read,
    next,
    undo: () => move("done", "undone"),
    redo: () => move("undone", "done"),
    /** The newest step of any tab. */
    last: () => steps.read().done.at(-1),

    /** @param {() => void} listener */
    subscribe(listener) {
      for (const slot of [steps, ...slots.map(({ slot }) => slot)]) slot.subscribe(listener);
    },

    /** Save a change that is no step. @param {(world: any) => unknown} change */
    edit(change) {
      const [before, after] = [read(), read()];
      change(after);
      save(before, after);
    },

    /**
     * Run a rule and save all that it changed, or nothing if it throws. A rule that changes nothing is no step.
     * @param {string} name
     * @param {(world: any) => Told | undefined} rule
     * @param {{run?: string, instead?: boolean, list?: keyof Steps}} [options]
     *   With the newest step's `run`, it is taken in place of that step. With `instead`, it must be.
     * @returns {{told: Told | undefined, changed: boolean}}
     */
    act(name, rule, { run, instead = false, list = "done" } = {}) {
      const [stored, last, tab] = [read(), steps.read().done.at(-1), thisTab()];
      const rewound = run && last?.run === run ? reversed(stored, last) : undefined;
      if (instead && !rewound)
        throw new Refusal("That can no longer be changed, since other changes have followed it.");
      const before = rewound ?? stored;
      const after = structuredClone(before);
      const told = rule(after);
      settle?.(after, structuredClone(before), false);
      const patches = patchesOf(before, after);
      const changed = Object.keys(patches).length > 0;
      if (!changed && !rewound) return { told, changed };
      save(stored, after, (all) => {
        if (rewound) all.done.pop();
        if (list === "done") all.undone = [];
        if (changed) all[list] = newest([...all[list], { name, tab, patches, told, run }]);
      });
      return { told, changed };
    },
  };
}
