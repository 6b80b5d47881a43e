// Being hit: the sum for wounds, and the cards to discard for them.

import { figure, h, plural, ruleLink, segments, warning } from "rulesite/kit";
import { narratorValue } from "./act-panel.js";
import { cheapestDiscard } from "./action.js";
import { cardButton, cardRow } from "./card-view.js";
import { worth } from "./cards.js";
import { namesOf } from "./narrator.js";
import { note, numberField, pair, part, primary, sumText } from "./parts.js";
import { discard, spendDoom } from "./piles.js";
import { chosenDoom, doomPicker, toggled } from "./result-panel.js";

const DEFENSES = ["strength", "willpower"];

/** @param {import("./hand.js").View} view */
export function woundsPanel(view) {
  const { game, hero, hand, table, choices, links } = view;
  if (hand.length === 0) return null;
  const defenses = hero.scores.filter(({ id }) => DEFENSES.includes(id));
  const defense = defenses.find(({ id }) => id === choices.defense) ?? hero.scores[0];
  const doom = chosenDoom(view);
  const terms = { ...choices.hit, narrator_card: narratorValue(view), doom_cards: worth(doom), defense: defense.value };
  const wounds = figure(game, "wounds_taken", terms);
  const chosen = choices.cards ? hand.filter(({ id }) => choices.cards?.includes(id)) : cheapestDiscard(hand, wounds);
  const ids = chosen.map(({ id }) => id);
  const suggestAgain = () => view.choose({ cards: null });
  const all = chosen.length === hand.length;

  function take() {
    Object.assign(choices, { mode: "Act", cards: null, doom: [] });
    table.step(({ piles }) => {
      discard(piles, hero.id, ids);
      spendDoom(
        piles,
        doom.map(({ id }) => id),
      );
      return {
        text: `${hero.name} took ${plural(wounds, "wound")}${ids.length > 0 ? `, and discarded ${namesOf(table, ids)}` : ""}.`,
      };
    });
  }

  const sum = sumText([
    ["foe", terms.foe_score],
    ["modifiers", terms.modifiers],
    ["Narrator card", terms.narrator_card],
    ["Doom", terms.doom_cards],
    [defense.name, -defense.value],
  ]);
  return part(
    pair(
      numberField("Foe’s score", choices.hit, "foe_score", suggestAgain),
      numberField("Weapon and so on", choices.hit, "modifiers", suggestAgain),
    ),
    segments(
      "Defense",
      defenses.map(({ id, name, value }) => [`${name} ${value}`, id]),
      defense.id,
      (id) => view.choose({ defense: id, cards: null }),
    ),
    doomPicker(view),
    h(
      "p",
      {},
      h("b", { class: "fs-figure", "data-wounds": wounds }, `${plural(wounds, "wound")} `),
      h("span", { class: "fs-note" }, `= ${sum}. `, ruleLink(links.wounds, "Rule")),
    ),
    cardRow(
      "Hand",
      hand.map((card) => [
        cardButton(card, chosen.includes(card) ? "✓" : "", () => view.choose({ cards: toggled(ids, card.id) })),
      ]),
    ),
    primary(ids.length > 0 ? `Discard ${plural(ids.length, "card")}, worth ${worth(chosen)}` : "Discard nothing", take),
    worth(chosen) < wounds &&
      !all &&
      warning(`That is ${wounds - worth(chosen)} short of the wounds. `, ruleLink(links.discard, "Rule")),
    all && warning(`That is the whole hand: ${hero.name} falls unconscious. `, ruleLink(links.excess, "Ruling")),
    note(
      "The fewest cards that cover the wounds are chosen for you. Tap to change them. ",
      ruleLink(links.discard, "They are not replaced."),
    ),
  );
}
