// The reader's colour scheme, "Book only" and "Real dice".

/** @type {import("../state/slots.js").Format<Record<string, string>>} */
export const SETTINGS = {
  key: "settings",
  label: "settings",
  empty: () => ({}),
  valid: (data) => !Array.isArray(data) && Object.values(data).every((value) => typeof value === "string"),
};
