// The Shadow & Fae sheet, which adds two steps to the declared one: rolling for scores, and rolling below 0 HP.

import { button, figure, h, mountSheet, originBadge, row, rowAt, stack, warning } from "rulesite/kit";
import { isDead, queueHit, rollsOwed, suffer } from "./below-zero.js";

/** @import {View} from "rulesite/kit" */

const SCORES = ["might", "grace", "will"];

/** @param {View} view */
function scoresButton({ game, paper, act }) {
  const table = game.tables["rolled-scores"];
  const roll = () =>
    act("Roll your scores", ({ values }, dice) => {
      const rolled = rowAt(table, dice.roll(table.roll ?? "0", table.title).total);
      for (const key of SCORES) values[key] = rolled?.[key] ?? 0;
      const scores = SCORES.map((key) => `${table.columns[key].label} ${values[key]}`).join(", ");
      return `${scores}. Now add ${figure(game, "rolled_score_bonus")} to any one.`;
    });
  return !paper && row(button("Roll your scores", roll), originBadge(table.rows[0]._origin));
}

/** @param {View} view */
function belowZeroPrompt(view) {
  const owed = rollsOwed(view.character);
  if (view.paper || owed.length === 0 || isDead(view)) return null;
  const roll = () => view.act("Roll below 0 HP", (character, dice) => suffer(view.game, character, dice));
  const words = owed.length > 1 ? `Hits took you ${owed.join(" and then ")}` : `That took you ${owed[0]}`;
  const next = `Roll ${owed.length > 1 ? "for each " : ""}to see whether you live.`;
  const prompt = [warning(`${words} past 0 HP. ${next}`), button("Roll below 0 HP", roll, { primary: true })];
  return h("div", { class: "rs-sheet-field", "data-wide": true }, stack(prompt));
}

/** @type {Parameters<typeof mountSheet>[3]} The fight tracker draws its sheets with this too. */
export const extension = {
  settle: queueHit,
  panels: { "who-you-are": scoresButton },
  fields: {
    excess: belowZeroPrompt,
    hits: () => null,
    // Until the first new level, maximum HP follows Might.
    grown_hp: ({ paper, number, field }) =>
      !paper && (number("level") > 1 || number("grown_hp") > 0) && field("grown_hp"),
    dead: ({ paper, number, field }) => !paper && number("dead") > 0 && field("dead"),
  },
};

/** @type {import("rulesite/kit").Mount} */
export const mount = (host, widget, game) => mountSheet(host, widget, game, extension);
