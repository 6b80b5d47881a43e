// What stands round the sheet: choosing and starting characters, and printing, sharing and deleting them.

import { Refusal } from "../../saves/backup.js";
import { nameOf } from "../../saves/characters.js";
import { rulingsPanel } from "../../saves/rulings.js";
import { packCharacter } from "../../saves/share.js";
import { button, h } from "../../ui/dom.js";
import { primaryButton } from "../parts.js";

/** @typedef {import("../sheet.js").View} View */
/** @typedef {ReturnType<typeof import("./desk.js").openDesk>} Desk */

/**
 * @param {View} view
 * @param {Desk} desk
 * @param {Record<string, () => void>} starters
 */
export function topBar(view, desk, starters) {
  const { character } = view;
  const { characters } = desk.slot.read();
  const draft = desk.isDraft();
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
    view.say("");
    desk.open(target.value);
  };
  const begin = () => {
    view.say("");
    desk.begin();
  };
  return [
    h(
      "div",
      { class: "rs-sheet-top" },
      h(
        "select",
        { "aria-label": "Character", onchange },
        characters.map((other) => h("option", { value: other.id, selected: other.id === character.id }, nameOf(other))),
        draft &&
          h(
            "option",
            { value: character.id, selected: true },
            character.values.name ? nameOf(character) : "New character",
          ),
      ),
      button("New", begin, { "aria-label": "New character" }),
    ),
    draft &&
      character.made &&
      h(
        "div",
        { class: "rs-row" },
        "Not in this browser yet.",
        primaryButton("Keep this character", () => desk.keep(character)),
      ),
    draft &&
      !character.made &&
      Object.keys(starters).length > 0 &&
      h(
        "div",
        { class: "rs-sheet-starters" },
        Object.entries(starters).map(([label, start]) => button(label, start)),
      ),
  ];
}

/** @param {View} view */
async function share(view) {
  try {
    const link = location.origin + location.pathname + (await packCharacter(view.game.id, view.latest()));
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    /** @type {HTMLInputElement} */
    const box = h("input", {
      type: "text",
      readonly: true,
      value: link,
      "aria-label": "Link to this character",
      onfocus: () => box.select(),
    });
    view.say([copied ? "Link copied. " : "Copy this link. ", "It holds the character as it is now.", box]);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    view.say(error.message);
  }
}

/**
 * @param {View} view
 * @param {Desk} desk
 * @param {(blank: boolean) => void} print
 */
export function footer(view, desk, print) {
  const { game, character } = view;
  const remove = () => {
    desk.remove(character.id);
    view.say(`Deleted ${nameOf(character)}.`, () => desk.restore(character.id));
  };
  const deleted = desk.slot
    .read()
    .deleted.map((gone) => button(`Restore ${nameOf(gone)}`, () => desk.restore(gone.id)));
  const rulings = rulingsPanel(game);
  return [
    rulings.length > 0 &&
      h("details", {}, h("summary", {}, "Your table's rulings"), h("div", { class: "rs-stack" }, rulings)),
    deleted.length > 0 &&
      h("details", {}, h("summary", {}, "Deleted characters"), h("div", { class: "rs-row" }, deleted)),
    h(
      "div",
      { class: "rs-row" },
      button("Share link", () => share(view)),
      button("Print", () => print(false)),
      button("Print blank", () => print(true)),
      !desk.isDraft() && button("Delete", remove, { "aria-label": `Delete ${nameOf(character)}` }),
    ),
  ];
}
