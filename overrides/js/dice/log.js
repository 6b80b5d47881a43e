// The roll log, which every page and game shares.

import { openSlot } from "../state/slots.js";
import { showLatest, showLog } from "./strip.js";

/**
 * @typedef {object} Entry
 * @property {string} label
 * @property {string} [who] The character that rolled.
 * @property {string} [using] The weapon, or whatever else was chosen.
 * @property {number | null} total Null for what has no number, such as a token drawn.
 * @property {string} [outcome]
 * @property {string} [expression] The normal text of what was rolled.
 * @property {import("./evaluate.js").Group[]} [dice]
 * @property {string} [detail] More about the roll, such as what it was made against.
 */

const KEPT_ENTRIES = 200;
/** Only the newest entry keeps more dice than this, so that the log cannot fill the browser's storage. */
const KEPT_DICE = 100;

/** @param {Entry} entry */
const isEntry = ({ label, who = "", using = "", total, outcome = "", expression = "", detail = "", dice = [] }) =>
  [label, who, using, outcome, expression, detail].every((text) => typeof text === "string") &&
  (total === null || Number.isFinite(total)) &&
  dice.every((group) => group.rolls.every((die) => die.faces.every(Number.isInteger)));

/** Newest first. */
export const log = openSlot({
  key: "log",
  label: "roll log",
  empty: () => /** @type {Entry[]} */ ([]),
  valid: (entries) => entries.every(isEntry),
});

if (globalThis.document) log.subscribe(showLog);

/**
 * Add a result to the log, show it and announce it.
 * @param {Entry} entry
 * @param {() => unknown} [again] What "Roll again" does. Without it, the button is not offered.
 */
export function record(entry, again) {
  log.update((entries) => {
    if ((entries[0]?.dice?.flatMap((group) => group.rolls).length ?? 0) > KEPT_DICE) entries[0].dice = [];
    return [entry, ...entries].slice(0, KEPT_ENTRIES);
  });
  showLatest(entry, again);
}
