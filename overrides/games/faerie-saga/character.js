// The sheet, with the steps that make a character from cards.

import { characterQuery, fieldOnPaper, h, mountSheet, siteUrl } from "rulesite/kit";
import { loadCardStyle } from "./card-view.js";
import { cardsPanel, hinderancesPanel, skillsPanel } from "./creation-panels.js";
import { makeRandom, settle, validExtra } from "./deal.js";

/** @typedef {import("../../js/widgets/sheet.js").View} View */

/** @param {View} view */
const isMortal = (view) => view.number("type.mortal") > 0;

/**
 * When the fields of a section apply, by the section's title.
 * @type {Record<string, (view: View) => boolean>}
 */
const APPLIES = {
  "Your real cards": (view) => !view.paper && view.character.extra.real === true,
  "Belief and Knowledge": (view) => view.blank || isMortal(view),
  "Faerie powers": (view) => view.blank || !isMortal(view),
};

/** @param {View} view */
const handLink = ({ paper, sheet, character }) =>
  !paper &&
  h(
    "a",
    {
      class: "rs-button rs-primary",
      href: siteUrl(sheet.links.hand.url) + characterQuery(character.id),
    },
    "Play this character’s hand",
  );

/** @type {(...parts: Parameters<import("../../js/core/widget.js").Mount>) => Promise<void>} */
export async function mount(host, sheet, game) {
  await loadCardStyle();
  const fields = sheet.sections.flatMap((/** @type {{title: string, fields: object}} */ section) =>
    Object.entries(APPLIES[section.title] ? section.fields : {}).map(([key, field]) => [
      key,
      (/** @type {View} */ view) =>
        APPLIES[section.title](view) && (view.paper ? fieldOnPaper(view, key, field) : view.field(key)),
    ]),
  );
  await mountSheet(host, sheet, game, {
    fields: Object.fromEntries(fields),
    panels: {
      "your-cards": cardsPanel,
      "pick-skills": skillsPanel,
      "take-hinderances": hinderancesPanel,
      abilities: handLink,
    },
    starters: { "Random character": (character) => makeRandom(game, character) },
    settle: (character) => settle(game, character),
    setupAlone: true,
    validExtra,
  });
}
