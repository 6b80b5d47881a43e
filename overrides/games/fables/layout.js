// Pieces of layout and wording that Fables' tools share.

import { button, h } from "rulesite/kit";

/** Two or three things on one line, apart. @type {(...children: import("rulesite/kit").Child[]) => HTMLElement} */
export const line = (...children) => h("div", { class: "rs-fables-line" }, ...children);

/** @type {(view: import("rulesite/kit").View, ...keys: string[]) => HTMLElement} */
export const fields = (view, ...keys) => h("div", { class: "rs-sheet-fields" }, keys.map(view.field));

/** Buttons whose steps are named for one thing. @type {(name: string) => (label: string, act: (step: string) => unknown) => HTMLElement} */
export const buttonsFor = (name) => (label, act) =>
  button(label, () => act(`${label}: ${name}`), { "aria-label": `${label}: ${name}` });

/** Those that are there, as one text. @param {unknown[]} parts */
export const sentences = (...parts) => parts.filter(Boolean).join(" ");

/** A menu of rows, after the words for none of them. @type {(rows: import("rulesite/kit").Row[], none?: string | false) => [string, string][]} */
export const optionsOf = (rows, none) =>
  [...(none ? [{ _id: "", _name: none }] : []), ...rows].map((each) => [each._id, each._name]);
