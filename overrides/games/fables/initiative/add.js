// Bringing characters and enemies into a fight.

import {
  button,
  ExpressionError,
  h,
  labelled,
  nameOf,
  newCharacter,
  originBadge,
  parseDice,
  plural,
  primaryButton,
  Refusal,
  readNumber,
  readSheet,
  ruleLink,
  SHARE_PREFIX,
  unpackCharacter,
} from "rulesite/kit";
import { packKit, setToken, takePremade } from "../character/creation.js";
import { fromNumbers, fromRow, join } from "./fighters.js";
import { act } from "./table.js";

/** @typedef {import("./format.js").Tool} Tool */
/** @typedef {import("../../../js/ui/dom.js").Child} Child */

const LARGEST = 999;

/** @type {(tool: Tool, character: import("../character/state.js").Character, how: Parameters<typeof join>[3]) => string} What came of it. */
function add(tool, character, how) {
  let told = "";
  act(tool, [], (world) => {
    const result = join(tool.game, world, character, how);
    told = result.text;
    return result;
  });
  return told;
}

/** A button for each saved character who is not in the fight. @param {Tool} tool */
export function savedButtons(tool) {
  const { state, characters } = tool.world;
  return Object.values(characters)
    .filter(({ id, made, values }) => (made || values.name) && !state.fighters.some(({ key }) => key === id))
    .map((character) => button(`Add ${nameOf(character)}`, () => add(tool, character, { saved: true })));
}

/**
 * A dialog that stays open, so that several can be added in a row.
 * @type {(title: string, content: (tell: (text: string) => void) => Child[]) => void}
 */
function openDialog(title, content) {
  const status = h("div", { role: "status" });
  const done = primaryButton("Done", () => dialog.close());
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: "rs-sheet-dialog rs-fight-dialog", "aria-label": title, onclose: () => dialog.remove() },
    h(
      "div",
      { class: "rs-sheet rs-stack" },
      h("h3", { tabindex: -1, autofocus: true }, title),
      ...content((text) => status.replaceChildren(text)),
    ),
    h("div", { class: "rs-dock-line" }, status, done),
  );
  document.querySelector(".rs-dock")?.after(dialog);
  dialog.showModal();
}

/** @type {(label: string, name: string, attributes?: Record<string, string | number | boolean>) => HTMLElement} */
const box = (label, name, attributes = {}) =>
  labelled(label, h("input", { type: "text", name, autocomplete: "off", maxlength: 60, ...attributes }));

/**
 * @param {string} title
 * @param {string} verb
 * @param {HTMLElement[]} fields
 * @param {(typed: Record<string, string>) => string | Promise<string>} take Says what came of it, or throws a Refusal.
 * @param {(text: string) => void} tell
 */
function formFold(title, verb, fields, take, tell) {
  const form = h(
    "form",
    { class: "rs-stack" },
    h("div", { class: "rs-sheet-fields" }, fields),
    h("button", { class: "rs-button" }, verb),
  );
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const controls = /** @type {HTMLInputElement[]} */ ([...form.elements]);
    try {
      tell(await take(Object.fromEntries(controls.map(({ name, value }) => [name, value.trim()]))));
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof ExpressionError)) throw error;
      tell(error instanceof Refusal ? error.message : `Type the damage as dice, such as 2d6: ${error.message}.`);
    }
  });
  return h("details", {}, h("summary", {}, title), form);
}

/**
 * @param {Tool} tool
 * @param {boolean} enemy
 * @param {(text: string) => void} tell
 */
function numbersFold(tool, enemy, tell) {
  const sheet = tool.game.widgets.character;
  const usual = readSheet(tool.game, sheet, newCharacter(tool.game, sheet)).number;
  /** @type {[key: string, label: string, blank: number, least: number][]} */
  const wanted = [
    ["fatigue", "Max Fatigue", usual("fatigue.max"), 1],
    ["armor", "Armor value", 0, 0],
    ["dodges", "Dodges", enemy ? 0 : usual("dodges"), 0],
    enemy ? ["initiative", "Initiative", 1, 0] : ["stamina", "Stamina", usual("stamina"), 0],
  ];
  const tokens = h("select", { name: "token" }, h("option", {}, "Odd"), h("option", {}, "Even"));
  const fields = [
    box("Name", "name", { required: true }),
    ...wanted.map(([key, label, blank]) => box(label, key, { inputmode: "numeric", placeholder: blank })),
    box("Damage dice", "damage", { placeholder: "Ask each time", autocapitalize: "none" }),
    ...(enemy ? [] : [labelled("Lucky Token", tokens)]),
  ];
  /** @param {Record<string, string>} typed */
  function take({ name, damage, token, ...typed }) {
    const counts = wanted.map(([key, label, blank, least]) => {
      const value = typed[key] ? (readNumber(typed[key]) ?? Number.NaN) : blank;
      if (Number.isInteger(value) && value >= least && value <= LARGEST) return [key, value];
      throw new Refusal(`${label} must be a whole number from ${least} to ${LARGEST}.`);
    });
    if (damage) parseDice(damage);
    const { initiative, ...given } = Object.fromEntries(counts);
    const character = fromNumbers({ name, damage, ...given });
    if (token) setToken(character, token);
    return add(tool, character, { enemy, initiative });
  }
  return formFold("By name and numbers", enemy ? "Add this enemy" : "Add this character", fields, take, tell);
}

/** @param {import("../../../js/core/game.js").Table} table */
const tableLine = (table) =>
  h("div", { class: "rs-row" }, ruleLink(table), [...new Set(table.rows.map((row) => row._origin))].map(originBadge));

/** @param {Tool} tool */
export function addCharacters(tool) {
  const { game } = tool;
  /** @param {import("../../../js/core/game.js").Row} row */
  function premade(row) {
    const character = newCharacter(game, game.widgets.character);
    packKit(game, character);
    takePremade(game, character, row);
    return add(tool, character, {});
  }
  /** @param {Record<string, string>} typed */
  async function fromLink({ link }) {
    const start = link.indexOf(SHARE_PREFIX);
    if (start < 0) throw new Refusal("That is not a share link. The player gets one from “Share link” on their sheet.");
    return add(tool, await unpackCharacter(game.id, link.slice(start)), {});
  }
  const link = box("Share link", "link", { required: true, maxlength: false });
  link.dataset.wide = "";
  openDialog("Add a character", (tell) => [
    h("div", {}, "A character from another phone plays here as a copy, which does not change their sheet."),
    formFold("From a share link", "Add from this link", [link], fromLink, tell),
    numbersFold(tool, false, tell),
    tableLine(game.tables.premades),
    h(
      "div",
      { class: "rs-dock-choices" },
      game.tables.premades.rows.map((row) => button(row._name, () => tell(premade(row)))),
    ),
  ]);
}

/** @param {Tool} tool */
export function addEnemies(tool) {
  const { enemies } = tool.game.tables;
  openDialog("Add enemies", (tell) => [
    numbersFold(tool, true, tell),
    tableLine(enemies),
    h(
      "div",
      { class: "rs-dock-choices" },
      enemies.rows.map((row) =>
        button(
          [h("b", {}, row._name), " ", h("small", {}, `${plural(row.initiative, "token")} · Fatigue ${row.fatigue}`)],
          () => tell(add(tool, fromRow(row), { enemy: true, initiative: row.initiative, row: row._id })),
        ),
      ),
    ),
  ]);
}
