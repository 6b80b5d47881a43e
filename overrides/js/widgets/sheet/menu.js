// What stands round the sheet: choosing and starting characters, and printing, sharing and deleting them.

import { exportItem } from "../../saves/backup.js";
import { deleteCharacter, nameOf, restoreCharacter } from "../../saves/characters.js";
import { rulingsPanel } from "../../saves/rulings.js";
import { packCharacter } from "../../saves/share.js";
import { Refusal } from "../../state/slots.js";
import { fold, row } from "../../ui/controls.js";
import { button, copyText, h } from "../../ui/dom.js";
import { field } from "../../ui/field.js";
import { charactersOf } from "./records.js";

/** @typedef {import("./view.js").View} View */
/** @typedef {import("../../saves/characters.js").Character} Character */
/** @typedef {import("../../saves/characters.js").Roster} Roster */
/** @typedef {ReturnType<typeof import("./desk.js").openDesk>} Desk */
/** @typedef {(character: Character, dice: import("../../kit/dice.js").Dice) => unknown} Starter */

/** @type {(view: View) => Roster} */
const rosterOf = ({ tool }) => tool.world.roster;

/** @type {(view: View) => boolean} */
const isDraft = (view) => !rosterOf(view).characters.some(({ id }) => id === view.character.id);

/**
 * Change the roster, and then open the character whose id the change gives.
 * @type {(view: View, desk: Desk, name: string, change: (roster: Roster, dice: import("../../kit/dice.js").Dice) => string, text?: string) => Promise<void>}
 */
async function changeRoster({ tool }, desk, name, change, text = "") {
  const told = await tool.act(name, ({ roster }, dice) => ({ text, character: change(roster, dice) }));
  if (told) desk.open(told.character);
}

/** What can be done with a character that came in a link. @type {(view: View, desk: Desk) => HTMLElement} */
function linkChoices(view, desk) {
  const { character } = view;
  const mine = rosterOf(view).characters.find(({ id }) => id === desk.linkedId());
  /** @param {Roster} roster */
  function add({ characters }) {
    if (!characters.some(({ id }) => id === character.id)) characters.push(character);
    return character.id;
  }
  const keep = () => changeRoster(view, desk, `Keep ${nameOf(character)}`, add);
  if (!mine) return row("Not in this browser yet.", button("Keep this character", keep, { primary: true }));
  /** @param {Roster} roster */
  const replace = (roster) => {
    roster.characters = roster.characters.map((each) => (each.id === mine.id ? { ...character, id: mine.id } : each));
    return mine.id;
  };
  const name = `Update ${nameOf(mine)}`;
  return row(
    `This link holds another version of ${nameOf(mine)}, who is already in this browser.`,
    button(name, () => changeRoster(view, desk, name, replace, `${nameOf(mine)} now matches the link.`), {
      primary: true,
    }),
    button("Keep both", keep),
    button("Keep mine", () => desk.open(mine.id)),
  );
}

/** @type {(view: View, desk: Desk, starters: [string, Starter][], fresh: () => Character) => import("../../ui/dom.js").Child} */
export function topBar(view, desk, starters, fresh) {
  const { character } = view;
  const draft = isDraft(view);
  /** @type {[string, string][]} */
  const options = rosterOf(view).characters.map((other) => [other.id, nameOf(other)]);
  if (draft) options.push([character.id, character.values.name ? nameOf(character) : "New character"]);
  /** @type {(label: string, starter: Starter) => unknown} */
  const start = (label, starter) =>
    changeRoster(view, desk, label, (roster, dice) => {
      const made = fresh();
      starter(made, dice);
      roster.characters.push(made);
      return made.id;
    });
  const linked = draft && (character.made || desk.linkedId() !== undefined);
  return [
    h(
      "div",
      { class: "rs-sheet-top" },
      field({ type: "choice", label: "Character", shown: false, options }, character.id, (id) => {
        desk.open(id);
        view.say("");
      }),
      button("New", () => [desk.begin(), view.say("")], { "aria-label": "New character" }),
    ),
    linked && linkChoices(view, desk),
    draft &&
      !linked &&
      starters.length > 0 &&
      h(
        "div",
        { class: "rs-sheet-starters" },
        starters.map(([label, starter]) => button(label, () => start(label, starter))),
      ),
  ];
}

/** @param {View} view */
async function share(view) {
  const packed = packCharacter(charactersOf(view.game, view.sheet), view.latest());
  const link = packed.then((fragment) => location.origin + location.pathname + fragment);
  try {
    const [value, copied] = await Promise.all([link, copyText(link)]);
    const box = h("input", {
      ...{ type: "text", readonly: true, value, "aria-label": "Link to this character" },
      onfocus: ({ target }) => target.select(),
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
  const { game, character, tool } = view;
  const name = nameOf(character);
  const remove = () =>
    tool.act(`Delete ${name}`, ({ roster }) => {
      deleteCharacter(roster, character.id);
      return { text: `Deleted ${name}.`, character: character.id };
    });
  const deleted = rosterOf(view).deleted.map((gone) => {
    const label = `Restore ${nameOf(gone)}`;
    return button(label, () => changeRoster(view, desk, label, (roster) => restoreCharacter(roster, gone.id)));
  });
  const rulings = rulingsPanel(game);
  return [
    rulings.length > 0 && fold("Your table's rulings", rulings),
    deleted.length > 0 && fold("Deleted characters", row(deleted)),
    row(
      button("Share link", () => share(view), { key: "share" }),
      !isDraft(view) &&
        button("Export", () => exportItem(charactersOf(game, view.sheet), character.id), {
          "aria-label": `Export ${name}`,
          key: "export",
        }),
      button("Print", () => print(false)),
      button("Print blank", () => print(true)),
      !isDraft(view) && button("Delete", remove, { "aria-label": `Delete ${name}`, key: "delete" }),
    ),
  ];
}
