// Sorting, filtering and unfolding generated tables.

import { onBookOnly } from "../core/book-only.js";
import { closest, fill, h } from "../ui/dom.js";
import { fromAddress, keepInAddress } from "./address.js";
import { instalments } from "./instalments.js";
import { narrowing, textOf } from "./narrow.js";

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

/** @typedef {HTMLTableRowElement} Row */

/**
 * Rows by one column. Numbers, dice and enums carry `data-sort`; empty cells go last either way.
 * @param {Row[]} rows
 * @param {number} column
 * @param {number} direction
 */
function sorted(rows, column, direction) {
  const keyed = rows.map((row) => {
    const number = row.cells[column].getAttribute("data-sort");
    return { row, number, text: number ?? textOf(row.cells[column]) };
  });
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
 * @param {() => void} changed
 */
function addSorting(table, rows, parameter, changed) {
  const heads = [...table.rows[0].querySelectorAll("th")];
  let order = fromAddress(parameter);

  function apply() {
    const column = heads.findIndex((head) => head.dataset.key === order.replace(/^-/, ""));
    const descending = order.startsWith("-");
    for (const head of heads) head.ariaSort = head !== heads[column] ? null : descending ? "descending" : "ascending";
    fill(table.tBodies[0], column < 0 ? rows : sorted(rows, column, descending ? -1 : 1));
    changed();
  }

  for (const head of heads.filter((each) => each.dataset.type !== "action")) {
    const key = head.dataset.key ?? "";
    // It lies over the heading, so nothing moves when it arrives, and the words still repeat on each printed page.
    head.append(h("button", { type: "button", title: `Sort by ${head.textContent?.trim() || "this column"}` }));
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
 * A list to choose from for each column of enums or refs.
 * @param {HTMLTableElement} table
 * @param {Row[]} rows
 */
function choicesIn(table, rows) {
  return [...table.rows[0].cells].flatMap((head, column) => {
    if (!["enum", "ref"].includes(head.dataset.type ?? "")) return [];
    const samples = new Map(rows.map((row) => [row.cells[column].getAttribute("data-values"), row]));
    const values = [...new Set(sorted([...samples.values()], column, 1).flatMap((row) => valuesOf(row, column)))];
    if (head.dataset.type === "ref") values.sort(collator.compare);
    const options = values.map((value) => h("option", { value }, value));
    const select = h("select", { name: `with-${head.dataset.key}` }, h("option", { value: "" }, "Any"), options);
    const field = h("label", { class: "rs-field" }, h("span", {}, head.textContent), select);
    return values.length ? [{ column, select, field }] : [];
  });
}

/**
 * @param {HTMLInputElement} text
 * @param {HTMLTableElement} table
 * @param {Row[]} rows
 * @param {string} prefix
 * @param {() => void} changed
 */
function addFilters(text, table, rows, prefix, changed) {
  const choices = choicesIn(table, rows);
  const status = h("p", { class: "rs-muted", role: "status" });
  const narrow = narrowing(rows, { describe, noun: "rows", namesFirst: false }, status);
  /** @param {Row} row */
  const chosen = (row) =>
    choices.every(({ column, select }) => !select.value || valuesOf(row, column).includes(select.value));
  const apply = () => narrow(text.value, chosen).then(changed);
  onBookOnly(apply);

  table.before(status);
  table
    .closest(".rs-table")
    ?.querySelector(".rs-filters")
    ?.append(...choices.map(({ field }) => field));
  const controls = [text, ...choices.map(({ select }) => select)];
  for (const control of controls) {
    control.value ||= fromAddress(prefix + control.name);
    if (control.value) control.closest("details")?.setAttribute("open", "");
    control.addEventListener("input", () => {
      keepInAddress(prefix + control.name, control.value);
      apply();
    });
  }
  if (controls.some((control) => control.value)) apply();
}

/**
 * A tap anywhere on a dense row opens it, unless it is on something that does a job of its own.
 * @param {Event} event
 */
function unfold(event) {
  const opener = closest(event, "tr")?.querySelector("[data-unfold]");
  const control = closest(event, "tr :is(a, button, summary)");
  if (!opener || (control ? control !== opener : getSelection()?.type === "Range")) return;
  const isTarget = opener.matches("tr:is(:target, [aria-current]) :not([data-chosen])");
  opener.setAttribute("aria-expanded", String(!isTarget && opener.getAttribute("aria-expanded") !== "true"));
  opener.setAttribute("data-chosen", "");
}

/** @param {ParentNode} within */
export function enhanceTables(within) {
  for (const holder of [within, ...within.querySelectorAll(".rs-table")]) {
    if (!(holder instanceof Element && holder.matches(".rs-table"))) continue;
    const table = /** @type {HTMLTableElement} */ (holder.querySelector(".rs-rows"));
    const rows = [...table.tBodies[0].rows];
    const prefix = holder.matches(".rs-own") ? "" : `${holder.getAttribute("data-table")}.`;
    table.addEventListener("click", unfold);
    for (const type of holder.querySelector(".rs-table-changes") ? ["click", "mouseover", "focusin"] : []) {
      table.tBodies[0].addEventListener(type, (event) =>
        import("./row-button.js").then(
          ({ offer }) => offer(event, rows),
          () => {},
        ),
      );
    }
    holder.querySelector(".rs-csv")?.addEventListener("click", (event) => {
      const link = /** @type {HTMLAnchorElement} */ (event.currentTarget);
      event.preventDefault();
      import("./csv-view.js").then(
        ({ downloadView }) => downloadView(link, rows),
        () => location.assign(link.href),
      );
    });
    if (rows.length < 2) continue;
    const changed = instalments(table);
    const text = holder.querySelector("input.rs-filter");
    if (text instanceof HTMLInputElement) addFilters(text, table, rows, prefix, changed);
    addSorting(table, rows, `${prefix}sort`, changed);
  }
}

enhanceTables(document);
