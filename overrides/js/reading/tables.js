// Sorting and filtering generated tables.

import { onBookOnly } from "../core/book-only.js";
import { closest, fill, h } from "../ui/dom.js";
import { fromAddress, keepInAddress } from "./address.js";
import { narrowing, textOf } from "./narrow.js";

/** A shorter table inside a page is read at a glance, and filters would only be in the way. */
const FEWEST_ROWS_TO_FILTER = 13;
const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

/** @typedef {HTMLTableRowElement} Row */

/**
 * Rows by one column. Numbers, dice and enums carry `data-sort`; empty cells go last either way.
 * @param {Row[]} rows
 * @param {number} column
 * @param {number} direction
 */
function sorted(rows, column, direction) {
  const keyed = rows.map((row) => ({ row, number: row.cells[column].dataset.sort, text: textOf(row.cells[column]) }));
  keyed.sort((a, b) => {
    if (a.number && b.number) return direction * (Number(a.number) - Number(b.number));
    if (!a.text || !b.text) return Number(!a.text) - Number(!b.text);
    return direction * collator.compare(a.text, b.text);
  });
  return keyed.map(({ row }) => row);
}

/**
 * @param {HTMLTableElement} table
 * @param {Row[]} rows In their own order.
 * @param {string} parameter
 */
function addSorting(table, rows, parameter) {
  const heads = [...table.rows[0].cells];
  let order = fromAddress(parameter);

  function apply() {
    const column = heads.findIndex((head) => head.dataset.key === order.replace(/^-/, ""));
    const descending = order.startsWith("-");
    for (const head of heads) head.ariaSort = head !== heads[column] ? null : descending ? "descending" : "ascending";
    fill(table.tBodies[0], column < 0 ? rows : sorted(rows, column, descending ? -1 : 1));
  }

  for (const head of heads.filter((each) => each.dataset.type !== "action")) {
    const key = head.dataset.key ?? "";
    const label = head.textContent?.trim() ?? "";
    if (head.querySelector("a, img") || !label) {
      head.append(h("button", { type: "button", "aria-label": `Sort by ${label || "this column"}` }));
    } else {
      // A browser repeats a heading's text on each printed page, but not a button.
      fill(head, h("button", { type: "button" }, label), h("span", { class: "rs-on-paper" }, label));
    }
    head.addEventListener("click", (event) => {
      if (closest(event, "a")) return;
      order = order === key ? `-${key}` : order === `-${key}` ? "" : key;
      keepInAddress(parameter, order);
      apply();
    });
  }
  if (order) apply();
}

/**
 * @param {Row} row
 * @param {number} column
 * @returns {string[]}
 */
const valuesOf = (row, column) => JSON.parse(row.cells[column].dataset.values ?? "[]");

/** @param {Row} row */
function describe(row) {
  const name = row.querySelector("[data-name]");
  return { title: name ? textOf(name) : "", aliases: JSON.parse(row.dataset.aliases ?? "[]"), text: textOf(row) };
}

/**
 * @param {HTMLTableElement} table
 * @param {Row[]} rows
 * @param {string} prefix
 */
function addFilters(table, rows, prefix) {
  const text = h("input", { type: "search", name: "q", autocomplete: "off" });
  const choices = [...table.rows[0].cells].flatMap((head, column) => {
    if (!["enum", "ref"].includes(head.dataset.type ?? "")) return [];
    const values = [...new Set(sorted(rows, column, 1).flatMap((row) => valuesOf(row, column)))];
    if (head.dataset.type === "ref") values.sort(collator.compare);
    const options = values.map((value) => h("option", { value }, value));
    const select = h("select", { name: `with-${head.dataset.key}` }, h("option", { value: "" }, "Any"), options);
    return values.length ? [{ column, select, label: head.textContent }] : [];
  });
  const status = h("p", { class: "rs-muted", role: "status" });
  const narrow = narrowing(rows, { describe, noun: "rows", namesFirst: false }, status);
  /** @param {Row} row */
  const chosen = (row) =>
    choices.every(({ column, select }) => !select.value || valuesOf(row, column).includes(select.value));
  const apply = () => narrow(text.value, chosen);
  onBookOnly(apply);

  const controls = [text, ...choices.map(({ select }) => select)];
  for (const control of controls) {
    control.value = fromAddress(prefix + control.name);
    control.addEventListener("input", () => {
      keepInAddress(prefix + control.name, control.value);
      apply();
    });
  }
  /** @type {(label: string | null, control: HTMLElement) => HTMLElement} */
  const field = (label, control) => h("label", { class: "rs-field" }, h("span", {}, label), control);
  const fields = [field("Filter", text), ...choices.map(({ label, select }) => field(label, select))];
  table.before(h("div", { class: "rs-row rs-filters rs-no-print" }, fields), status);
  if (controls.some((control) => control.value)) apply();
}

/** @param {ParentNode} within */
export function enhanceTables(within) {
  for (const holder of within.querySelectorAll(".rs-table")) {
    const table = /** @type {HTMLTableElement} */ (holder.querySelector(".rs-rows"));
    const rows = [...table.tBodies[0].rows];
    const own = holder.matches(".rs-own");
    const prefix = own ? "" : `${holder.getAttribute("data-table")}.`;
    holder.addEventListener("click", (event) => {
      const link = closest(event, "a[download]");
      if (!(link instanceof HTMLAnchorElement && link.matches(".rs-csv"))) return;
      event.preventDefault();
      import("./csv-view.js").then(
        ({ downloadView }) => downloadView(link, rows),
        () => location.assign(link.href),
      );
    });
    if (rows.length < 2) continue;
    if (own || (rows.length >= FEWEST_ROWS_TO_FILTER && !holder.closest(".rs-chapter")))
      addFilters(table, rows, prefix);
    addSorting(table, rows, `${prefix}sort`);
  }
}

enhanceTables(document);
