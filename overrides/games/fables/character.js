// The Fables character sheet: the general sheet, with the game's creation steps and procedures as its panels.

import { findRow, mountSheet } from "rulesite/kit";
import { BUILDER_STYLE } from "./abilities/builder.js";
import { attacksPanel, checksPanel } from "./character/attacks.js";
import { loadWeapons, packKit, setupLacks, takePremade, takeRandom, takeSpread } from "./character/creation.js";
import { followTypedAchievement } from "./character/growth.js";
import { advanceDialog, growthPanel } from "./character/growth-panel.js";
import { inventoryPanel } from "./character/inventory.js";
import { dyingPanel, nowPanel } from "./character/now.js";
import { longFields, ON_PAPER, paperFoot } from "./character/paper.js";
import { working } from "./character/playing.js";
import { abilitiesPanel, builderDialog } from "./character/powers.js";
import { stepPanels } from "./character/steps.js";
import { fightFormat } from "./initiative/stored.js";
import { SHEET_STYLE } from "./layout.js";
import { partyOf } from "./party/experience.js";
import { REPORT_STYLE } from "./report.js";
import { followArmor } from "./rules/gear.js";
import { isAbility, settle } from "./rules/index.js";

/** @import {Character, Child, Mount, View} from "rulesite/kit" */

/** Fields that a panel places for itself. */
const PLACED =
  `token fortune spread death_passes death_fails stable dead spirit_damage edge attacks reactions skills load
  protection armor armor_name armor_bonus armor_lighter armor_eases armor_fragile worn weapons gear achievement spirit_bought crafts
  weapon_skills gains`.split(/\s+/);

/** By section id. @type {Record<string, (view: View) => Child>} */
const ON_SCREEN = {
  ...stepPanels,
  "right-now": nowPanel,
  dying: dyingPanel,
  attacks: attacksPanel,
  checks: checksPanel,
  abilities: abilitiesPanel,
  inventory: inventoryPanel,
  growth: growthPanel,
};

/** @type {(...given: Parameters<Mount>) => Promise<void>} */
export async function mount(host, sheet, game) {
  const premades = game.tables.premades.rows.map((row) => [
    `${row._name}, ${findRow(game.tables.spreads, row.spread)?._name}`,
    (/** @type {Character} */ character) => takePremade(game, character, row),
  ]);
  await mountSheet(host, sheet, game, {
    styles: [SHEET_STYLE, BUILDER_STYLE, REPORT_STYLE],
    validExtra: ({ abilities = [] }) => Array.isArray(abilities) && abilities.every(isAbility),
    slots: { party: partyOf(game), fight: fightFormat(game) },
    // A filled-in sheet prints these numbers as its counters' maxima.
    sections: { "4-numbers": ({ paper, blank }) => !paper || blank },
    setupAlone: true,
    printsBlank: true,
    paperFoot,
    working,
    lacks: ({ character }) => setupLacks(game, character),
    dialogs: { ability: builderDialog, advance: advanceDialog },
    panels: Object.fromEntries(
      Object.keys({ ...ON_SCREEN, ...ON_PAPER }).map((id) => [
        id,
        (view) => (view.paper ? ON_PAPER : ON_SCREEN)[id]?.(view),
      ]),
    ),
    fields: Object.fromEntries([
      ...PLACED.map((key) => [key, () => null]),
      ...longFields(game).map((key) => [key, (/** @type {View} */ view) => !view.paper && view.field(key)]),
    ]),
    starters: {
      "Random character": (character, dice) => takeRandom(game, character, dice),
      ...Object.fromEntries(premades),
    },
    prepare: (character) => packKit(game, character),
    settle(character, before) {
      loadWeapons(game, character);
      followArmor(character, before);
      followTypedAchievement(game, character, before);
      settle(game, character, before);
    },
    fromAddress(character, query) {
      const id = query.get("spread");
      const spread = id && findRow(game.tables.spreads, id);
      if (spread) takeSpread(game, character, spread);
      else if (id) return `There is no spread called “${id.slice(0, 40)}”. Pick one in step 2.`;
      return Boolean(id);
    },
  });
  if (new URLSearchParams(location.search).has("spread"))
    host.querySelector('[data-key="2-fortune"]')?.scrollIntoView();
}
