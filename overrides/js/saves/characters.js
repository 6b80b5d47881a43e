// Each game's saved characters: their shape, and the changes that every tool makes to them.

import { same } from "../state/patch.js";
import { isRecord, newKey } from "../state/slots.js";

/** @typedef {{id: string, name: string, cells?: any}} Pick A chosen row or option, with what stands in if the row goes. */
/** @typedef {Pick & {key: string, values: Values}} Item An entry of a list. A typed one has no id. */
/** @typedef {string | number | boolean | Pick | Item[]} Value */
/** @typedef {Record<string, Value>} Values */

/**
 * @typedef {object} Character
 * @property {string} id
 * @property {boolean} made Whether set-up is finished.
 * @property {Values} values What the player changed, by field key.
 * @property {Record<string, any>} extra What a game's own script keeps.
 */

/** @typedef {{characters: Character[], deleted: Character[], open: string}} Roster */

export const DELETED_KEPT = 10;

export { newKey };

/**
 * @param {any} value
 * @returns {value is Pick}
 */
export const isPick = (value) => isRecord(value) && typeof value.id === "string" && typeof value.name === "string";

/** @param {any} value */
const isEntry = (value) => ["string", "boolean"].includes(typeof value) || Number.isFinite(value) || isPick(value);

/** @param {any} item */
const isItem = (item) => typeof item?.key === "string" && holdsOnly(item.values, isEntry) && isPick(item);

/** @type {(values: any, test: (value: any) => boolean) => boolean} */
const holdsOnly = (values, test) => isRecord(values) && Object.values(values).every(test);

/** @param {any} character */
export const isCharacter = (character) =>
  typeof character?.id === "string" &&
  typeof character.made === "boolean" &&
  isRecord(character.extra) &&
  holdsOnly(character.values, (value) => (Array.isArray(value) ? value.every(isItem) : isEntry(value)));

/**
 * @param {string} owner A game's id, or `<game>/<sheet>` for a sheet that is not its main one.
 * @returns {import("../state/slots.js").Format<Roster>}
 */
export const rosterFormat = (owner) => ({
  key: `${owner}/characters`,
  label: "characters",
  items: { list: "characters", noun: "character" },
  empty: () => ({ characters: [], deleted: [], open: "" }),
  valid: (data) => data.characters.every(isCharacter) && data.deleted.every(isCharacter),
});

/**
 * Whether one roster's game is the other's, or a layer over it or over one of its bases.
 * @type {(one: {key: string, bases?: string[]}, other: {key: string, bases?: string[]}) => boolean}
 */
export const areRelated = (one, other) =>
  [one.key, ...(one.bases ?? [])].some((key) => key === other.key || other.bases?.includes(key));

/** @param {Character} character */
export const nameOf = ({ values }) => (typeof values.name === "string" && values.name.trim()) || "Unnamed";

/** What follows a tool's address to open it on one character. @param {string} id */
export const characterQuery = (id) => `?character=${encodeURIComponent(id)}`;

/** The id of the character that this page's address names, if any. */
export const characterInAddress = () => new URLSearchParams(location.search).get("character");

/**
 * The character of a roster that differs from this one in nothing but its id.
 * @param {Roster} roster
 * @param {Character} character
 */
export const findTwin = (roster, character) =>
  roster.characters.find((other) => same([other.values, other.extra], [character.values, character.extra]));

/**
 * Move a character to the deleted ones, from where it can be restored.
 * @param {Roster} roster
 * @param {string} id
 */
export function deleteCharacter(roster, id) {
  roster.deleted = [...roster.characters.filter((c) => c.id === id), ...roster.deleted].slice(0, DELETED_KEPT);
  roster.characters = roster.characters.filter((character) => character.id !== id);
}

/**
 * @param {Roster} roster
 * @param {string} id
 * @returns {string} The id that it has now.
 */
export function restoreCharacter(roster, id) {
  const restored = roster.deleted.find((character) => character.id === id);
  roster.deleted = roster.deleted.filter((character) => character !== restored);
  if (!restored) return id;
  // An import may have brought another version of it meanwhile.
  if (roster.characters.some((character) => character.id === id)) restored.id = newKey();
  roster.characters.push(restored);
  return restored.id;
}
