// The sheet, with the steps that make a character from cards.

import { h, mountSheet, sheetOf, siteUrl } from "rulesite/kit";
import { limitBelief } from "./belief.js";
import { applyCards, makeRandom, validExtra } from "./creation.js";
import { cardsPanel, hinderancesPanel, skillsPanel } from "./creation-panels.js";

/** @param {import("rulesite/kit").View} view */
function handLink({ game, paper, sheet, character }) {
  const href = siteUrl(sheet.links.hand.url) + sheetOf(game).query(character.id);
  return !paper && h("a", { class: "rs-button rs-primary", href }, "Play this character’s hand");
}

/** @type {import("rulesite/kit").Mount} */
export const mount = (host, sheet, game) =>
  mountSheet(host, sheet, game, {
    sections: {
      "your-real-cards": ({ paper, character }) => !paper && character.extra.real === true,
      "belief-and-knowledge": ({ blank, number }) => blank || number("type.mortal"),
      "faerie-powers": ({ blank, number }) => blank || !number("type.mortal"),
    },
    panels: {
      "your-cards": cardsPanel,
      "pick-skills": skillsPanel,
      "take-hinderances": hinderancesPanel,
      abilities: handLink,
    },
    starters: { "Random character": (character, dice) => makeRandom(game, character, dice) },
    settle(character, before) {
      applyCards(game, character);
      limitBelief(game, character, before);
    },
    styles: [new URL("cards.css", import.meta.url)],
    setupAlone: true,
    validExtra,
  });
