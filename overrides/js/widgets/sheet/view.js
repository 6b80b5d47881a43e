// One character as a sheet's fields and panels see it, wherever it is kept. Its changes are actions of some tool.

import { nameOf } from "../../saves/characters.js";
import { same } from "../../state/patch.js";
import { Refusal } from "../../state/slots.js";
import { ask } from "./ask.js";
import { fieldView } from "./fields.js";
import { fieldOnPaper } from "./paper.js";
import { readSheet } from "./reader.js";
import { fieldsOf } from "./values.js";

/** @typedef {import("../../saves/characters.js").Character} Character */
/** @typedef {import("../../kit/tool.js").Tool<any>} Tool */
/** @typedef {(character: Character, dice: import("../../kit/dice.js").Dice, world: any) => unknown} CharacterRule */

/**
 * @typedef {object} View
 * @property {Tool} tool
 * @property {import("../../core/game.js").Game} game
 * @property {import("../../core/game.js").Widget} sheet
 * @property {Character} character As it was when this was drawn.
 * @property {() => Character} latest As it is now, for use after a question.
 * @property {import("./reader.js").Reader} reader
 * @property {(name: string) => number} number
 * @property {boolean} paper Whether this is being drawn to print.
 * @property {boolean} blank Whether it prints with nothing filled in.
 * @property {(key: string) => HTMLElement} field
 * @property {(name: string, rule: CharacterRule, options?: Parameters<Tool["act"]>[2]) => ReturnType<Tool["act"]>} act
 * @property {(name: string, rule: CharacterRule) => ReturnType<Tool["act"]>} amend
 * @property {(rule: CharacterRule) => import("../../kit/tool.js").Rule<any>} rule The same, as a rule of the tool.
 * @property {(name: string, draft?: any, about?: any) => void} open
 * @property {Tool["say"]} say
 * @property {(title: string, fields: import("./values.js").Questions, note?: import("../../ui/dom.js").Child) => ReturnType<typeof ask>} ask
 * @property {() => void} toTop
 */

export const sheetStyles = () => ["sheet.css", "paper.css"].map((name) => new URL(name, import.meta.url));

/**
 * @param {Tool} tool
 * @param {import("../../core/game.js").Widget} sheet
 * @param {(world: any) => Character | undefined} find
 * @param {object} [options]
 * @param {(character: Character, before: Character) => unknown} [options.settle] Runs after each change.
 * @param {boolean} [options.named] Puts the character's name before each action's, for a tool that has several.
 * @param {Character} [options.draft] Stands in while `find` finds nothing, and is handed to `keep` once it is changed.
 * @param {(world: any, character: Character) => unknown} [options.keep]
 * @param {boolean} [options.paper]
 * @param {boolean} [options.blank]
 * @returns {View}
 */
export function sheetView(tool, sheet, find, { settle, named, draft, keep, paper = false, blank = false } = {}) {
  const { game, say, toTop } = tool;
  const character = /** @type {Character} */ (find(tool.world) ?? draft);
  const reader = readSheet(game, sheet, character);

  /** @type {View["rule"]} */
  const rule = (edit) => (world, dice) => {
    const stored = find(world);
    const found = stored ?? structuredClone(draft);
    if (!found) throw new Refusal(`${nameOf(character)} is no longer here, so nothing was changed.`);
    const before = structuredClone(found);
    const result = /** @type {any} */ (edit(found, found.values.name ? dice.by(nameOf(found)) : dice, world));
    if (!same(found, before)) {
      settle?.(found, before);
      if (!stored) keep?.(world, found);
    }
    const told = typeof result === "string" ? { text: result } : typeof result?.text === "string" ? result : {};
    return { text: "", ...told, character: found.id };
  };

  /** @type {View} */
  const view = {
    ...{ tool, game, sheet, character, reader, paper, blank, say, toTop, rule, number: reader.number },
    latest: () => find(tool.read()) ?? character,
    field: (key) => (paper ? fieldOnPaper(view, key, fieldsOf(sheet)[key]) : fieldView(view, key)),
    ask: (title, fields, note) => ask(game, title, fields, note, reader),
    act: (name, edit, options) => tool.act(named ? `${nameOf(character)}: ${name}` : name, rule(edit), options),
    amend: (name, edit) => tool.amend(name, rule(edit)),
    open: (name, start, about) => tool.open(name, start, about, character.id),
  };
  return view;
}
