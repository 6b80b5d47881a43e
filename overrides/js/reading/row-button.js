// A row's "Suggest a change". No page carries one for each row: a row is given it when the reader turns to it.

import { closest, h, loadStyle } from "../ui/dom.js";

const hasMouse = matchMedia("(hover: hover)").matches;
const styled = loadStyle(new URL("row-button.css", import.meta.url));

/** @param {Record<string, string>} attributes */
const suggestButton = (attributes) =>
  h("button", { type: "button", title: "Suggest a change", ...attributes }, h("span", {}, "Suggest a change"));

/** Rows that do not open share one, which lies over the page and so moves nothing. */
const floating = suggestButton({ class: "rs-row-button rs-no-print", popover: "manual" });

/**
 * @param {Event} event A tap, the mouse or the focus, in a table's body.
 * @param {HTMLTableRowElement[]} rows In the table's own order, unless each has its `data-place` there.
 */
export async function offer(event, rows) {
  const row = /** @type {HTMLTableRowElement | null} */ (closest(event, "tr"));
  const holder = row?.closest(".rs-table");
  if (!row || !holder?.querySelector(".rs-table-changes")?.checkVisibility()) return;
  await styled;
  const id = row.id || `#${row.dataset.place ?? rows.indexOf(row)}`;
  const target = `${holder.getAttribute("data-table")}/${id}`;
  if (!row.querySelector("[data-unfold]")?.checkVisibility()) return float(event, row, target);
  if (event.type !== "click" || row.querySelector(".rs-row-changes")) return;
  const button = suggestButton({ class: "rs-suggest", "data-suggest": target });
  row.append(h("td", { class: "rs-row-changes rs-no-print" }, button));
}

/** With a mouse it is a pencil beside the row, and otherwise words under it. @type {(event: Event, row: HTMLElement, target: string) => void} */
function float(event, row, target) {
  const isOwnTap = event.type === "click" && !closest(event, "a, button, summary");
  if (closest(event, ".rs-row-button") || !(hasMouse || isOwnTap)) return;
  if (floating.parentNode === row) return hasMouse ? undefined : floating.remove();
  floating.dataset.suggest = target;
  row.append(floating);
  floating.togglePopover(true);
  const [{ top, bottom, height }, table] = [row, row.closest(".rs-table") ?? row].map((each) =>
    each.getBoundingClientRect(),
  );
  const beside = Math.min(table.right, document.documentElement.clientWidth - floating.offsetWidth);
  floating.style.left = `${scrollX + (hasMouse ? beside : table.right - floating.offsetWidth)}px`;
  floating.style.top = `${scrollY + (hasMouse ? top : bottom)}px`;
  floating.style.height = hasMouse ? `${height}px` : "";
}

/** @param {Event} event */
function dismiss(event) {
  const isAway = !(event.target instanceof Node && floating.parentNode?.contains(event.target));
  if (isAway && !document.querySelector("dialog[open]")) floating.remove();
}

for (const type of [hasMouse ? "pointerover" : "pointerdown", "focusin"]) addEventListener(type, dismiss);
