// A combatant's conditions, each with the rounds that it has left.

import { findRow, ruleLink } from "../core/game.js";
import { fragment } from "../core/site.js";
import { plural, stepper } from "../ui/controls.js";
import { button, h } from "../ui/dom.js";
import { field } from "../ui/field.js";
import { newItem } from "../widgets/sheet/values.js";

/** @typedef {import("../saves/characters.js").Item} Item */
/** @typedef {import("../core/game.js").Table} Table */

/** 0 lasts until something ends it. @param {Item} item */
export const roundsOf = ({ values }) => Number(values.rounds) || 0;

/** @type {(name: string, item: Item | undefined) => string} */
export const conditionText = (name, item) =>
  item && roundsOf(item) > 0 ? `${name} (${plural(roundsOf(item), "round")})` : name;

/** @type {(table: Table | undefined, item: Item) => string} */
export const conditionName = (table, item) => (table && findRow(table, item.id)?._name) ?? item.name;

/**
 * @param {Table} table
 * @param {Item[]} items
 * @param {(name: string, change: (items: Item[]) => Item[]) => unknown} act Takes a step that replaces the list.
 * @param {(row: import("../core/game.js").Row) => Record<string, string> | false | undefined} [more]
 *   The other numbers that a condition keeps, each with its label.
 */
export function conditionsView(table, items, act, more) {
  const prose = Object.keys(table.columns).find((key) => table.columns[key].type === "markdown") ?? "";
  const lines = items.map((item) => {
    const [row, name] = [findRow(table, item.id), conditionName(table, item)];
    /** @type {(key: string, label: string, shown: string) => HTMLElement} */
    function counter(key, label, shown) {
      /** @type {(step: number) => (each: Item) => Item} */
      const moved = (step) => (each) => {
        const values = { ...each.values, [key]: Math.max(0, (Number(each.values[key]) || 0) + step) };
        return each.key === item.key ? { ...each, values } : each;
      };
      const move = (/** @type {number} */ step) => act(`${name}: ${label}`, (all) => all.map(moved(step)));
      return stepper(`${label} of ${name}`, shown, move, { atMin: !item.values[key] });
    }
    return h(
      "div",
      { class: "rs-condition", "data-key": item.key },
      h("b", {}, row ? ruleLink({ url: row._url, title: name }) : name),
      counter("rounds", "rounds", roundsOf(item) > 0 ? plural(roundsOf(item), "round") : "No count"),
      button("✕", () => act(`End ${name}`, (all) => all.filter(({ key }) => key !== item.key)), {
        "aria-label": `End ${name}`,
      }),
      Object.entries((row && more?.(row)) || {}).map(([key, label]) => [
        h("span", {}, label),
        counter(key, label, String(item.values[key] || "Usual")),
      ]),
      row?.[prose] && h("small", {}, fragment(row[prose])),
    );
  });
  /** @type {(all: Item[], row: import("../core/game.js").Row) => boolean} */
  const holds = (all, row) => all.some(({ id }) => findRow(table, id) === row);
  /** @type {[string, string][]} */
  const offers = table.rows.filter((row) => !holds(items, row)).map((row) => [row._id, row._name]);
  /** @param {string} id */
  function add(id) {
    const row = findRow(table, id);
    if (row) act(`Add ${row._name}`, (all) => (holds(all, row) ? all : [...all, newItem(row)]));
  }
  const label = "Add a condition";
  return [...lines, field({ type: "choice", label, shown: false, options: [["", `${label}…`], ...offers] }, "", add)];
}
