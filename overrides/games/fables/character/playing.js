// Playing an action for one character, from their sheet or from their row in the fight.

import { button, field, sheetOf } from "rulesite/kit";
import { memberOf } from "../initiative/fighters.js";
import { attempt, weaponOf } from "../initiative/turns.js";
import { buttonsFor, plainOptions } from "../layout.js";
import { diceFor, readingsOf, workingView } from "../report.js";
import { play as playAlone } from "../rules/index.js";

/** @import {Child, Told, View} from "rulesite/kit" */
/** @import {Action, Means} from "../rules/index.js" */

/** Whether the character's actions are part of this browser's fight. On their own sheet, it must be running. @type {(view: View, world?: any) => boolean} */
export const isInFight = ({ game, sheet, character, tool }, world = tool.world) =>
  Boolean(memberOf(game, world, character.id)) && (world.fight.round > 0 || tool.widget.id !== sheet.id);

/** @type {(view: View, name: string, action: Action) => Parameters<View["act"]>[1]} */
const ruleFor = (view, name, given) => (character, dice, world) => {
  const [{ game }, action] = [view, { by: character.id, ...given }];
  if (isInFight(view, world)) return { ...attempt(game, world, action, dice), name };
  const scene = { members: [{ character }], readings: readingsOf(game) };
  const report = playAlone(game, scene, action, diceFor(dice, weaponOf(game, { character }, action)));
  return { text: report.question?.text ?? report.summary, name, report };
};

/** @type {(view: View, name: string, action: Action, options?: {again?: boolean}) => unknown} */
export const play = (view, name, action, options) => view.act(name, ruleFor(view, name, action), options);

/** @type {(view: View, name: string, type: string, look?: {primary: boolean}) => HTMLElement} */
export const playButton = (view, name, type, look) => button(name, () => play(view, name, { type }), look);

/** For an Ability or a dose. @type {(view: View, means: Means) => (HTMLElement | false)[]} */
export function useButtons(view, { id, name, side, othersOnly, coats, dose }) {
  /** @type {(label: string, targets?: string[]) => HTMLElement} */
  const use = (label, targets) =>
    buttonsFor(dose?.name ?? name)(label, (step) => play(view, step, { type: "use", means: id, targets }));
  return side === "ally" ? [!othersOnly && use("Self", []), use("Ally")] : [use(coats ? "Coat" : "Use")];
}

/** @type {(view: View, means: Means) => HTMLElement | false} */
export const payButton = (view, { id, name, ability }) =>
  Boolean(ability?.spent) && buttonsFor(name)("Pay Toll", (step) => play(view, step, { type: "pay", ability: id }));

/** @type {(told: Told, view: View) => Child} */
export const working = ({ name, report, character, rolls }, view) =>
  report &&
  character === view.character.id &&
  workingView(report, (action) => view.amend(name, ruleFor(view, name, action)), false, rolls);

/** The buttons that give the next Check or Test Boon or Bane. @param {View} view */
export function edgeView(view) {
  const { options, label, default: plain } = sheetOf(view.game).fields.edge;
  return field(
    { type: "segments", label, shown: false, options: plainOptions(Object.keys(options)) },
    view.reader.held("edge").id,
    (id) =>
      view.act(id, ({ values }) => {
        if (id === plain) return void delete values.edge;
        values.edge = { id, name: id };
        return { text: `Your next Check or Test has ${id}.`, rules: ["edge"] };
      }),
  );
}
