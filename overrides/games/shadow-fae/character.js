// The Shadow & Fae sheet, which adds two steps to the declared one: rolling for scores, and rolling below 0 HP.

import {
  button,
  figure,
  h,
  mountSheet,
  moveCounter,
  number,
  originBadge,
  primaryButton,
  rollAndLog,
  rowAt,
  rowName,
  warning,
} from "rulesite/kit";

/** @typedef {import("../../js/widgets/sheet.js").View} View */

const SCORES = ["might", "grace", "will"];

/** @param {View} view */
function rollScores(view) {
  const table = view.game.tables["rolled-scores"];
  const row = rowAt(table, rollAndLog(table.roll ?? number(0), {}, table.title).total);
  const scores = SCORES.map((key) => [key, row?.[key] ?? 0]);
  const rolled = scores.map(([key, score]) => `${table.columns[key].label} ${score}`).join(", ");
  view.change(
    ({ values }) => Object.assign(values, Object.fromEntries(scores)),
    `${rolled}. Now add ${figure(view.game, "rolled_score_bonus")} to any one.`,
  );
}

/** @param {View} view */
const scoresButton = (view) =>
  !view.paper &&
  h(
    "div",
    { class: "rs-row" },
    button("Roll your scores", () => rollScores(view)),
    originBadge(view.game.tables["rolled-scores"].rows[0]._origin),
  );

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
    warning(`That took you ${excess} past 0 HP. Roll to see whether you live.`),
    primaryButton("Roll below 0 HP", () => rollBelowZero(view)),
  );
}

/** @type {import("../../js/core/widget.js").Mount} */
export const mount = (host, widget, game) =>
  mountSheet(host, widget, game, {
    panels: { "who-you-are": scoresButton },
    fields: {
      excess: belowZeroPrompt,
      // Until the first new level, maximum HP follows Might.
      grown_hp: (view) =>
        !view.paper && (view.number("level") > 1 || view.number("grown_hp") > 0) && view.field("grown_hp"),
      dead: (view) => view.number("dead") > 0 && !view.paper && view.field("dead"),
    },
  });
