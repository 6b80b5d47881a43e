// Pieces of layout and wording that Fables' tools share.

import { button, h, originBadge, ruleLink, siteUrl } from "rulesite/kit";

/** @import {Child, Row, Table, View} from "rulesite/kit" */

export const SHEET_STYLE = new URL("character/character.css", import.meta.url);

/** Two or three things on one line, apart. @type {(...children: Child[]) => HTMLElement} */
export const line = (...children) => h("div", { class: "rs-fables-line" }, ...children);

/** @type {(view: View, ...keys: string[]) => HTMLElement} */
export const fields = (view, ...keys) => h("div", { class: "rs-sheet-fields" }, keys.map(view.field));

/** Buttons whose steps are named for one thing. @type {(name: string) => (label: string, act: (step: string) => unknown) => HTMLElement} */
export const buttonsFor = (name) => (label, act) =>
  button(label, () => act(`${label}: ${name}`), { "aria-label": `${label}: ${name}` });

/** Those that are there, as one text. @param {unknown[]} parts */
export const sentences = (...parts) => parts.filter(Boolean).join(" ");

/** A menu of rows, after the words for none of them. @type {(rows: Row[], none?: string | false) => [string, string][]} */
export const optionsOf = (rows, none) =>
  [...(none ? [{ _id: "", _name: none }] : []), ...rows].map((each) => [each._id, each._name]);

/** @param {Row} row */
export const rowLink = (row) => [
  h("a", { href: siteUrl(row._url) }, h("b", {}, row._name)),
  " ",
  originBadge(row._origin),
];

/** A link to a table, with the origins of its rows that are not the book's. A game may lack the table. @param {Table} [table] */
export function tableLink(table) {
  const origins = new Set(table?.rows.map(({ _origin }) => _origin).filter((origin) => origin !== "book"));
  return table && h("div", {}, ruleLink(table), " ", [...origins].map(originBadge));
}

/** Pairs of a value and its words, for a menu whose values are its words. @type {(words: string[]) => [string, string][]} */
export const plainOptions = (words) => words.map((word) => [word, word]);
