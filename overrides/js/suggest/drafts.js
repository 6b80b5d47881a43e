// What was typed in the form outlasts Back and a reload, in this tab, for as long as the row is as it was.

import { readText, writeText } from "../state/storage.js";
import { tidy } from "./suggestion.js";

/** @typedef {import("./suggestion.js").Draft} Draft */

/** @param {Pick<Draft, "form" | "row">} draft */
const keyOf = ({ form, row }) => `suggestion/${form.game}/${form.table ?? ""}/${row?.id ?? ""}`;

/** @type {(form: Draft["form"], row: Draft["row"]) => Draft} */
export function draftOf(form, row) {
  const fresh = { form, row, cells: { ...row?.cells }, why: "" };
  try {
    const { start, cells, why } = JSON.parse(readText(keyOf(fresh), true) ?? "{}");
    return start === JSON.stringify(fresh.cells) ? { ...fresh, cells: { ...cells }, why } : fresh;
  } catch {
    return fresh;
  }
}

/** @type {(draft: Draft, isDone?: boolean) => void} */
export function keep(draft, isDone = false) {
  const kept = { start: JSON.stringify(draft.row?.cells ?? {}), cells: tidy(draft.cells), why: draft.why };
  try {
    writeText(keyOf(draft), isDone ? null : JSON.stringify(kept), true);
  } catch {
    // The form works without it.
  }
}
