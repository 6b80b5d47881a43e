// The reader's colour scheme, "Book only" and "Real dice".

import { readText, writeText } from "../state/storage.js";

/** @type {import("../state/slots.js").Format<Record<string, string>>} */
export const SETTINGS = {
  key: "settings",
  label: "settings",
  empty: () => ({}),
  valid: (data) => !Array.isArray(data) && Object.values(data).every((value) => typeof value === "string"),
};

/**
 * Apply and store a choice without the slots' code, which a poor signal may hold up past the next page.
 * @param {Record<string, string>} choice
 * @returns {boolean} Whether it is stored. If not, the slot knows what to do and to say.
 */
export function chooseAtOnce(choice) {
  Object.assign(document.documentElement.dataset, choice);
  try {
    const { version, data } = JSON.parse(readText(SETTINGS.key) ?? '{"version":1,"data":{}}');
    if (version !== 1 || !SETTINGS.valid(data)) return false;
    writeText(SETTINGS.key, JSON.stringify({ version, data: { ...data, ...choice } }));
    return true;
  } catch {
    return false;
  }
}
