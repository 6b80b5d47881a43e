// "Suggest a change" and "Add a row". The button's `data-suggest` is `<table>/<row>`, `<table>/` for a new row,
// `<table>/#<place>` for a row by its place, `<table>` to choose a row, or `/<term>`.

import { overlay } from "../core/back.js";
import { gameId, loadJson } from "../core/site.js";
import { fold, warning } from "../ui/controls.js";
import { loadControls, openDialog } from "../ui/dialog.js";
import { button, h, loadStyle } from "../ui/dom.js";
import { field } from "../ui/field.js";
import { notify } from "../ui/notice.js";
import { cellView, faultOf, sentence } from "./cells.js";
import { draftOf, keep } from "./drafts.js";
import { roomFor, sidesOf } from "./ranges.js";
import { changesView, save, saveToken, sendView } from "./send.js";
import { changesOf, knockOnOf, labelOf, rowTitle, settingKey } from "./suggestion.js";

/** @typedef {import("./suggestion.js").Draft} Draft */
/** @typedef {import("./suggestion.js").Form} Form */
/** @typedef {import("./cells.js").Context} Context */

let isOpen = false;

/** @type {(table: string) => Promise<Form>} */
const loadForm = (table) =>
  loadJson(table ? `${gameId}/suggest/tables/${table}.json` : `${gameId}/suggest/glossary.json`);

/** @type {(columns?: Record<string, import("./suggestion.js").Column>) => string[]} */
const tablesNamed = (columns = {}) => Object.values(columns).flatMap((each) => each.table ?? tablesNamed(each.columns));

/** @param {HTMLElement} opener */
export async function suggest(opener) {
  const [table, id] = (opener.dataset.suggest ?? "").split("/");
  if (isOpen) return;
  isOpen = true;
  try {
    const loaded = await load(table).catch(() => undefined);
    if (!loaded) return notify("load", "The form did not load. Try again when you have a connection.");
    const { form } = loaded.context;
    const chosen = id ?? (await chooseRow(form));
    const row = form.rows.find((each, place) => chosen === each.id || chosen === `#${place}`);
    if (chosen && !row) return notify("load", "This page is older than the rules. Reload it, and try again.");
    if (chosen === undefined) return;
    const draft = draftOf(form, row);
    const saved = await show(draftView(loaded.context, draft, loaded.saves));
    keep(draft, Boolean(saved));
    if (saved) notify("suggest", `Saved ${saved.join("; ")}.`);
  } finally {
    isOpen = false;
  }
}

/** @param {string} table */
async function load(table) {
  const styles = [loadControls(), loadStyle(new URL("suggest.css", import.meta.url))];
  const form = await loadForm(table);
  const named = await Promise.all(tablesNamed(form.columns).map(async (id) => [id, await loadForm(id)]));
  await Promise.all(styles);
  return { context: { form, tables: Object.fromEntries(named) }, saves: form.live && Boolean(await saveToken()) };
}

/** A dialog that Back closes. @param {Parameters<typeof openDialog>[0]} view */
async function show(view) {
  const dialog = openDialog(view);
  const close = () => dialog.close();
  overlay(close, true);
  const answer = await dialog.closed;
  overlay(close, false);
  return answer;
}

/** @type {(form: Form) => Promise<string | undefined>} */
function chooseRow(form) {
  /** @type {[string, string][]} */
  const options = form.rows.map((row) => [row.id, rowTitle(row)]);
  let id = form.rows[0]?.id ?? "";
  return show(({ close }) => ({
    title: `Suggest a change to ${form.title}`,
    body: field({ type: "choice", label: "Which row?", options }, id, (chosen) => (id = chosen)),
    ok: "Continue",
    submit: () => close(id),
  }));
}

