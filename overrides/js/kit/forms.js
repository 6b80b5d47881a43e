// A tool's own dialogs. The draft is kept in the tab, so a reload reopens it, and only what was changed is saved.

import { applyPatch, Conflict, diff } from "../state/patch.js";
import { Refusal } from "../state/slots.js";
import { openDialog } from "../ui/dialog.js";

/** @typedef {{name: string, start: any, draft: any, about?: any, owner?: string}} OpenForm */

/**
 * @typedef {object} Form
 * @property {any} draft
 * @property {any} start The draft as it was when the dialog opened.
 * @property {any} [about]
 * @property {string} [owner] The character that it was opened for, on a sheet.
 * @property {(change: (draft: any) => unknown) => void} edit
 * @property {<T>(current: T) => T} apply What is stored now, with the changes that were made in the dialog.
 * @property {() => void} close
 */

/**
 * `save` is the rule that the main button runs, as an action called `name`, or else by the title.
 * @typedef {Omit<import("../ui/dialog.js").DialogView, "submit"> & {name?: string, save?: import("./tool.js").Rule<any>}} FormView
 */

/**
 * @param {HTMLElement} host
 * @param {() => OpenForm | undefined} read
 * @param {(form: OpenForm | undefined) => void} write
 * @returns {(tool: import("./tool.js").Tool<any>, views: Record<string, (tool: any, form: Form) => FormView | false | undefined>) => void}
 *   Opens, redraws or closes the dialog, to match what is kept.
 */
export function formKeeper(host, read, write) {
  /** @type {ReturnType<typeof openDialog> | undefined} */
  let dialog;
  /** @type {import("../ui/dialog.js").DialogView} */
  let shown;
  const close = () => write(undefined);

  /** @type {(open: OpenForm) => Form} */
  const formOf = (open) => ({
    ...open,
    close,
    edit(change) {
      const now = read();
      if (now) change(now.draft);
      write(now);
    },
    apply(current) {
      try {
        return applyPatch(current, diff(open.start, open.draft), { insist: true });
      } catch (error) {
        throw error instanceof Conflict ? new Refusal("That has been removed since the dialog opened.") : error;
      }
    },
  });

  return (tool, views) => {
    const open = read();
    const view = open && Object.hasOwn(views, open.name) && views[open.name](tool, formOf(open));
    if (!view) {
      const closing = dialog;
      dialog = undefined;
      closing?.close(true);
      if (open) close();
      return;
    }
    const { save, name = view.title } = view;
    async function submit() {
      if (!save || (await tool.act(name, save))) close();
    }
    shown = { ...view, body: [view.body, tool.refusal], submit };
    if (dialog) return dialog.draw();
    dialog = openDialog(() => shown, host);
    dialog.closed.then((byTool) => byTool || close());
  };
}
