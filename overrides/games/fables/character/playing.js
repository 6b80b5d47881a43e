// What the sheet's panels share: playing an action for its one character.

import { field, sheetOf } from "rulesite/kit";
import { diceFor, readingsOf, usingOf, workingView } from "../report.js";
import { play as playRule } from "../rules/index.js";

/** @import {Child, Told, View} from "rulesite/kit" */
/** @import {Action} from "../rules/index.js" */

/** @type {(view: View, name: string, action: Action) => Parameters<View["act"]>[1]} */
const ruleFor =
  ({ game }, name, action) =>
  (character, dice) => {
    const scene = { members: [{ character }], readings: readingsOf(game) };
    // The rules put the character's name in each label, so the log need not add it.
    const report = playRule(
      game,
      scene,
      { ...action, by: character.id },
      diceFor(dice.by(""), usingOf(game, { character }, action)),
    );
    return { text: report.question?.text ?? report.summary, name, report };
  };

/** @type {(view: View, name: string, action: Action, options?: {again?: boolean}) => unknown} */
export const play = (view, name, action, options) => view.act(name, ruleFor(view, name, action), options);

/** @type {(told: Told, view: View) => Child} */
export const working = ({ name, report, character, rolls }, view) =>
  report &&
  character === view.character.id &&
  workingView(report, (action) => view.amend(name, ruleFor(view, name, action)), false, rolls);

/** The buttons that give the next Check or Test Boon or Bane. @param {View} view */
export function edgeView(view) {
  const { options, label, default: plain } = sheetOf(view.game).fields.edge;
  /** @type {[string, string][]} */
  const names = Object.keys(options).map((name) => [name, name]);
  return field({ type: "segments", label, shown: false, options: names }, view.reader.held("edge").id, (id) =>
    view.act(id, ({ values }) => {
      if (id === plain) return void delete values.edge;
      values.edge = { id, name: id };
      return { text: `Your next Check or Test has ${id}.`, rules: ["edge"] };
    }),
  );
}
