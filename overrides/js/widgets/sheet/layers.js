// Characters that move between a layer and the games beneath it, and what they carry that a sheet has no place for.

import { nameOf } from "../../saves/characters.js";
import { same } from "../../state/patch.js";
import { fold, row } from "../../ui/controls.js";
import { button, h } from "../../ui/dom.js";
import { labelOf } from "../values.js";
import { rosterIn } from "./records.js";
import { fieldsOf } from "./values.js";

/** @typedef {import("./view.js").View} View */
/** @typedef {import("../../saves/characters.js").Character} Character */
/** @typedef {import("../../saves/characters.js").Roster} Roster */

/** The bases' rosters, as slots of the layer's sheet. @type {(game: View["game"], sheet: View["sheet"]) => Record<string, any>} */
export const baseSlots = (game, sheet) =>
  Object.fromEntries((game.bases ?? []).map(({ id }) => [`base ${id}`, rosterIn(id, game, sheet)]));

/**
 * A button that copies a character from one slot to another, in place of any version of it there.
 * @type {(view: View, character: Character, from: string, to: string, labels: [string, string], then?: () => void) => HTMLElement | false}
 */
function copyButton({ tool }, character, from, to, [add, update], then) {
  const find = (/** @type {Roster} */ { characters }) => characters.find(({ id }) => id === character.id);
  const label = find(tool.world[to]) ? update : add;
  /** @param {Record<string, Roster>} world */
  function copy(world) {
    const [source, target] = [find(world[from]) ?? character, find(world[to])];
    if (target) Object.assign(target, source);
    else world[to].characters.push(source);
    return `${label}: done.`;
  }
  return !same(find(tool.world[to]), character) && button(label, () => tool.act(label, copy).then(then));
}

/**
 * @param {View} view
 * @param {string[]} published The games on this site.
 * @param {(id: string) => void} open
 */
export const basesView = (view, published, open) =>
  (view.game.bases ?? []).map(({ id, title }) => {
    const [slot, name] = [`base ${id}`, nameOf(view.character)];
    /** @type {Character[]} */
    const theirs = view.tool.world[slot].characters;
    if (theirs.length === 0 && !published.includes(id)) return false;
    const isSaved = view.tool.world.roster.characters.includes(view.character);
    const buttons = [
      ...theirs.map((each) =>
        copyButton(
          view,
          each,
          slot,
          "roster",
          [`Bring ${nameOf(each)} from ${title}`, `Update ${nameOf(each)} from ${title}`],
          () => open(each.id),
        ),
      ),
      isSaved &&
        copyButton(view, view.character, "roster", slot, [`Copy ${name} to ${title}`, `Update ${name} in ${title}`]),
    ].filter(Boolean);
    return fold(`Characters in ${title}`, buttons.length > 0 ? row(buttons) : "There is nothing to copy either way.");
  });

/** @type {(value: any) => string} */
const textOf = (value) =>
  Array.isArray(value)
    ? value.map(textOf).join(", ")
    : value === true
      ? "yes"
      : `${value.name ?? (value === false ? "no" : value)}`;

/** What was saved under other rules, for fields that this sheet lacks. @param {View} view */
export function keptView({ sheet, character }) {
  const kept = Object.entries(character.values).filter(([key]) => key && !Object.hasOwn(fieldsOf(sheet), key));
  const lines = kept.map(([key, value]) => h("div", {}, `${labelOf(key, {})}: ${textOf(value)}`));
  return lines.length > 0 && fold("Kept, but not on this sheet", lines);
}
