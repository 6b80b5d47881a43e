// The control for each type of column, and what is wrong with what it holds.

import { averageText, chartView, spanOf, spreadText } from "../dice/chart.js";
import { ExpressionError } from "../dice/limits.js";
import { chances } from "../dice/odds.js";
import { parseDice } from "../dice/parse.js";
import { fold as foldText } from "../search/words.js";
import { button, h } from "../ui/dom.js";
import { field } from "../ui/field.js";
import { readNumber } from "../ui/numbers.js";
import { itemsOf, rowTitle, settingKey, tidy } from "./suggestion.js";

/** @typedef {import("./suggestion.js").Column} Column */
/** @typedef {import("./suggestion.js").Value} Value */
/** @typedef {import("./suggestion.js").Form} Form */
/** @typedef {{form: Form, tables: Record<string, Form>}} Context `tables` are those that its refs name. */

const LONGEST_SHORT_TEXT = 60;
const YES = /^(yes|true|y|on|1)$/i;

/** @type {(column: Column) => Column} */
const itemOf = (column) => ({ ...column, type: column.of ?? "text" });

/** A record's part, however its key was typed. @type {(record: any, key: string) => string} */
const spelling = (record, key) => Object.keys(record ?? {}).find((each) => foldText(each) === foldText(key)) ?? key;

/**
 * Why a value cannot be sent. `rulesite apply` has the last word.
 * @type {(context: Context, column: Column, value: any) => string | undefined}
 */
export function faultOf(context, column, value) {
  const text = tidy(value);
  if (!text) return column.required ? "this must be filled in" : undefined;
  const parts = Object.entries(column.columns ?? {});
  if (column.type === "list")
    return itemsOf(text)
      .map((item) => faultOf(context, itemOf(column), item))
      .find(Boolean);
  if (typeof text !== "string") {
    return parts.map(([key, part]) => faultOf(context, part, value[spelling(value, key)])).find(Boolean);
  }
  if (column.type === "int" && !Number.isInteger(readNumber(text))) return "type a whole number, such as 3";
  if (column.type === "number" && readNumber(text) === undefined) return "type a number, such as 3, 0.5 or 1/4";
  if (column.type === "range" && !/\d/.test(text)) return "type a range, such as 4, 1-3 or 10+";
  const dice = column.type === "dice" && attempt(() => parseDice(text, context.form.notation));
  return dice instanceof ExpressionError ? dice.message : undefined;
}

/** @type {<T>(work: () => T) => T | ExpressionError} */
function attempt(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof ExpressionError) return error;
    throw error;
  }
}

/** The odds before and after, over the same totals. @type {(form: Form, old: Value, text: Value) => HTMLElement | false} */
function oddsView(form, old, text) {
  const sides = Object.entries({ Now: old, "With your change": text }).flatMap(([label, dice]) => {
    const odds = typeof dice === "string" && attempt(() => chances(parseDice(dice, form.notation)));
    return odds && !(odds instanceof ExpressionError) ? [{ label, odds }] : [];
  });
  const ends = sides.flatMap(({ odds }) => spanOf(odds));
  const views = sides.map(({ label, odds }) =>
    h(
      "div",
      { "data-key": label },
      h("small", {}, h("strong", {}, label), h("br"), `${spreadText(odds)}, average ${averageText(odds)}`),
      chartView(odds, { span: [Math.min(...ends), Math.max(...ends)] }).firstChild,
    ),
  );
  return sides.length > 0 && h("div", { class: "rs-suggest-odds", role: "status" }, views);
}

/**
 * What a column offers, with the one that `text` means spelled as it is.
 * @type {(context: Context, column: Column, text: string) => [string, string][] | undefined}
 */
function choicesOf({ tables }, column, text) {
  /** @type {string[][] | undefined} Each is what to write, what to show, and its other spellings. */
  let choices;
  if (column.type === "enum") choices = column.values?.map((value) => [value, value]);
  if (column.type === "bool")
    choices = [
      ["yes", "Yes", YES.test(text) ? text : ""],
      ["no", "No", text],
    ];
  if (column.type === "ref") {
    const form = tables[column.table ?? ""];
    const names = Map.groupBy(form.rows, (row) => row.name);
    choices = form.rows.map((row) => [
      row.name && names.get(row.name)?.length === 1 ? row.name : row.id,
      rowTitle(row),
      row.id,
      ...itemsOf(row.cells[settingKey(form, "aliases")]).map(String),
    ]);
  }
  if (!choices) return undefined;
  const meant = text && choices.find((names) => names.some((name) => foldText(name) === foldText(text)));
  /** @type {[string, string][]} */
  const options = choices.map((names) => [names === meant ? text : names[0], names[1]]);
  return [["", "(none)"], ...options, ...(text && !meant ? [/** @type {[string, string]} */ ([text, text])] : [])];
}

/**
 * @param {Context} context
 * @param {Column} column
 * @param {{value: any, old: any, set: (value: Value) => void}} cell
 * @param {string | false} [caption]
 * @returns {HTMLElement}
 */
export function cellView(context, column, { value, old, set }, caption = column.label) {
  const { type, label } = column;
  /** @type {(...children: import("../ui/dom.js").Child[]) => HTMLElement} */
  const group = (...children) =>
    h("fieldset", { class: "rs-stack", "aria-label": label }, caption && h("legend", {}, caption), children);
  if (type === "list") {
    const items = itemsOf(value);
    const views = items.map((item, index) => {
      const name = `${label} ${index + 1}`;
      const cell = {
        value: item,
        old: itemsOf(old)[index],
        set: (/** @type {Value} */ to) => set(items.with(index, to)),
      };
      return h(
        "div",
        { class: "rs-suggest-item", "data-key": name },
        cellView(context, { ...itemOf(column), label: name }, cell, false),
        button("×", () => set(items.toSpliced(index, 1)), { "aria-label": `Remove ${name}` }),
      );
    });
    return group(
      views,
      button("Add", () => set([...items, undefined]), { "aria-label": `Add to ${label}` }),
    );
  }
  if (type === "record") {
    return group(
      Object.entries(column.columns ?? {}).map(([name, part]) => {
        const key = spelling(value, name);
        return cellView(context, part, {
          value: value?.[key],
          old: old?.[key],
          set: (to) => set({ ...value, [key]: to }),
        });
      }),
    );
  }
  const text = value ?? "";
  // The old value's own spelling stays among the choices, so that choosing it again changes nothing.
  const before = choicesOf(context, column, old ?? "");
  const options = before?.some(([each]) => each === text) ? before : choicesOf(context, column, text);
  if (options) return field({ type: "choice", label, shown: caption, options }, text, set);
  const isChanged = tidy(text) !== old;
  const fault = isChanged && faultOf(context, column, text);
  const long = type === "markdown" || old?.length > LONGEST_SHORT_TEXT || old?.includes("\n");
  const isProse = type === "text" || type === "markdown";
  const attributes = {
    "aria-invalid": Boolean(fault) && "true",
    ...(!isProse && { autocapitalize: "none", spellcheck: "false" }),
  };
  return h(
    "div",
    { class: "rs-stack", "data-key": label },
    field({ type: "text", label, shown: caption, long, attributes }, text, set),
    fault && h("small", { class: "rs-suggest-fault" }, sentence(fault)),
    type === "dice" && isChanged && !fault && oddsView(context.form, old, tidy(text)),
  );
}

/** @param {string} clause */
export const sentence = (clause) => `${clause[0].toUpperCase()}${clause.slice(1)}`.replace(/[^.?]$/, "$&.");
