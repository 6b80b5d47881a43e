// A character sheet that is declared in YAML. docs/kit.md says how a game's own script builds on it.

import { loadJson } from "../core/site.js";
import { mountTool } from "../kit/tool.js";
import { backupPanel } from "../saves/backup-panel.js";
import { findTwin } from "../saves/characters.js";
import { SHARE_PREFIX, unpackCharacter } from "../saves/share.js";
import { newKey, Refusal } from "../state/slots.js";
import { h } from "../ui/dom.js";
import { notify } from "../ui/notice.js";
import { openDesk } from "./sheet/desk.js";
import { baseSlots, basesView, keptView } from "./sheet/layers.js";
import { footer, topBar } from "./sheet/menu.js";
import { charactersOf } from "./sheet/records.js";
import { sectionsView } from "./sheet/sections.js";
import { newCharacter } from "./sheet/values.js";
import { sheetStyles, sheetView } from "./sheet/view.js";

/** @typedef {import("../ui/dom.js").Child} Child */
/** @typedef {import("../saves/characters.js").Character} Character */
/** @typedef {import("./sheet/view.js").View} View */
/** @typedef {import("../kit/tool.js").Tool<any>} Tool */
/** @typedef {Omit<import("../kit/forms.js").FormView, "save"> & {save?: import("./sheet/view.js").CharacterRule}} SheetForm */

/**
 * @typedef {object} Extension
 * @property {Record<string, (view: View) => Child>} [panels]
 * @property {Record<string, (view: View) => unknown>} [sections]
 * @property {Record<string, (view: View) => Child>} [fields]
 * @property {Record<string, (character: Character, dice: import("../kit/dice.js").Dice) => unknown>} [starters]
 * @property {Record<string, (view: View, form: import("../kit/forms.js").Form) => SheetForm | false | undefined>} [dialogs]
 * @property {Record<string, import("../state/slots.js").Format<any>>} [slots]
 * @property {Record<string, any>} [local]
 * @property {URL[]} [styles]
 * @property {(view: View) => Child} [paperFoot]
 * @property {(told: import("../state/history.js").Told, view: View) => Child} [working]
 * @property {(view: View) => string[]} [lacks]
 * @property {(extra: Record<string, any>) => boolean} [validExtra]
 * @property {(character: Character) => unknown} [prepare]
 * @property {(character: Character, before: Character) => unknown} [settle]
 * @property {(character: Character, query: URLSearchParams) => boolean | string} [fromAddress]
 * @property {boolean} [setupAlone]
 * @property {boolean} [printsBlank]
 */

/** @type {import("../core/widget.js").Mount} */
export const mount = (host, widget, game) => mountSheet(host, widget, game);

/**
 * @param {HTMLElement} host
 * @param {import("../core/game.js").Widget} sheet
 * @param {import("../core/game.js").Game} game
 * @param {Extension} [extension]
 */
export async function mountSheet(host, sheet, game, extension = {}) {
  const format = charactersOf(game, sheet);
  const desk = openDesk(format, fresh);

  function fresh() {
    const character = newCharacter(game, sheet);
    extension.prepare?.(character);
    return character;
  }

  /** @type {(tool: Tool, shown?: Character, printing?: {paper: boolean, blank: boolean}) => View} */
  function viewOf(tool, shown = desk.current(tool.world.roster), printing = undefined) {
    /** @param {any} world */
    const find = ({ roster }) => roster.characters.find((/** @type {Character} */ { id }) => id === shown.id);
    const draft = printing?.blank ? shown : desk.draftOf(shown.id);
    const keep = (/** @type {any} */ { roster }, /** @type {Character} */ made) => roster.characters.push(made);
    return sheetView(tool, sheet, find, { settle: extension.settle, draft, keep, ...printing });
  }

  async function openShared() {
    if (!location.hash.startsWith(SHARE_PREFIX)) return;
    try {
      const [shared, roster] = [await unpackCharacter(format, location.hash), desk.read()];
      const twin = findTwin(roster, shared);
      const taken = [...roster.characters, ...roster.deleted].some(({ id }) => id === shared.id);
      if (twin) desk.open(twin.id);
      else desk.preview({ ...shared, id: taken ? newKey() : shared.id }, shared.id);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notify("share", error.message);
    }
  }

  /** @type {string[]} The games on this site, once they are known. */
  let published = [];
  let blank = false;
  /** @param {boolean} empty */
  function printAs(empty) {
    blank = empty;
    print();
  }

  /** @param {Tool} tool */
  function pageOf(tool) {
    const view = viewOf(tool);
    const starters = Object.entries(extension.starters ?? {});
    return h(
      "div",
      { class: "rs-sheet" },
      topBar(view, desk, starters, fresh),
      h("div", { class: "rs-sheet-body", "data-key": view.character.id }, sectionsView(view, extension)),
      keptView(view),
      basesView(view, published, desk.open),
      footer(view, desk, printAs),
      backupPanel(),
    );
  }

  const dialogs = Object.entries(extension.dialogs ?? {}).map(([name, draw]) => [
    name,
    (/** @type {Tool} */ tool, /** @type {import("../kit/forms.js").Form} */ form) => {
      const view = viewOf(tool);
      const drawn = form.owner === view.character.id && draw(view, form);
      return drawn && { ...drawn, save: drawn.save && view.rule(drawn.save) };
    },
  ]);

  const linked = fresh();
  const found = extension.fromAddress?.(linked, new URLSearchParams(location.search));
  if (found) desk.preview(linked);
  if (typeof found === "string") notify("address", found);
  await openShared();
  const tool = await mountTool(host, sheet, game, {
    slots: { ...extension.slots, ...baseSlots(game, sheet), roster: format },
    local: extension.local,
    styles: [...sheetStyles(), ...(extension.styles ?? [])],
    dialogs: Object.fromEntries(dialogs),
    view: pageOf,
    working: (told, now) => extension.working?.(told, viewOf(now)),
    follow: (told) => told?.character && desk.open(told.character),
    settle(world, _before, undoing) {
      const open = world.roster.characters.find((/** @type {Character} */ { id }) => id === desk.id());
      if (open && undoing) extension.settle?.(open, structuredClone(open));
    },
  });
  desk.onChange(() => tool().draw());
  if (format.bases) {
    // Without a signal, a base is known to be on the site only by its saved characters.
    loadJson("games.json")
      .catch(() => [])
      .then((games) => {
        published = games;
        tool().draw();
      });
  }

  addEventListener("hashchange", openShared);
  addEventListener("beforeprint", () => {
    host.querySelector(".rs-paper")?.remove();
    const view = viewOf(tool(), blank ? fresh() : undefined, { paper: true, blank });
    const paper = /** @type {HTMLElement} */ (sectionsView(view, extension));
    paper.toggleAttribute("data-alone", document.querySelectorAll("rule-widget").length === 1);
    host.append(paper);
  });
  addEventListener("afterprint", () => {
    blank = false;
    host.querySelector(".rs-paper")?.remove();
  });
}
