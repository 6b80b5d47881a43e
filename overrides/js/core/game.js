// A game's tables, formulas, widgets and rulings, as widgets and tools read them.

import { h } from "../ui/dom.js";
import { loadJson, siteUrl } from "./site.js";

/** @typedef {import("../dice/tree.js").Tree} Tree */
/** @typedef {"book" | "related" | "house"} Origin */
/** @typedef {{url: string, title: string}} Link */
/** @typedef {{type: string, label: string, show: string, values?: string[], table?: string, of?: string}} Column */

/**
 * Cells are keyed by column. Markdown is HTML, dice are trees, a ref is a row's id, a range is `{min, max}`,
 * and an empty cell is null, or [] in a list column.
 * @typedef {{_id: string, _name: string, _origin: Origin, _url: string, _was: string[]} & Record<string, any>} Row
 */

/** @typedef {{title: string, url: string, roll: Tree | null, hasCards: boolean, columns: Record<string, Column>, rows: Row[]}} Table */

/**
 * `readings` are HTML, `taken` counts from 1, and `switch` says that a table may choose another reading.
 * @typedef {{name: string, url: string, question: string, readings: string[], taken: number, switch: boolean}} Ruling
 */

/**
 * A widget's YAML with its defaults filled in. Formulas are trees, prose is HTML and addresses are links.
 * It has the keys of its own type alone, which `check` has matched to the script that reads it.
 * @typedef {Checked<{[Key in KeysOf<Shape>]: Extract<Shape, Record<Key, unknown>>[Key]}>} Widget
 */

/** @typedef {import("./shapes.js").Widget} Shape */
/** @template T @typedef {T extends unknown ? keyof T : never} KeysOf */

/**
 * Whether a key that may be empty is filled follows from its neighbours, which `check` has seen and types cannot.
 * @template T
 * @typedef {{[Key in keyof T]: null extends T[Key] ? any : T[Key]}} Checked
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} title
 * @property {{id: string, title: string}[]} [bases] The games that this one is a layer over.
 * @property {Record<string, Table>} tables
 * @property {Record<string, Tree>} formulas Each with the named formulas that it uses written out.
 * @property {Record<string, Widget>} widgets
 * @property {Record<string, Ruling>} rulings
 */

/**
 * @param {string} id
 * @param {string} [file] "rollers/<widget>" has only that roller, and the tables and rulings that it reads.
 * @returns {Promise<Game>}
 */
export const loadGame = (id, file = "play") => loadJson(`${id}/${file}.json`);

/**
 * The row that has, or once had, an id.
 * @param {Table} table
 * @param {string} id
 */
export const findRow = (table, id) =>
  table.rows.find((row) => row._id === id) ?? table.rows.find((row) => row._was.includes(id));

/**
 * A link to a rule or ruling.
 * @param {Link} link
 * @param {string} [text]
 */
export const ruleLink = (link, text = link.title) => h("a", { class: "rs-rule", href: siteUrl(link.url) }, text);

/** @param {Origin} origin */
export const originBadge = (origin) => h("span", { class: "rs-badge", "data-badge": origin }, origin);
