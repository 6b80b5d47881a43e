// What the site stores, as a JSON file. Slots that this module knows nothing of travel as they are.

import { isRecord } from "../state/patch.js";
import { decode, LABELS, openSlot, openSlots, Refusal, versionOf } from "../state/slots.js";
import { HISTORY, readText, SET_ASIDE, storageKey, storedKeys, storedTexts } from "../state/storage.js";
import { download } from "../ui/dom.js";
import { rosterFormat } from "./characters.js";

const FORMAT = "rulesite-backup";
const VERSION = 1;
export const MAX_MEGABYTES = 20;

/** @typedef {import("../state/slots.js").Format<any>} Format */
/** @typedef {Record<string, {version: number, data: any}>} Slots */
/** @typedef {{slots: Slots, labels: import("../state/slots.js").Labels}} Backup */

/** The day of the last export of everything, and whether the reader has been told that storage may be cleared. */
export const exportNotes = () =>
  openSlot({
    key: "notes/export",
    label: "export notes",
    passing: true,
    empty: () => /** @type {{last?: number, warned?: boolean}} */ ({}),
    valid: ({ last = 0 }) => Number.isFinite(new Date(last).getTime()),
  });

/** The last import in this tab, as a patch for each slot. */
export const lastImport = () =>
  openSlot({
    key: "import",
    label: "last import",
    perTab: true,
    empty: () => /** @type {Record<string, import("../state/patch.js").Patch>} */ ({}),
    valid: (patches) => Object.values(patches).every(isRecord),
  });

/** Whether a slot stays in this browser. The site's own notes do, even if damaged. @type {(key: string, slot: any) => boolean} */
const isPassing = (key, slot) => slot?.passing === true || HISTORY.test(key) || /^notes\/(export|labels)$/.test(key);

/** @param {any} slot */
export const isSlot = (slot) => isRecord(slot) && Number.isInteger(slot.version) && slot.version >= 1 && "data" in slot;

/** @param {string} key */
export const isRoster = (key) => /.\/characters$/.test(key);

/** A slot's format, if this page knows it. @type {(key: string) => Format | undefined} */
export const formatOf = (key) =>
  isRoster(key)
    ? rosterFormat(key.slice(0, key.lastIndexOf("/")))
    : openSlots().find((slot) => slot.format.key === key)?.format;

/** @param {string} text */
export function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Every slot, with any changes that could not be saved, and the text of those that cannot be read. */
function heldSlots() {
  /** @type {Slots} */
  const slots = {};
  const unreadable = Object.fromEntries(Object.entries(storedTexts()).filter(([name]) => name.startsWith(SET_ASIDE)));
  for (const key of storedKeys()) {
    const [text, format] = [readText(key) ?? "", formatOf(key)];
    if (isPassing(key, parsed(text))) continue;
    if (format ? "data" in decode(format, text) : isSlot(parsed(text))) slots[key] = parsed(text);
    else unreadable[storageKey(key)] = text;
  }
  for (const { format, read, isUnsaved } of openSlots()) {
    if (isUnsaved() && !format.perTab && !format.passing) {
      slots[format.key] = { version: versionOf(format), data: read() };
    }
  }
  return { slots, unreadable };
}

/** @type {(name: string, slots: Slots, unreadable?: Record<string, string>) => void} */
function save(name, slots, unreadable = {}) {
  const labels = Object.fromEntries(Object.entries(openSlot(LABELS).read()).filter(([key]) => key in slots));
  const file = JSON.stringify({ format: FORMAT, version: VERSION, slots, labels, unreadable });
  const stem = name.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 60);
  download(`${stem}-${new Date().toISOString().slice(0, 10)}.json`, `${file}\n`);
}

export function exportBackup() {
  const { slots, unreadable } = heldSlots();
  save("rulesite", slots, unreadable);
  exportNotes().update(() => ({ last: Date.now(), warned: true }));
}

/**
 * Download one of a slot's `items`, or without an id the whole slot, with the saved characters that it names.
 * @param {Format} format
 * @param {string} [id]
 */
export function exportItem(format, id) {
  const whole = openSlot(format).read();
  const list = format.items?.list ?? "";
  const items = id === undefined ? undefined : whole[list].filter((/** @type {any} */ item) => item.id === id);
  const data = items ? { ...format.empty(), [list]: items } : whole;
  /** @type {Slots} */
  const slots = { [format.key]: { version: versionOf(format), data } };
  const text = JSON.stringify(data);
  for (const [key, slot] of Object.entries(heldSlots().slots).filter(([each]) => isRoster(each) && !(each in slots))) {
    const characters = slot.data.characters.filter((/** @type {any} */ one) => text.includes(JSON.stringify(one.id)));
    if (characters.length > 0) slots[key] = { ...slot, data: { characters, deleted: [], open: "" } };
  }
  save(String(items?.[0]?.name ?? items?.[0]?.values?.name ?? format.label), slots);
}

/**
 * Check a whole file before any of it is stored.
 * @param {Blob} file
 * @returns {Promise<Backup>}
 */
export async function readBackup(file) {
  if (file.size > MAX_MEGABYTES * 1e6) throw new Refusal(`That file is over the limit of ${MAX_MEGABYTES} MB.`);
  const backup = parsed(await file.text());
  if (backup === undefined) throw new Refusal("That file is not JSON in UTF-8. It may be damaged or cut short.");
  if (backup?.format !== FORMAT) throw new Refusal("That file was not exported from this site.");
  const newer = new Refusal("That file comes from a newer version of this site. Reload the page and try again.");
  if (backup.version > VERSION) throw newer;
  if (backup.version !== VERSION || !isRecord(backup.slots)) throw new Refusal("That file is damaged.");
  const entries = Object.entries(backup.slots).filter(([key, slot]) => !isPassing(key, slot));
  for (const [key, slot] of entries) {
    const format = formatOf(key);
    const result = format ? decode(format, JSON.stringify(slot)) : { data: slot };
    if ("fault" in result && result.fault === "newer") throw newer;
    if ("fault" in result || !isSlot(slot)) {
      throw new Refusal(`That file is damaged in its ${format?.label ?? key.slice(0, 60)}.`);
    }
  }
  const labels = decode(LABELS, JSON.stringify({ version: 1, data: backup.labels }));
  return { slots: Object.fromEntries(entries), labels: "data" in labels ? labels.data : {} };
}
