// The roller of a table in a page. It reads the table's own markup, so it needs no other data.

import { percent, toNumber } from "../dice/chance.js";
import { resolve } from "../dice/evaluate.js";
import { MAX_NUMBER, TooCostly } from "../dice/limits.js";
import { chances, chanceWhere } from "../dice/odds.js";
import { keepClear } from "../dice/strip.js";
import { number } from "../dice/tree.js";
import { viewOf } from "../reading/instalments.js";
import { isRecord, openSlot } from "../state/slots.js";
import { fill } from "../ui/dom.js";
import { update } from "../ui/update.js";
import { all, diceOf, loadTablesFor, rangeOf, rollOn, rowFor, tableRollView } from "./page-tables.js";
import { inRange } from "./rows.js";

/** @typedef {{modifier?: string, result?: import("./page-tables.js").TableRoll}} Shown */

const KEPT_TABLES = 40;

/** What each table shows in this tab, the latest last. */
const shown = openSlot({
  key: "table-rolls",
  label: "table rolls",
  perTab: true,
  empty: () => /** @type {Record<string, Shown>} */ ({}),
  valid: isRecord,
});

/** @param {Element} control */
const tableOf = (control) => /** @type {HTMLElement} */ (control.closest(".rs-table"));

/** @param {HTMLElement} table */
const modifierOf = (table) => /** @type {HTMLInputElement | undefined} */ (all(table, "input[data-modifier]")[0]);

/** @param {HTMLElement} table */
const keyOf = (table) => `${location.pathname} ${all(document, ".rs-table").indexOf(table)} ${table.dataset.title}`;

/** @type {(table: HTMLElement, change: Shown) => void} */
const remember = (table, change) =>
  shown.update(({ [keyOf(table)]: before, ...others }) =>
    Object.fromEntries([...Object.entries(others).slice(1 - KEPT_TABLES), [keyOf(table), { ...before, ...change }]]),
  );

/**
 * The table's dice, with its modifier added.
 * @param {HTMLElement} table
 */
function modifiedDice(table) {
  const typed = Math.round(Number(modifierOf(table)?.value.replace(/[−–]/, "-").replaceAll(" ", ""))) || 0;
  return resolve({ op: "+", args: [diceOf(table), number(Math.max(-MAX_NUMBER, Math.min(MAX_NUMBER, typed)))] });
}

/** @type {(table: HTMLElement, result: import("./page-tables.js").TableRoll) => void} */
function show(table, result) {
  for (const row of viewOf(table).rows()) row.removeAttribute("aria-current");
  rowFor(table, result.total)?.setAttribute("aria-current", "true");
  viewOf(table).show();
  update(
    all(table, ".rs-table-result")[0],
    tableRollView(table, result, (next) => keep(table, next)),
  );
}

/** @type {typeof show} */
function keep(table, result) {
  remember(table, { result });
  show(table, result);
  keepClear(all(table, ".rs-table-result")[0]);
}

/** @param {HTMLElement} control A table's `button[data-roll-table]`. */
export function rollTable(control) {
  const table = tableOf(control);
  return rollOn(
    table,
    () => modifiedDice(table),
    (result) => keep(table, result),
  );
}

/** @param {HTMLInputElement} input A table's `input[data-modifier]`. */
export function updateChances(input) {
  const table = tableOf(input);
  remember(table, { modifier: input.value });
  /** @type {import("../dice/odds.js").Odds | undefined} */
  let odds;
  try {
    odds = chances(modifiedDice(table));
  } catch (error) {
    if (!(error instanceof TooCostly)) throw error;
  }
  for (const cell of viewOf(table)
    .rows()
    .flatMap((row) => all(row, "[data-chance]"))) {
    const range = rangeOf(/** @type {HTMLElement} */ (cell.closest("tr")));
    const chance = odds && chanceWhere(odds, (total) => inRange(range, total));
    fill(cell, chance ? percent(chance) : "?");
    cell.dataset.sort = String(chance ? toNumber(chance) : 0);
  }
}

/** @param {HTMLElement} table */
async function restore(table) {
  const { modifier, result } = shown.read()[keyOf(table)] ?? {};
  const input = modifierOf(table);
  if (input && modifier !== undefined) updateChances(Object.assign(input, { value: modifier }));
  if (!result) return;
  await loadTablesFor(table, result);
  show(table, shown.read()[keyOf(table)].result ?? result);
}

if (globalThis.document) for (const control of all(document, "button[data-roll-table]")) restore(tableOf(control));
