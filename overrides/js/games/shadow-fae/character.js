// The Shadow & Fae sheet, which adds one step to the declared one: rolling below 0 HP, and applying the row.

import { button, h } from "../../core/dom.js";
import { rollAndLog } from "../../dice/log.js";
import { number } from "../../dice/tree.js";
import { rowAt, rowName } from "../../widgets/rows.js";
import { moveCounter } from "../../widgets/sheet/actions.js";
import { mountSheet } from "../../widgets/sheet.js";

/** @typedef {import("../../widgets/sheet.js").View} View */

/** @param {View} view */
function rollBelowZero(view) {
  const table = view.game.tables["below-zero"];
  const { total } = rollAndLog(
    { op: "+", args: [table.roll ?? number(0), number(view.number("excess"))] },
    {},
    table.title,
  );
  const row = rowAt(table, total);
  const gained = row?.fatigue ?? 0;
  view.change(
    (character) => {
      delete character.values.excess;
      if (row?.fatal) character.values.dead = true;
      moveCounter(view, character, "fatigue", (now) => now + gained);
    },
    `Rolled ${total}. ${rowName(view.game, table, row)}${gained ? ` Gained ${gained} Fatigue.` : ""}`,
  );
}

/** @param {View} view */
function belowZeroPrompt(view) {
  const excess = view.number("excess");
  if (view.paper || excess <= 0) return null;
  return h(
    "div",
    { class: "rs-sheet-field", "data-wide": true },
    h("p", { class: "rs-warning" }, `That took you ${excess} past 0 HP. Roll to see whether you live.`),
    button("Roll below 0 HP", () => rollBelowZero(view), { class: "rs-button rs-primary" }),
  );
}

/** @type {import("../../core/widget.js").Mount} */
export const mount = (host, widget, game) =>
  mountSheet(host, widget, game, {
    fields: {
      excess: belowZeroPrompt,
      // Until the first new level, maximum HP follows Might.
      grown_hp: (view) =>
        !view.paper && (view.number("level") > 1 || view.number("grown_hp") > 0) && view.field("grown_hp"),
      dead: (view) => view.number("dead") > 0 && !view.paper && view.field("dead"),
    },
  });
