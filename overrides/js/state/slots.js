// What the browser keeps for the reader. Each slot is one localStorage key that holds `{version, data}`.
// A slot that cannot be read is never written: changes stay in memory until the reader decides.

import { download } from "../ui/dom.js";
import { notify } from "../ui/notice.js";
import { same } from "./json.js";
import { askToKeep } from "./keeping.js";
import { readText, SET_ASIDE, storageKey, writeText } from "./storage.js";

/**
 * @template T
 * @typedef {object} Format
 * @property {string} key `<game>/<name>`, or a bare name for what all games share.
 * @property {string} label What the reader calls it, such as "characters".
 * @property {() => T} empty
 * @property {(data: any) => boolean} valid Whether data has today's shape. It may throw instead of saying no.
 * @property {((data: any) => any)[]} [migrations] The first turns version 1 into 2, and so on.
 * @property {(path: string[], data: T) => ReturnType<import("./patch.js").Counters>} [counter]
 *   Which numbers Undo moves by their difference. Without it, all.
 * @property {{list: string, noun: string}} [items] A list of `{id, name}` in the data, each of which can travel alone.
 * @property {string[]} [bases] For a layer, the keys of the same slot in the games beneath it.
 * @property {boolean} [perTab] It is kept for this tab alone, and is `passing`.
 * @property {boolean} [passing] It is never exported, and starts afresh without a word if it cannot be read.
 */

/**
 * @template T
 * @typedef {object} Slot
 * @property {Format<T>} format
 * @property {() => T} read A fresh copy of what is stored now.
 * @property {() => void} refresh Drops what is only in memory, and tells the listeners what is stored.
 * @property {() => boolean} isUnsaved Whether its changes are only in memory.
 * @property {(change: (data: T) => T | void) => void} update Change or replace the stored data, and save it.
 * @property {(listener: (data: T) => void) => void} subscribe Hear of each change, from this tab or another.
 */

export { isRecord } from "./json.js";

/** Why something was not done, in words for the reader. */
export class Refusal extends Error {}

export const newKey = () => Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join("");

/** @param {any} value */
export const isCount = (value) => Number.isSafeInteger(value) && value >= 0;

/** @param {any} values */
export const areTexts = (values) => Array.isArray(values) && values.every((value) => typeof value === "string");

/** @param {Format<any>} format */
export const versionOf = (format) => (format.migrations?.length ?? 0) + 1;

/** @type {(format: Format<any>, data: unknown) => boolean} */
export const isValid = (format, data) => "data" in decode(format, JSON.stringify({ version: versionOf(format), data }));

/** @type {Map<(data: any) => void, () => any> | undefined} The listeners that wait for the end of `together`. */
let waiting;

/**
 * Change several slots, and only then tell each listener, once.
 * @type {<T>(work: () => T) => T}
 */
export function together(work) {
  if (waiting) return work();
  const due = new Map();
  waiting = due;
  try {
    return work();
  } finally {
    waiting = undefined;
    for (const [listener, read] of due) listener(read());
  }
}

/**
 * Bring `{version, data}` up to date, or say why it cannot be.
 * @template T
 * @param {Format<T>} format
 * @param {string} text
 * @returns {{data: T} | {fault: "damaged" | "newer"}}
 */
export function decode(format, text) {
  try {
    const { version, data } = JSON.parse(text);
    if (!Number.isInteger(version) || version < 1) return { fault: "damaged" };
    if (version > versionOf(format)) return { fault: "newer" };
    const current = (format.migrations ?? []).slice(version - 1).reduce((old, migrate) => migrate(old), data);
    return format.valid(current) ? { data: current } : { fault: "damaged" };
  } catch {
    return { fault: "damaged" };
  }
}

/** @type {Map<string, Slot<any>>} */
const slots = new Map();

/** Every slot that this page has opened. */
export const openSlots = () => [...slots.values()];

/** Tell this page of slots that were written past it. @param {string[]} keys */
export const refreshSlots = (keys) => together(() => keys.forEach((key) => void slots.get(key)?.refresh()));

/** @typedef {Record<string, Pick<Format<any>, "label" | "items" | "bases">>} Labels By key. */

