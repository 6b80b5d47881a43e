// What the sheet's panels share: rolling for a character, and telling what came of it.

import { fieldsOf, h, itemsOf, nameOf, pickName, playRoll, readingOf, ruleLink, saver, segments } from "rulesite/kit";
import { numbers } from "./state.js";

/** @typedef {import("../../../js/widgets/sheet.js").View} View */
/** @typedef {import("./state.js").Character} Character */
/** @typedef {import("./state.js").Outcome} Outcome */

/** @type {(view: View, ...rules: string[]) => HTMLElement} */
export const rulesLine = (view, ...rules) =>
  h(
    "small",
    { class: "rs-fables-rules" },
    rules.length > 0 && "See ",
    rules.map((rule) => [ruleLink(view.sheet.links[rule]), " "]),
  );

/** Change the character by a rule, and show its outcome with an Undo. @type {(view: View, rule: (character: Character) => Outcome) => void} */
export const play = (view, rule) =>
  view.change(rule, ({ text, rules }) => text && [text, " ", rulesLine(view, ...rules)]);

/** @type {(view: View) => import("./rules.js").Reading} */
export const readings = (view) => (id) => readingOf(view.game, id);

/** The Boon or Bane that was set for the next roll, which this uses up. @type {(view: View, character: Character) => number} */
function takeEdge(view, character) {
  const edge = numbers(view.game, character)("edge");
  delete character.values.edge;
  return edge;
}

/**
 * Call this and `check` inside `play`, with its character.
 * @type {(view: View, character: Character, label: string, edge?: number) => boolean}
 */
export function testFate(view, character, label, edge = 0) {
  const token = numbers(view.game, character)("token") ? "Odd" : "Even";
  const values = { token, edge: Math.sign(edge + takeEdge(view, character)) };
  return playRoll(view.game, "test-of-fate", values, `${label} (${nameOf(character)})`).success;
}

/** @type {(view: View, character: Character, label: string, bonus: number) => void} */
export function check(view, character, label, bonus) {
  playRoll(view.game, "skill-roll", { bonus, edge: takeEdge(view, character) }, `${label} (${nameOf(character)})`);
}

/** The buttons that give the next Check or Test Boon or Bane. @param {View} view */
export function edgeView(view) {
  const { options, label, default: plain } = fieldsOf(view.sheet).edge;
  /** @param {string} id */
  function choose(id) {
    saver(view, "edge")(id === plain ? undefined : { id, name: id });
    if (id !== plain) view.say([`Your next Check or Test has ${id}. `, rulesLine(view, "edge")]);
  }
  const choices = Object.keys(options).map((name) => /** @type {[string, string]} */ ([name, name]));
  return segments(label, choices, view.reader.held("edge").id, choose);
}

/** The names of a character's conditions. @type {(game: View["game"], character: Character) => string[]} */
export const conditionsOf = (game, character) =>
  itemsOf(character, "conditions").map((item) => pickName(game, fieldsOf(game.widgets.character).conditions, item));
