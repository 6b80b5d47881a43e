// What a file holds, item by item, beside what is here; and what is stored once the reader has chosen.

import { isRecord, same } from "../state/patch.js";
import { decode, newKey, versionOf } from "../state/slots.js";
import { formatOf, isRoster, isSlot } from "./backup.js";
import { areRelated, DELETED_KEPT, nameOf } from "./characters.js";

/** @typedef {"mine" | "file" | "both"} Choice For what is not here, "mine" leaves it out. */

/**
 * @typedef {object} Offer
 * @property {string} key Of its slot.
 * @property {string} [id] Of an item that can travel alone.
 * @property {string} name
 * @property {"new" | "differs" | "same"} state
 * @property {Choice} choice
 * @property {any} value As the file has it.
 */

/** @typedef {(key: string) => any} Here A slot as `{version, data}`, or its text if it is damaged, or nothing. */

/** For slots in files from before labels were exported. @type {Record<string, string>} */
const OLD_LABELS = {
  readings: "table's rulings",
  inputs: "roller settings",
  draws: "bags and decks",
  screen: "screen and pins",
  log: "roll log",
};

/** Both versions of a slot, brought up to date if this page knows how. @type {(key: string, slots: any[]) => any[]} */
function comparable(key, slots) {
  const format = formatOf(key);
  return slots.map((slot) => {
    const result = format && isSlot(slot) && decode(format, JSON.stringify(slot));
    if (!result) return slot;
    return "data" in result ? { version: versionOf(format), data: result.data } : JSON.stringify(slot);
  });
}

/**
 * A slot's two versions, and the name of its list if their items can be chosen one by one.
 * @type {(backup: import("./backup.js").Backup, here: Here, key: string) => {mine: any, theirs: any, list?: string, label: string, noun?: string}}
 */
function pairOf({ slots, labels }, here, key) {
  const [mine, theirs] = comparable(key, [here(key), slots[key]]);
  const last = key.slice(key.lastIndexOf("/") + 1);
  const fallback = { label: Object.hasOwn(OLD_LABELS, last) ? OLD_LABELS[last] : last.replaceAll("-", " ") };
  /** @type {import("../state/slots.js").Labels[string]} */
  const { label, items } = formatOf(key) ?? (Object.hasOwn(labels, key) ? labels[key] : fallback);
  /** @param {any} slot */
  const listed = (slot) => {
    const list = slot.version === theirs.version && slot.data?.[items?.list ?? ""];
    return Array.isArray(list) && list.every((item) => isRecord(item) && typeof item.id === "string");
  };
  return { mine, theirs, label, ...(listed(theirs) && (mine === undefined || listed(mine)) && items) };
}

/** @type {(key: string, item: any) => string} */
const itemName = (key, item) => (isRoster(key) ? nameOf(item) : String(item.name ?? "Unnamed"));

/** @type {(key: string, item: any, id: string) => any} A second version of an item, to stand beside the first. */
function twinOf(key, item, id) {
  const name = `${itemName(key, item)} (imported)`;
  return isRoster(key) ? { ...item, id, values: { ...item.values, name } } : { ...item, id, name };
}

/**
 * The file, with the characters of a related game also offered to a roster of which it holds none.
 * @type {(backup: import("./backup.js").Backup, roster: import("../state/slots.js").Format<any>) => import("./backup.js").Backup}
 */
export function withRelatives(backup, roster) {
  const { slots, labels } = backup;
  const related = Object.keys(slots).filter((key) => isRoster(key) && areRelated(roster, { ...labels[key], key }));
  if (related.length === 0 || related.includes(roster.key)) return backup;
  const all = related.flatMap((key) => comparable(key, [slots[key]])[0].data.characters);
  const characters = [...new Map(all.map((character) => [character.id, character])).values()];
  const slot = { version: versionOf(roster), data: { ...roster.empty(), characters } };
  return { labels, slots: { [roster.key]: slot, ...slots } };
}

