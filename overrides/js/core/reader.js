// What every page does with the reader's own data: it shows their settings, and joins their last pages.
// Each setting is a data attribute on <html>, which the CSS acts on.

import { noteVisit } from "../start/recent.js";
import { openSlot } from "../state/slots.js";
import { countWithheld, onBookOnly } from "./book-only.js";
import { SETTINGS } from "./settings.js";

const { dataset } = document.documentElement;
const slot = openSlot(SETTINGS);

/** Store any choice, and tell the page's tools of the settings. @param {Record<string, string>} choice */
export const choose = (choice) => slot.update((settings) => ({ ...settings, ...choice }));

/** @param {Record<string, string>} settings */
function show(settings) {
  for (const control of document.querySelectorAll("[data-setting]")) {
    const name = control.getAttribute("data-setting") ?? "";
    const value = settings[name] ?? "";
    if ((dataset[name] ?? "") !== value) dataset[name] = value;
    Object.assign(control, control instanceof HTMLInputElement ? { checked: value === "on" } : { value });
  }
}

slot.subscribe(show);
show(slot.read());
countWithheld();
onBookOnly(countWithheld);
noteVisit();
