// The buttons that export and import everything, for any tool to show, and the reminder to use them.

import { isKeptForGood } from "../state/keeping.js";
import { row } from "../ui/controls.js";
import { button, h } from "../ui/dom.js";
import { exportBackup, exportNotes, lastImport } from "./backup.js";

const importing = () => import("./import-dialog.js");

const CLEARED = "This browser may clear what is saved here.";
const HOME_SCREEN = "An app on the home screen starts empty: export in the browser, then import that file in the app.";

/** The slots that the panel and the reminder are drawn from. */
export const backupSlots = () => [exportNotes(), lastImport()];

/** From the first save that the browser does not promise to keep, until the reader exports or dismisses the reminder. */
const isAtRisk = () => isKeptForGood() === false && !exportNotes().read().warned;

/** The reminder in short, for the room that is spare beside Undo. */
export const exportButton = () =>
  isAtRisk() &&
  button([h("span", {}, "Export all"), " ", h("small", {}, "to keep it safe")], exportBackup, {
    "data-export": true,
    title: CLEARED,
  });

export function exportReminder() {
  if (!isAtRisk()) return false;
  const dismiss = () => exportNotes().update((notes) => ({ ...notes, warned: true }));
  return h(
    "div",
    { class: "rs-reminder rs-no-print", role: "note" },
    h("small", {}, CLEARED),
    button("Export all", exportBackup),
    button("✕", dismiss, { "aria-label": "Do not remind me", class: "rs-button rs-quiet" }),
  );
}

export function backupPanel() {
  const { last } = exportNotes().read();
  /** @param {{target: HTMLInputElement}} event */
  function onchange({ target }) {
    const [file] = target.files ?? [];
    target.value = "";
    if (file) importing().then(({ importFile }) => importFile(file));
  }
  return h(
    "div",
    { class: "rs-stack rs-no-print", "data-key": "backup" },
    row(
      button("Export everything", exportBackup),
      button("Import a file", ({ currentTarget }) => /** @type {any} */ (currentTarget).nextSibling.click()),
      h("input", { type: "file", accept: ".json,application/json", hidden: true, onchange }),
      Object.keys(lastImport().read()).length > 0 &&
        button("Take back the import", async () => (await importing()).undoImport()),
    ),
    h(
      "div",
      { class: "rs-muted" },
      last ? `Last exported on ${new Date(last).toLocaleDateString("en", { dateStyle: "long" })}.` : "Never exported.",
      ` One file holds all that this browser keeps, for every game. ${HOME_SCREEN}`,
    ),
  );
}