/**
 * What is new is taken unless the reader says otherwise, and nothing else is.
 * @param {import("./backup.js").Backup} backup
 * @param {Here} here
 * @returns {Offer[]}
 */
export function offersIn(backup, here) {
  /** @type {(mine: any, value: any) => Pick<Offer, "state" | "choice" | "value">} */
  const compared = (mine, value) =>
    mine === undefined
      ? { state: "new", choice: "file", value }
      : { state: same(mine, value) ? "same" : "differs", choice: "mine", value };
  return Object.keys(backup.slots).flatMap((key) => {
    const { mine, theirs, list, label, noun } = pairOf(backup, here, key);
    if (!list) return [{ key, name: label[0].toUpperCase() + label.slice(1), ...compared(mine, theirs) }];
    /** @type {(slot: any, name: string) => any[]} */
    const itemsOf = (slot, name) => slot?.data[name] ?? [];
    const held = itemsOf(mine, list);
    /** @type {Offer[]} */
    const offers = itemsOf(theirs, list).map((item) => {
      const twin = held.find((other) => same(other, twinOf(key, item, other.id)));
      const own = twin ? item : held.find(({ id }) => id === item.id);
      return { key, id: item.id, name: `${itemName(key, item)} (${noun})`, ...compared(own, item) };
    });
    const known = [...held, ...itemsOf(mine, "deleted")].map(({ id }) => id);
    const deleted = isRoster(key) ? itemsOf(theirs, "deleted").filter(({ id }) => !known.includes(id)) : [];
    if (deleted.length > 0) offers.push({ key, name: "Deleted characters", ...compared(undefined, deleted) });
    return offers;
  });
}

/** The characters that an item or slot names, and that differ here. @type {(offer: Offer, offers: Offer[]) => Offer[]} */
export function charactersIn(offer, offers) {
  const differing = offers.filter(({ key, id, state }) => id !== undefined && isRoster(key) && state === "differs");
  const text = differing.length > 0 && !isRoster(offer.key) ? JSON.stringify(offer.value) : "";
  return differing.filter(({ id }) => text.includes(JSON.stringify(id)));
}

/**
 * Each slot that the choices change, as it is to be stored. What is taken beside a character's twin names the twin.
 * @param {import("./backup.js").Backup} backup
 * @param {Here} here
 * @param {Offer[]} offers
 * @returns {import("./backup.js").Slots}
 */
export function chosenSlots(backup, here, offers) {
  const taken = offers.filter(({ choice }) => choice !== "mine");
  const twins = new Map(taken.filter(({ choice }) => choice === "both").map((offer) => [offer, newKey()]));
  /** @param {Offer} offer */
  function valueFor(offer) {
    const rename = (/** @type {string} */ text, /** @type {Offer} */ other) =>
      text.replaceAll(JSON.stringify(other.id), JSON.stringify(twins.get(other) ?? other.id));
    return JSON.parse(charactersIn(offer, offers).reduce(rename, JSON.stringify(offer.value)));
  }
  const slots = [...new Set(taken.map(({ key }) => key))].map((key) => {
    const own = taken.filter((offer) => offer.key === key);
    const { mine, theirs, list } = pairOf(backup, here, key);
    if (!list) return [key, valueFor(own[0])];
    const data = structuredClone(mine?.data ?? { ...theirs.data, [list]: [], ...(isRoster(key) && { deleted: [] }) });
    for (const offer of own) {
      const [value, twin] = [valueFor(offer), twins.get(offer)];
      const place = twin ? -1 : data[list].findIndex((/** @type {any} */ { id }) => id === offer.id);
      if (offer.id === undefined) data.deleted = [...data.deleted, ...value].slice(0, DELETED_KEPT);
      else if (place >= 0) data[list][place] = value;
      else data[list].push(twin ? twinOf(key, value, twin) : value);
    }
    return [key, { version: theirs.version, data }];
  });
  return Object.fromEntries(slots);
}
