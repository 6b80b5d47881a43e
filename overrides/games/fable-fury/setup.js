// The set-up steps as a checklist, whose ticks outlast a visit to another page.

import { areTexts, button, fill, findRow, fragment, h, openSlot, redraw, tick } from "rulesite/kit";

/** @typedef {import("../../js/core/game.js").Row} Row */

/**
 * @param {HTMLElement} host
 * @param {import("../../js/core/game.js").Widget} _widget
 * @param {import("../../js/core/game.js").Game} game
 */
export function mount(host, _widget, game) {
  const table = game.tables["setup-steps"];
  const slot = openSlot({
    key: `${game.id}/setup`,
    label: "set-up checklist",
    empty: () => /** @type {string[]} */ ([]),
    valid: areTexts,
  });
  function ticked() {
    const saved = slot.read().map((id) => findRow(table, id));
    return table.rows.filter((row) => saved.includes(row));
  }
  /** @param {Row[]} rows */
  const save = (rows) => slot.update(() => rows.map((row) => row._id));
  /** @type {Row[]} What "Clear" last removed, until something is ticked again. */
  let cleared = [];

  /** @type {(row: Row, done: boolean) => HTMLElement} */
  const stepView = (row, done) =>
    tick(
      row._id,
      done,
      () => {
        cleared = [];
        save(done ? ticked().filter((other) => other !== row) : [...ticked(), row]);
      },
      fragment(row.step),
    );

  function clear() {
    cleared = ticked();
    save([]);
  }

  function draw() {
    const done = ticked();
    const parts = (table.columns.part.values ?? []).map((part) =>
      h(
        "fieldset",
        { class: "rs-stack" },
        h("legend", {}, h("strong", {}, part)),
        table.rows.filter((row) => row.part === part).map((row) => stepView(row, done.includes(row))),
      ),
    );
    const reset =
      done.length === 0 && cleared.length > 0
        ? button("Undo", () => save(cleared), { "data-key": "reset" })
        : button("Clear the ticks", clear, { "data-key": "reset", disabled: done.length === 0 });
    redraw(root, h("div", {}, parts, h("div", { class: "rs-row rs-no-print" }, reset)));
    const all = table.rows.length;
    fill(
      progress,
      done.length === all ? "All done. Start at the Map Card's flag." : `${done.length} of ${all} steps done`,
    );
  }

  const root = h("div", { class: "rs-stack" });
  const progress = h("p", { role: "status", class: "rs-muted" });
  fill(host, root, progress);
  slot.subscribe(draw);
  draw();
}
