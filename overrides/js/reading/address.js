// Filters kept in the page's address, so that a link to the page shows the same rows.

/** @param {string} name */
export const fromAddress = (name) => new URLSearchParams(location.search).get(name) ?? "";

/**
 * @param {string} name
 * @param {string} value Empty to leave it out.
 */
export function keepInAddress(name, value) {
  const url = new URL(location.href);
  if (value) url.searchParams.set(name, value);
  else url.searchParams.delete(name);
  history.replaceState(history.state, "", url);
}
