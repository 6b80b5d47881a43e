// A sheet, as a script works with it.

import { characterQuery } from "../saves/characters.js";
import { packCharacter, SHARE_PREFIX, unpackCharacter } from "../saves/share.js";
import { Refusal } from "../state/slots.js";
import { moveCounter } from "../widgets/sheet/actions.js";
import { ask } from "../widgets/sheet/ask.js";
import { pickName } from "../widgets/sheet/controls.js";
import { readSheet } from "../widgets/sheet/reader.js";
import { charactersOf, counterOn, mainSheet } from "../widgets/sheet/records.js";
import { fieldsOf, newCharacter, resetCounters, rowOf } from "../widgets/sheet/values.js";
import { sheetStyles, sheetView } from "../widgets/sheet/view.js";
import { labelOf } from "../widgets/values.js";

/** @import {Character, Pick} from "../saves/characters.js" */
/** @import {Game, Widget} from "../core/game.js" */

export class Sheet {
  #game;
  #sheet;

  /**
   * @param {Game} game
   * @param {Widget} sheet
   */
  constructor(game, sheet) {
    this.#game = game;
    this.#sheet = sheet;
  }

  get slot() {
    return charactersOf(this.#game, this.#sheet);
  }

  get styles() {
    return sheetStyles();
  }

  get fields() {
    return fieldsOf(this.#sheet);
  }

  /** @param {string} key */
  label(key) {
    return labelOf(key, this.fields[key]);
  }

  /** A choice's or an item's row and name today. @type {(key: string, pick: Pick | undefined) => {row?: import("../core/game.js").Row, name: string}} */
  picked(key, pick) {
    const field = this.fields[key];
    return { row: rowOf(this.#game, field, pick), name: pick ? pickName(this.#game, field, pick) : "" };
  }

  fresh() {
    return newCharacter(this.#game, this.#sheet);
  }

  /** @param {Character} character */
  read(character) {
    return readSheet(this.#game, this.#sheet, character);
  }

  /** @type {(character: Character, key: string, step: number) => void} */
  move(character, key, step) {
    moveCounter({ game: this.#game, sheet: this.#sheet }, character, key, (now) => now + step);
  }

  /** @type {(character: Character, ...events: string[]) => void} */
  reset(character, ...events) {
    resetCounters(this.#sheet, character, events);
  }

  /** @type {(character: Character, path: string[]) => ReturnType<typeof counterOn>} */
  counter(character, path) {
    return counterOn(this.#game, this.#sheet, character, path);
  }

  /**
   * @param {import("./tool.js").Tool<any>} tool
   * @param {(world: any) => Character | undefined} find
   * @param {{settle?: (character: Character, before: Character) => unknown, named?: boolean}} [options]
   */
  view(tool, find, { settle, named } = {}) {
    return sheetView(tool, this.#sheet, find, { settle, named });
  }

  /** @type {(title: string, fields: import("../widgets/sheet/values.js").Questions) => ReturnType<typeof ask>} */
  ask(title, fields) {
    return ask(this.#game, title, fields);
  }

  /** @param {string} id */
  query(id) {
    return characterQuery(id);
  }

  /** @param {Character} character */
  share(character) {
    return packCharacter(this.slot, character);
  }

  /** @param {string} link */
  async shared(link) {
    if (link.includes(SHARE_PREFIX)) return unpackCharacter(this.slot, link.slice(link.indexOf(SHARE_PREFIX)));
    throw new Refusal("That is not a share link. The player gets one from “Share link” on their sheet.");
  }
}

/** @type {(game: Game, id?: string) => Sheet} */
export const sheetOf = (game, id) => new Sheet(game, id ? game.widgets[id] : mainSheet(game));
