// The Shadow & Fae sheet, which adds one step to the declared one: rolling below 0 HP, and applying the row.

import { button, h } from "../../core/dom.js";
import { playRoll } from "../../widgets/play.js";
import { rowAt } from "../../widgets/rows.js";
import { moveCounter } from "../../widgets/sheet/actions.js";
import { mountSheet } from "../../widgets/sheet.js";

/** @typedef {import("../../widgets/sheet.js").View} View */

/** @param {View} view */
function rollBelowZero(view) {
  const { total, outcome } = playRoll(view.game, "below-zero", { excess: view.number("excess") });
  const row = rowAt(view.game.tables["below-zero"], total ?? 0);
  const gained = row?.fatigue ?? 0;
  view.change(
    (character) => {
      delete character.values.excess;
      if (row?.fatal) character.values.dead = true;
      moveCounter(view, character, "fatigue", (now) => now + gained);
    },
    `Rolled ${total}. ${outcome}${gained ? ` Gained ${gained} Fatigue.` : ""}`,
  );
}

/** @param {View} view */
function belowZeroPanel(view) {
  const excess = view.number("excess");
  if (view.paper || excess <= 0) return null;
  return h(
    "div",
    { class: "rs-stack" },
    h("p", { class: "rs-warning" }, `That took you ${excess} past 0 HP. Roll to see whether you live.`),
    button("Roll below 0 HP", () => rollBelowZero(view), { class: "rs-button rs-primary" }),
  );
}

/** @type {import("../../core/widget.js").Mount} */
export const mount = (host, widget, game) =>
  mountSheet(host, widget, game, {
    panels: { "body-and-heart": belowZeroPanel },
    fields: {
      excess: () => null,
      dead: (view) => view.number("dead") > 0 && !view.paper && view.field("dead"),
    },
  });
