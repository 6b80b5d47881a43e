// "Download as CSV" gives the rows that the reader sees, in their order. They are cut from the table's own file,
// whose cells the generator has already made safe for a spreadsheet.

import { isBookOnly, isWithheld } from "../core/book-only.js";
import { download } from "../ui/dom.js";
import { notify } from "../ui/notice.js";

const CELL = /"(?:[^"]|"")*"/g;
const LINE = /(?:"[^"]*"|,)+\r?\n/g;

/** @param {string | undefined} list */
const numbers = (list) => list?.split(",").map(Number) ?? [];

/**
 * @param {HTMLAnchorElement} link
 * @param {HTMLTableRowElement[]} rows In the file's order, unless each has its `data-place` there.
 * @param {HTMLTableRowElement[]} seen The same, in the reader's order.
 */
export async function downloadView(link, rows, seen) {
  const response = await fetch(link.href).catch(() => undefined);
  if (!response?.ok) return notify("csv", "The table's file did not load. Try again when you have a signal.");
  const [head, ...lines] = (await response.text()).match(LINE) ?? [];
  const places = new Map(rows.map((row, place) => [row, Number(row.dataset.place ?? place)]));
  const chosen = numbers(link.dataset.columns);
  /** @type {(line: string, blank: number[]) => string} */
  const cut = (line, blank) => {
    const cells = (line.match(CELL) ?? []).map((cell, column) => (blank.includes(column) ? '""' : cell));
    return `${(chosen.length ? chosen.map((column) => cells[column]) : cells).join(",")}\r\n`;
  };
  const view = seen
    .filter((row) => !row.hidden && !isWithheld(row))
    .map((row) => {
      const { baseLine, withheld } = isBookOnly() ? row.dataset : {};
      return cut(baseLine ?? lines[places.get(row) ?? 0], numbers(withheld));
    });
  download(decodeURIComponent(link.pathname.replace(/.*\//, "")), `\ufeff${cut(head ?? "", [])}${view.join("")}`);
}
