// "Download as CSV" gives the rows that the reader sees, in their order. They are cut from the table's own file,
// whose cells the generator has already made safe for a spreadsheet.

import { isBookOnly, isWithheld } from "../core/book-only.js";
import { download } from "../ui/dom.js";
import { notify } from "../ui/notice.js";

const CELL = /"(?:[^"]|"")*"/g;
const LINE = /(?:"[^"]*"|,)+\r?\n/g;

/**
 * @param {HTMLAnchorElement} link
 * @param {HTMLTableRowElement[]} rows In the file's order.
 */
export async function downloadView(link, rows) {
  const response = await fetch(link.href).catch(() => undefined);
  if (!response?.ok) return notify("csv", "The table's file did not load. Try again when you have a signal.");
  const [head, ...lines] = (await response.text()).match(LINE) ?? [];
  const seen = rows.map((row, place) => ({ row, place })).filter(({ row }) => !row.hidden && !isWithheld(row));
  seen.sort((a, b) => a.row.sectionRowIndex - b.row.sectionRowIndex);
  const view = seen.map(({ row, place }) => {
    const blank = isBookOnly() ? (row.dataset.withheld?.split(",").map(Number) ?? []) : [];
    let column = 0;
    return lines[Number(row.dataset.place ?? place)].replace(CELL, (cell) => (blank.includes(column++) ? '""' : cell));
  });
  download(decodeURIComponent(link.pathname.replace(/.*\//, "")), `\ufeff${head}${view.join("")}`);
}
