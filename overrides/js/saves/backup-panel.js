// The buttons that export and import everything, for any tool to show.

import { button, h } from "../ui/dom.js";
import { notify } from "../ui/notice.js";
import { plural } from "../widgets/parts.js";
import { exportBackup, importBackup, MAX_MEGABYTES, Refusal, readBackup } from "./backup.js";

/** @param {string[]} keys */
const listed = (keys) => keys.map((key) => key.replace(/[/-]/g, " ").slice(0, 40)).join(", ");

/** @param {() => unknown} step */
async function orRefuse(step) {
  try {
    await step();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify("import", `${error.message} Nothing was changed.`);
  }
}

/** @param {import("./backup.js").Imported} imported */
function report({ characters, added, kept, replace, undo }) {
  const sentences = [
    `Imported ${plural(characters, "new character")}.`,
    added.length > 0 && `Also added: ${listed(added)}.`,
    kept.length > 0 && `These differ from the file and were left as they are: ${listed(kept)}.`,
  ];
  const useFile = () => notify("import", `Replaced: ${listed(kept)}.`, { Undo: replace() });
  notify("import", sentences.filter(Boolean).join(" "), {
    ...(kept.length > 0 && { "Use the file's instead": () => orRefuse(useFile) }),
    ...(characters + added.length > 0 && { Undo: undo }),
  });
}

export function backupPanel() {
  const picker = h("input", {
    type: "file",
    accept: ".json,application/json",
    hidden: true,
    onchange: ({ target }) =>
      orRefuse(async () => {
        const [file] = target.files ?? [];
        target.value = "";
        if (file) report(importBackup(await readBackup(file)));
      }),
  });
  return h(
    "div",
    { class: "rs-stack rs-no-print" },
    h(
      "div",
      { class: "rs-row" },
      button("Export everything", exportBackup),
      button("Import a file", ({ currentTarget }) => /** @type {any} */ (currentTarget).nextSibling.click()),
      picker,
    ),
    h(
      "div",
      { class: "rs-muted" },
      `One file holds all that this browser keeps, for every game. Importing adds to it, up to ${MAX_MEGABYTES} MB.`,
    ),
  );
}
