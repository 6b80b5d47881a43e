// Everything that the site stores, as one JSON file. Slots that this module knows nothing of travel as they are.

import { decode, isRecord, openSlots, PREFIX, Refusal, versionOf } from "../state/slots.js";
import { download } from "../ui/dom.js";
import { deleteCharacter, mergeCharacters, openCharacters, rosterFormat } from "./characters.js";

const FORMAT = "rulesite-backup";
const VERSION = 1;
export const MAX_MEGABYTES = 20;

/** @typedef {Record<string, {version: number, data: unknown}>} Slots */

export { Refusal };

/** @param {any} slot */
const isSlot = (slot) => isRecord(slot) && Number.isInteger(slot.version) && slot.version >= 1 && "data" in slot;

/** @param {string} key */
const rosterGame = (key) => /^(.+)\/characters$/.exec(key)?.[1];

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** @returns {Record<string, string>} */
function storedTexts() {
  try {
    return { ...localStorage };
  } catch {
    return {}; // A blocked store holds nothing, but the open slots may.
  }
}

/** Download every slot, with any changes that could not be saved. */
export function exportBackup() {
  const open = openSlots();
  /** @type {Slots} */
  const slots = {};
  /** @type {Record<string, string>} Kept in the file for repair by hand, and never imported. */
  const unreadable = {};
  for (const [name, text] of Object.entries(storedTexts()).sort()) {
    if (!/^rulesite[:-]/.test(name) || /^history\/.+\//.test(name.slice(PREFIX.length))) continue;
    const key = name.slice(PREFIX.length);
    const game = rosterGame(key);
    const format = open.find((slot) => slot.format.key === key)?.format ?? (game && rosterFormat(game));
    const readable = name.startsWith(PREFIX) && (format ? "data" in decode(format, text) : isSlot(parsed(text)));
    if (readable) slots[key] = parsed(text);
    else unreadable[name] = text;
  }
  for (const { format, read, isUnsaved } of open) {
    if (isUnsaved() && !format.perTab && !format.passing)
      slots[format.key] = { version: versionOf(format), data: read() };
  }
  const today = new Date().toISOString().slice(0, 10);
  download(`rulesite-${today}.json`, `${JSON.stringify({ format: FORMAT, version: VERSION, slots, unreadable })}\n`);
}

/**
 * Check a whole file before any of it is stored.
 * @param {Blob} file
 * @returns {Promise<Slots>}
 */
export async function readBackup(file) {
  if (file.size > MAX_MEGABYTES * 1e6) throw new Refusal(`That file is over the limit of ${MAX_MEGABYTES} MB.`);
  const backup = parsed(await file.text());
  if (backup === undefined) throw new Refusal("That file is not JSON in UTF-8. It may be damaged or cut short.");
  if (backup?.format !== FORMAT) throw new Refusal("That file was not exported from this site.");
  const newer = new Refusal("That file comes from a newer version of this site. Reload the page and try again.");
  if (backup.version > VERSION) throw newer;
  if (backup.version !== VERSION || !isRecord(backup.slots)) throw new Refusal("That file is damaged.");
  for (const [key, slot] of Object.entries(backup.slots)) {
    const game = rosterGame(key);
    const result = game ? decode(rosterFormat(game), JSON.stringify(slot)) : { data: slot };
    if ("fault" in result && result.fault === "newer") throw newer;
    if ("fault" in result || !isSlot(slot)) throw new Refusal(`That file is damaged in “${key.slice(0, 60)}”.`);
  }
  return backup.slots;
}

/**
 * Store slots whole, all or none, and tell the page's open slots.
 * @param {Record<string, string | undefined>} texts By key. Nothing removes the slot.
 * @returns {() => void} Undoes it.
 */
function overwrite(texts) {
  const stored = storedTexts();
  const previous = Object.fromEntries(Object.keys(texts).map((key) => [key, stored[PREFIX + key]]));
  /** @type {string[]} */
  const written = [];
  /** @type {(key: string, text: string | undefined) => void} */
  const put = (key, text) =>
    text === undefined ? localStorage.removeItem(PREFIX + key) : localStorage.setItem(PREFIX + key, text);
  try {
    for (const [key, text] of Object.entries(texts)) {
      put(key, text);
      written.unshift(key);
    }
  } catch {
    for (const key of written) put(key, previous[key]);
    throw new Refusal("This browser's storage is full or blocked.");
  }
  for (const key of written) dispatchEvent(new StorageEvent("storage", { key: PREFIX + key }));
  return () => void overwrite(previous);
}

/**
 * @typedef {object} Imported
 * @property {number} characters How many were added.
 * @property {string[]} added The other slots that were empty here.
 * @property {string[]} kept The slots that differ here, and were left alone.
 * @property {() => () => void} replace Takes the file's copy of those too, and returns how to undo that.
 * @property {() => void} undo
 */

/**
 * Add a backup to what is here. Characters merge, and any other slot is filled only if it is empty.
 * @param {Slots} slots
 * @returns {Imported}
 */
export function importBackup(slots) {
  const stored = storedTexts();
  /** @param {string[]} keys */
  const texts = (keys) => Object.fromEntries(keys.map((key) => [key, JSON.stringify(slots[key])]));
  const others = Object.keys(slots).filter((key) => !rosterGame(key));
  const added = others.filter((key) => !(PREFIX + key in stored));
  const kept = others.filter((key) => !added.includes(key) && stored[PREFIX + key] !== JSON.stringify(slots[key]));
  const undos = [overwrite(texts(added))];
  let characters = 0;
  for (const game of Object.keys(slots).flatMap((key) => rosterGame(key) ?? [])) {
    const slot = openCharacters(game);
    const incoming = decode(slot.format, JSON.stringify(slots[slot.format.key]));
    slot.update((roster) => {
      const ids = "data" in incoming ? mergeCharacters(roster, incoming.data.characters) : [];
      characters += ids.length;
      undos.push(() => slot.update((now) => ids.forEach((id) => void deleteCharacter(now, id))));
    });
  }
  return {
    characters,
    added,
    kept,
    replace: () => overwrite(texts(kept)),
    undo: () => undos.forEach((undo) => void undo()),
  };
}
