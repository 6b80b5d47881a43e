// What Knowledge does to a child's Belief, and what a wish writes on the sheet.

import { figure, itemsOf, newItem, sheetOf } from "rulesite/kit";

/** @import {Character, Game} from "rulesite/kit" */

/**
 * Hold Belief to what Knowledge leaves. Once the child is made, the loss is written down, so that it never comes back.
 * @param {Game} game
 * @param {Character} character
 * @param {Character} [before] The same child before a change, which may have lowered Knowledge.
 */
export function limitBelief(game, character, before = character) {
  /** @param {Character} child */
  const room = (child) =>
    Math.max(0, figure(game, "belief_limit") - sheetOf(game).read(child).number("knowledge.value"));
  const { values } = character;
  const { number } = sheetOf(game).read(character);
  if (!number("type.mortal")) return;
  if (typeof values.belief === "number") values.belief = Math.min(values.belief, room(character));
  if (!character.made || !("belief_lost" in sheetOf(game).fields)) return;
  const lost = figure(game, "starting_belief") + number("belief_cards") - Math.min(room(character), room(before));
  if (lost > number("belief_lost")) values.belief_lost = lost;
}

/**
 * Write a wish in the list that is named for its result, with the Knowledge that it costs.
 * @type {(game: Game, character: Character, result: import("./action.js").WishResult, words: string) => number}
 */
export function writeWish(game, character, result, words) {
  if (result === "failed") return 0;
  const { values } = character;
  values[result] = [...itemsOf(character, result), newItem(words.trim() || "A wish")];
  if (result === "temporary") return 0;
  const points = figure(game, "knowledge_step");
  values.knowledge_gained = (Number(values.knowledge_gained) || 0) + points;
  // A Knowledge that was typed over its formula would otherwise never move.
  if (typeof values.knowledge === "number") values.knowledge += points;
  limitBelief(game, character);
  return points;
}
