// A long table lays out only its first rows, and more when asked. The others stay in the page, where links, rolls,
// filters and paper find them.

import { isWithheld } from "../core/book-only.js";

/**
 * A function to call when a table's rows have changed their order or been filtered.
 * @param {HTMLTableElement} table
 * @returns {() => void}
 */
export function instalments(table) {
  const more = /** @type {HTMLElement | null} */ (table.parentElement?.querySelector(".rs-later"));
  if (!more) return () => {};
  const first = table.querySelectorAll("tbody > tr:not([data-later])").length;

  /** @param {number} most */
  const show = (most) => {
    let count = 0;
    for (const row of [...table.tBodies[0].rows]) {
      if (!row.hidden && !isWithheld(row)) row.toggleAttribute("data-later", ++count > most);
    }
    more.hidden = count <= most;
    more.textContent = `Show more: ${count - most} rows left`;
    more.onclick = () => show(3 * most);
  };
  more.onclick = () => show(3 * first);
  return () => show(first);
}
