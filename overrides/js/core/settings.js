// The reader's colour scheme and "Book only" switch. Each is a data attribute on <html>, which the CSS acts on.

import { openSlot } from "../state/slots.js";

/** @type {import("../state/slots.js").Format<Record<string, string>>} */
export const SETTINGS = {
  key: "settings",
  label: "settings",
  empty: () => ({}),
  valid: (data) => !Array.isArray(data) && Object.values(data).every((value) => typeof value === "string"),
};

export function startSettings() {
  const slot = openSlot(SETTINGS);
  /** @type {NodeListOf<HTMLInputElement | HTMLSelectElement>} */
  const controls = document.querySelectorAll("[data-setting]");

  /** @param {Record<string, string>} settings */
  function show(settings) {
    for (const control of controls) {
      const name = control.dataset.setting ?? "";
      const value = settings[name] ?? "";
      document.documentElement.dataset[name] = value;
      if (control instanceof HTMLInputElement) control.checked = value === "on";
      else control.value = value;
    }
  }

  for (const control of controls) {
    control.addEventListener("change", () => {
      const value = control instanceof HTMLInputElement && !control.checked ? "" : control.value;
      slot.update((settings) => ({ ...settings, [control.dataset.setting ?? ""]: value }));
    });
  }
  slot.subscribe(show);
  show(slot.read());
}
