// A character sheet that is declared in YAML. docs/sheets.md says how a game's own script builds on it.

import { Refusal } from "../saves/backup.js";
import { backupPanel } from "../saves/backup-panel.js";
import { findTwin, newKey } from "../saves/characters.js";
import { openReadings } from "../saves/rulings.js";
import { SHARE_PREFIX, unpackCharacter } from "../saves/share.js";
import { button, fill, h, loadStyle } from "../ui/dom.js";
import { notify } from "../ui/notice.js";
import { ask } from "./sheet/ask.js";
import { openDesk } from "./sheet/desk.js";
import { fieldView } from "./sheet/fields.js";
import { footer, topBar } from "./sheet/menu.js";
import { redraw } from "./sheet/redraw.js";
import { sectionsView } from "./sheet/sections.js";
import { newCharacter, readSheet } from "./sheet/values.js";

/** @typedef {import("../ui/dom.js").Child} Child */
/** @typedef {import("../core/game.js").Game} Game */
/** @typedef {import("../core/game.js").Widget} Widget */
/** @typedef {import("../saves/characters.js").Character} Character */

/**
 * @typedef {object} View
 * @property {Game} game
 * @property {Widget} sheet
 * @property {Character} character As it was when this was drawn.
 * @property {() => Character} latest As it is now, for use after a dialog.
 * @property {import("./sheet/values.js").Reader} reader
 * @property {(name: string) => number} number
 * @property {boolean} paper Whether this is being drawn to print.
 * @property {boolean} blank Whether it prints with nothing filled in.
 * @property {(key: string) => HTMLElement} field
 * @property {<Result>(edit: (character: Character) => Result, message?: string | ((result: Result) => Child)) => void} change
 * @property {(message: Child, undo?: () => void) => void} say
 * @property {(title: string, fields: import("./sheet/values.js").Fields, note?: Child) => ReturnType<typeof ask>} ask
 * @property {() => void} toTop
 */

/**
 * @typedef {object} Extension
 * @property {Record<string, (view: View) => Child>} [panels]
 * @property {Record<string, (view: View) => import("../ui/dom.js").Leaf>} [fields]
 * @property {Record<string, (character: Character) => unknown>} [starters]
 * @property {(extra: Record<string, any>) => boolean} [validExtra]
 * @property {(character: Character) => unknown} [prepare]
 * @property {(character: Character) => unknown} [settle]
 * @property {(character: Character, query: URLSearchParams) => boolean} [fromAddress]
 * @property {boolean} [setupAlone]
 * @property {boolean} [printsBlank]
 */

/** @type {import("../core/widget.js").Mount} */
export const mount = (host, widget, game) => mountSheet(host, widget, game);

/**
 * @param {HTMLElement} host
 * @param {Widget} sheet
 * @param {Game} game
 * @param {Extension} [extension]
 */
export async function mountSheet(host, sheet, game, extension = {}) {
  await Promise.all(["sheet", "paper"].map((name) => loadStyle(new URL(`sheet/${name}.css`, import.meta.url))));
  const root = h("div", { class: "rs-sheet" });
  const message = h("div", { class: "rs-sheet-message rs-no-print", role: "status" });
  const desk = openDesk(game.id, fresh, draw);

  function fresh() {
    const character = newCharacter(game, sheet);
    extension.prepare?.(character);
    return character;
  }

  /** @type {View["say"]} */
  function say(text, undo) {
    if (!text) return fill(message);
    const undoButton = undo && button("Undo", () => [undo(), say("")]);
    fill(
      message,
      h("div", {}, text),
      undoButton,
      button("✕", () => say(""), { "aria-label": "Dismiss", class: "rs-button rs-sheet-quiet" }),
    );
  }

  /** @type {(character: Character, paper?: boolean, blank?: boolean) => View} */
  function viewOf(character, paper = false, blank = false) {
    const reader = readSheet(game, sheet, character);
    /** @type {View} */
    const view = {
      ...{ game, sheet, character, reader, paper, blank, say, number: reader.number },
      latest: () => desk.slot.read().characters.find(({ id }) => id === character.id) ?? character,
      field: (key) => fieldView(view, key),
      ask: (title, fields, note) => ask(host, game, reader, title, fields, note),
      toTop: () => root.scrollIntoView({ behavior: "instant" }),
      change(edit, told) {
        const { result, undo } = desk.change(character.id, (stored) => {
          const made = edit(stored);
          extension.settle?.(stored);
          return { made };
        });
        if (!result)
          return say("This character was deleted in another tab. You can restore it from “Deleted characters”.");
        say(typeof told === "function" ? told(result.made) : told, undo);
      },
    };
    return view;
  }

  const starters = Object.entries(extension.starters ?? {}).map(([label, start]) => [
    label,
    () => {
      const character = fresh();
      start(character);
      desk.keep(character);
      say("");
    },
  ]);

  function draw() {
    const view = viewOf(desk.current());
    const body = h("div", { class: "rs-sheet-body", "data-key": view.character.id }, sectionsView(view, extension));
    redraw(root, h("div", {}, topBar(view, desk, Object.fromEntries(starters)), body, footer(view, desk, printAs)));
  }

  let blank = false;
  /** @param {boolean} empty */
  function printAs(empty) {
    blank = empty;
    print();
  }

  function drawPaper() {
    host.querySelector(".rs-paper")?.remove();
    const paper = /** @type {HTMLElement} */ (
      sectionsView(viewOf(blank ? fresh() : desk.current(), true, blank), extension)
    );
    paper.toggleAttribute("data-alone", document.querySelectorAll("rule-widget").length === 1);
    host.append(paper);
  }

  async function openShared() {
    if (!location.hash.startsWith(SHARE_PREFIX)) return;
    try {
      const shared = await unpackCharacter(game.id, location.hash);
      const twin = findTwin(desk.slot.read(), shared);
      if (twin) desk.open(twin.id);
      else desk.preview({ ...shared, id: newKey() });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notify("share", error.message);
    }
  }

  openReadings(game.id).subscribe(draw);
  addEventListener("hashchange", openShared);
  addEventListener("beforeprint", drawPaper);
  addEventListener("afterprint", () => {
    blank = false;
    host.querySelector(".rs-paper")?.remove();
  });
  fill(host, root, backupPanel(), message);
  const linked = fresh();
  if (extension.fromAddress?.(linked, new URLSearchParams(location.search))) desk.preview(linked);
  await openShared();
  draw();
}