/** What each saved slot is called, for a page that exports it without having its script. @type {Format<Labels>} */
export const LABELS = {
  key: "notes/labels",
  label: "labels",
  passing: true,
  empty: () => ({}),
  valid: (labels) =>
    Object.values(labels).every(
      ({ label, items, bases = [] }) => label[0] && areTexts([label, ...bases, items?.list ?? "", items?.noun ?? ""]),
    ),
};

/** Note a game's slot at its first save, and ask the browser to keep it. @param {Format<any>} format */
function noteSaved({ key, label, items, bases }) {
  if (!key.includes("/")) return;
  const [slot, about] = [openSlot(LABELS), { label, items, bases }];
  if (!same(slot.read()[key], about)) slot.update((labels) => ({ ...labels, [key]: about }));
  askToKeep();
}

/**
 * @template T
 * @param {Format<T>} format
 * @returns {Slot<T>}
 */
export function openSlot(format) {
  const slot = slots.get(format.key) ?? createSlot(format);
  slots.set(format.key, slot);
  return slot;
}

/**
 * @template T
 * @param {Format<T>} format
 * @returns {Slot<T>}
 */
function createSlot(format) {
  const { key, perTab } = format;
  const passing = perTab || format.passing;
  /** @type {((data: T) => void)[]} */
  const listeners = [];
  /** @type {T | undefined} Changes that could not be saved. */
  let unsaved;
  /** @type {string | undefined} */
  let reported;

  /** What is stored, or nothing if it is there and cannot be read. */
  function stored() {
    const text = readText(key, perTab);
    const result = text === null ? { data: format.empty() } : decode(format, text);
    if ("data" in result) return result.data;
    if (passing) return format.empty();
    if (reported !== text) report(/** @type {string} */ (text), result.fault);
    return undefined;
  }

  /**
   * @param {string} text
   * @param {"damaged" | "newer"} fault
   */
  function report(text, fault) {
    reported = text;
    const cause = fault === "newer" ? "comes from a newer version of this site; try reloading" : "is damaged";
    notify(key, `The saved copy of your ${format.label} ${cause}. It is kept as it is, so changes are not saved.`, {
      "Download it": () => download(`${format.key.replaceAll("/", "-")}.json`, text),
      "Set it aside and start again": () => {
        const kept = attempt(() => localStorage.setItem(`${SET_ASIDE}${key}:${Date.now()}`, text));
        if (!kept || !write(format.empty())) return;
        update(() => {});
      },
    });
  }

  /** @param {T} data */
  function write(data) {
    // `passing` is stored too, for a page that exports without having this slot's script.
    const text = JSON.stringify({ version: versionOf(format), data, passing: format.passing });
    return attempt(() => writeText(key, text, perTab));
  }

  /** @param {() => void} store */
  function attempt(store) {
    try {
      store();
      return true;
    } catch {
      if (passing) return false;
      const advice = "Changes last only until you leave this page: export what you want to keep.";
      notify("storage", `Could not save your ${format.label}: this browser's storage is full or blocked. ${advice}`, {
        "Export now": () => dispatchEvent(new Event("rulesite:export")), // core/main.js answers.
      });
      return false;
    }
  }

  const read = () => structuredClone(unsaved) ?? stored() ?? format.empty();

  function announce() {
    for (const listener of listeners) {
      if (waiting) waiting.set(listener, read);
      else listener(read());
    }
  }

  /** @param {(data: T) => T | void} change */
  function update(change) {
    const draft = read();
    const data = change(draft) ?? draft;
    const saved = stored() !== undefined && write(data);
    unsaved = saved ? undefined : data;
    if (saved && !passing) noteSaved(format);
    announce();
  }

  globalThis.addEventListener?.(
    "storage",
    (event) => (event.key === storageKey(key) || event.key === null) && announce(),
  );
  globalThis.addEventListener?.("pageshow", (event) => event.persisted && announce());
  return {
    format,
    read,
    update,
    refresh() {
      unsaved = undefined;
      announce();
    },
    isUnsaved: () => unsaved !== undefined,
    subscribe: (listener) => void listeners.push(listener),
  };
}