/** @type {(context: Context, draft: Draft, draw: () => void) => import("../ui/dom.js").Child} */
function fieldsView(context, draft, draw) {
  const { form, row, cells } = draft;
  /** @type {(key: string, value: import("./suggestion.js").Value) => void} */
  function set(key, value) {
    cells[key] = value;
    keep(draft);
    draw();
  }
  function restart() {
    Object.assign(draft, { cells: { ...row?.cells }, why: "" });
    keep(draft, true);
    draw();
  }
  /** @param {string} key */
  const view = (key) =>
    cellView(context, form.columns[key], { value: cells[key], old: row?.cells[key], set: (value) => set(key, value) });
  const keys = Object.keys(form.columns).filter((key) => key !== settingKey(form, "was"));
  const minor = keys.filter((key) => key === settingKey(form, "aliases") || form.columns[key].show === "never");
  const origin = settingKey(form, "origin");
  /** @type {[string | undefined, string][]} */
  const options = [
    [form.origin === "book" ? undefined : "book", "The book"],
    [form.origin === "house" ? undefined : "house", "A house rule"],
  ];
  if (form.origin === "related") options.unshift([undefined, "The same source as the table"]);
  const sides = form.roll?.key ? sidesOf(form.roll) : 0;
  const larger = sides > 0 && ` With ${sides + 1}, the die grows.`;
  return [
    !row && form.roll?.key && h("small", {}, "The new row takes its rolls from the rows that have them now.", larger),
    keys.filter((key) => !minor.includes(key)).map(view),
    !row && field({ type: "choice", label: labelOf(form, origin), options }, cells[origin], (to) => set(origin, to)),
    fold("More", minor.map(view)),
    changesOf(draft).length > 0 && button("Start again", restart),
  ];
}

/** @type {(context: Context, draft: Draft) => string | undefined} */
function problemOf(context, draft) {
  const { form, row, cells } = draft;
  const changed = changesOf(draft).map(({ key }) => key);
  if (!changed.some((key) => key in form.columns)) return row ? "Nothing is changed yet." : "Nothing is filled in yet.";
  for (const [key, column] of Object.entries(form.columns)) {
    const fault = (!row || changed.includes(key)) && faultOf(context, column, cells[key]);
    if (fault) return sentence(`${column.label}: ${fault}`);
  }
  return undefined;
}

/** @type {(context: Context, draft: Draft, saves: boolean) => Parameters<typeof openDialog>[0]} */
function draftView(context, draft, saves) {
  const { form, row } = draft;
  const title = row ? `Change ${rowTitle(row)}` : `Add to ${form.title}`;
  /** @type {{step: "form" | "saving" | "send", refusals: string[]}} */
  const now = { step: "form", refusals: [] };
  return ({ close, draw }) => {
    const { problem: noRoom, ...room } = roomFor(draft);
    const whole = () => ({ ...draft, ...room });
    /** @type {(step: typeof now.step, refusals?: string[]) => void} */
    function go(step, refusals = []) {
      Object.assign(now, { step, refusals });
      draw();
      const top = document.querySelector(refusals.length ? ".rs-suggest-form > .rs-warning" : ".rs-suggest-form");
      if (step !== "saving") top?.scrollIntoView({ block: refusals.length ? "center" : "start" });
    }
    async function submit() {
      if (!saves) return go("send");
      if (now.step === "saving") return;
      go("saving");
      const { saved, problems } = await save(whole());
      return saved ? close(saved) : go("form", problems);
    }
    /** @type {(...children: import("../ui/dom.js").Child[]) => HTMLElement} */
    const body = (...children) => h("div", { class: "rs-suggest-form rs-stack" }, children);
    if (now.step === "send") {
      return {
        title,
        ok: false,
        body: body(
          sendView(whole()),
          button("Back to the form", () => go("form")),
        ),
      };
    }
    const why = field({ type: "text", label: "Why, or which page says so?", long: true }, draft.why, (to) =>
      keep(Object.assign(draft, { why: to })),
    );
    const refused =
      now.refusals.length > 0 &&
      warning(
        "Not saved.",
        now.refusals.slice(0, 5).map((each) => h("div", {}, each)),
      );
    const knockOn = knockOnOf(whole());
    const also = h(
      "div",
      { "data-key": "also" },
      knockOn.length > 0 && [h("small", {}, "This also changes:"), changesView(knockOn)],
    );
    return {
      title,
      body: body(fieldsView(context, draft, draw), also, !saves && why, refused),
      ok: now.step === "saving" ? "Checking…" : saves ? "Save" : "Continue",
      problem: problemOf(context, draft) ?? noRoom,
      submit,
    };
  };
}
