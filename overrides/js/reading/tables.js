// Sorting, filtering and unfolding generated tables.

import { onBookOnly } from "../core/book-only.js";
import { whenIdle } from "../core/later.js";
import { closest, h } from "../ui/dom.js";
import { fromAddress, keepInAddress } from "./address.js";
import { viewOf } from "./instalments.js";
import { narrowing, textOf } from "./narrow.js";

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

/** @typedef {HTMLTableRowElement} Row */
/** @typedef {ReturnType<typeof viewOf>} View */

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
 * @param {View} view
 * @param {string} parameter
 */
function addSorting(table, view, parameter) {
  const heads = [...table.rows[0].querySelectorAll("th")];
  let order = fromAddress(parameter);

  function apply() {
    const column = heads.findIndex((head) => head.dataset.key === order.replace(/^-/, ""));
    const descending = order.startsWith("-");
    for (const head of heads) head.ariaSort = head !== heads[column] ? null : descending ? "descending" : "ascending";
    view.changed(column < 0 ? view.rows() : sorted(view.rows(), column, descending ? -1 : 1));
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
 * @param {View} view
 * @param {string} prefix
 */
function addFilters(text, table, view, prefix) {
  const status = h("p", { class: "rs-muted", role: "status" });
  const { narrow, read, prepare } = narrowing(view.known, { describe, noun: "rows", namesFirst: false }, status);
  const place = table.closest(".rs-table")?.querySelector(".rs-filters");
  /** @type {ReturnType<typeof choicesIn> | undefined} They need every row, so a long table's wait until they are wanted. */
  let choices;

  /** @param {HTMLInputElement | HTMLSelectElement} control */
  function connect(control) {
    control.value ||= fromAddress(prefix + control.name);
    if (control.value) control.closest("details")?.setAttribute("open", "");
    control.addEventListener("input", () => {
      keepInAddress(prefix + control.name, control.value);
      apply();
    });
  }

  function offered() {
    if (choices) return choices;
    choices = choicesIn(table, view.rows());
    place?.append(...choices.map(({ field }) => field));
    for (const { select } of choices) connect(select);
    return choices;
  }

  async function apply() {
    const made = offered().filter(({ select }) => select.value);
    await narrow(text.value, (row) => made.every(({ column, select }) => valuesOf(row, column).includes(select.value)));
    view.changed();
  }

  /** A batch at a time, so that the page still answers. */
  function readAhead() {
    const isWhole = view.readOn().length === 0;
    read();
    if (!isWhole) return void setTimeout(readAhead);
    offered();
    prepare().catch(() => {}); // The first query tries again.
  }

  const isNarrowed = () => text.value || choices?.some(({ select }) => select.value);
  table.before(status);
  connect(text);
  place?.parentElement?.addEventListener("toggle", offered);
  onBookOnly(() => isNarrowed() && apply());
  if (!view.isLong || location.search) offered();
  if (view.isLong)
    Promise.race([whenIdle(), new Promise((done) => text.addEventListener("focus", done))]).then(readAhead);
  if (isNarrowed()) apply();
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
    const view = viewOf(holder);
    const prefix = holder.matches(".rs-own") ? "" : `${holder.getAttribute("data-table")}.`;
    table.addEventListener("click", unfold);
    for (const type of holder.querySelector(".rs-table-changes") ? ["click", "mouseover", "focusin"] : []) {
      table.tBodies[0].addEventListener(type, (event) =>
        import("./row-button.js").then(
          ({ offer }) => offer(event, view.known),
          () => {},
        ),
      );
    }
    holder.querySelector(".rs-csv")?.addEventListener("click", (event) => {
      const link = /** @type {HTMLAnchorElement} */ (event.currentTarget);
      event.preventDefault();
      import("./csv-view.js").then(
        ({ downloadView }) => downloadView(link, view.rows(), view.ordered()),
        () => location.assign(link.href),
      );
    });
    if (view.known.length < 2) continue;
    const text = holder.querySelector("input.rs-filter");
    if (text instanceof HTMLInputElement) addFilters(text, table, view, prefix);
    addSorting(table, view, `${prefix}sort`);
    if (view.isLong) view.watch();
  }
}

enhanceTables(document);
