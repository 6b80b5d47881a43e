// Pieces of layout that Fables' tools share.

import { h } from "rulesite/kit";

/** Two or three things on one line, apart. @type {(...children: import("rulesite/kit").Child[]) => HTMLElement} */
export const line = (...children) => h("div", { class: "rs-fables-line" }, ...children);

/** @type {(view: import("rulesite/kit").View, ...keys: string[]) => HTMLElement} */
export const fields = (view, ...keys) => h("div", { class: "rs-sheet-fields" }, keys.map(view.field));

/** A menu of rows, after the words for none of them. @type {(rows: import("rulesite/kit").Row[], none?: string | false) => [string, string][]} */
export const optionsOf = (rows, none) =>
  [...(none ? [{ _id: "", _name: none }] : []), ...rows].map((each) => [each._id, each._name]);
