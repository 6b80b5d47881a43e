// The Fables character sheet: the general sheet, with the game's creation steps and procedures as its panels.

import { atRandom, fieldOnPaper, fieldsOf, findRow, h, loadStyle, mountSheet, notify } from "rulesite/kit";
import { loadBuilderStyle } from "./abilities/builder.js";
import { isAbility } from "./abilities/rules.js";
import { attacksPanel } from "./character/attacks.js";
import { loadWeapons, packKit, takePremade, takeRandom, takeSpread } from "./character/creation.js";
import { dyingPanel, nowPanel, overloadPanel } from "./character/now.js";
import { abilitiesOnPaper, abilitiesPanel } from "./character/powers.js";
import { clearDying } from "./character/rules.js";
import { checksOnPaper, checksPanel, growthPanel } from "./character/skills.js";
import { stepPanels } from "./character/steps.js";

/** @typedef {import("../../js/widgets/sheet.js").View} View */
/** @typedef {(view: View) => import("../../js/ui/dom.js").Child} Panel */

/** Fields that a panel places for itself, and that print as usual. */
const PLACED = [
  ...["token", "fortune", "spread", "death_passes", "death_fails", "achievement", "crafts", "weapon_skills", "gains"],
  ...["load", "protection", "armor", "worn", "weapons", "gear"],
];
/** Fields that a panel places for itself, and that do not print. */
const UNPRINTED = ["edge", "stable", "dead", "spirit_damage", "skills", "spirit_bought", "attacks", "reactions"];

/** @type {Panel} */
function inventoryPanel(view) {
  /** @type {(title: string, ...keys: string[]) => HTMLElement} */
  const fold = (title, ...keys) =>
    h("details", {}, h("summary", {}, title), h("div", { class: "rs-sheet-fields" }, keys.map(view.field)));
  return [
    h(
      "div",
      { class: "rs-fables-line" },
      view.field("load"),
      h("span", {}, `of ${view.number("carrying_capacity")}`),
      view.field("worn"),
    ),
    fold("Armor", "armor", "protection"),
    fold("Weapons and ammunition", "weapons"),
    fold("Gear", "gear"),
    overloadPanel(view),
  ];
}

/** @type {Record<string, Panel>} */
const ON_SCREEN = {
  ...stepPanels,
  "right-now": nowPanel,
  dying: dyingPanel,
  attacks: (view) => [
    ...attacksPanel(view),
    h("div", { class: "rs-sheet-fields" }, ["attacks", "reactions"].map(view.field)),
  ],
  checks: checksPanel,
  abilities: abilitiesPanel,
  inventory: inventoryPanel,
  growth: growthPanel,
};

/** @type {Record<string, Panel>} */
const ON_PAPER = { checks: checksOnPaper, abilities: abilitiesOnPaper };

/**
 * @param {HTMLElement} host
 * @param {import("../../js/core/game.js").Widget} sheet
 * @param {import("../../js/core/game.js").Game} game
 */
export async function mount(host, sheet, game) {
  await Promise.all([loadStyle(new URL("character/character.css", import.meta.url)), loadBuilderStyle()]);
  const premades = game.tables.premades.rows.map((row) => [
    `${row._name}, ${findRow(game.tables.spreads, row.spread)?._name}`,
    (/** @type {import("./character/state.js").Character} */ character) => takePremade(game, character, row),
  ]);
  await mountSheet(host, sheet, game, {
    validExtra: ({ abilities = [] }) => Array.isArray(abilities) && abilities.every(isAbility),
    setupAlone: true,
    printsBlank: true,
    panels: Object.fromEntries(
      Object.keys(ON_SCREEN).map((id) => [id, (view) => (view.paper ? ON_PAPER : ON_SCREEN)[id]?.(view)]),
    ),
    fields: Object.fromEntries([
      ...PLACED.map((key) => [
        key,
        (/** @type {View} */ view) => view.paper && fieldOnPaper(view, key, fieldsOf(sheet)[key]),
      ]),
      ...UNPRINTED.map((key) => [key, () => null]),
    ]),
    starters: {
      "Random character": (character) => takeRandom(game, character, atRandom),
      ...Object.fromEntries(premades),
    },
    prepare: (character) => packKit(game, character),
    settle(character) {
      loadWeapons(game, character);
      clearDying(game, character);
    },
    fromAddress(character, query) {
      const id = query.get("spread");
      const spread = id && findRow(game.tables.spreads, id);
      if (spread) takeSpread(game, character, spread);
      else if (id) notify("spread", `There is no spread called “${id.slice(0, 40)}”. Pick one in step 2.`);
      return Boolean(id);
    },
  });
  if (new URLSearchParams(location.search).has("spread"))
    host.querySelector('[data-key="2-fortune"]')?.scrollIntoView();
}
