// Being hit: the sum for wounds, and the cards to discard for them.

import { figure, plural, ruleLink, stack, warning } from "rulesite/kit";
import { cheapestDiscard } from "./action.js";
import { cardRow, cardView, headline, note, pair, sumText, toggled } from "./card-view.js";
import { idsOf, worth } from "./cards.js";
import { discard, spendDoom } from "./piles.js";
import { doomPicker } from "./result-panel.js";

const DEFENSES = ["strength", "willpower"];

/** @type {(seat: import("./hand.js").Seat) => import("./hand.js").Panel} */
export function woundsPanel(seat) {
  const { game, hero, hand, choices, choose, links, narratorCard } = seat;
  if (hand.length === 0) return {};
  const defenses = hero.scores.filter(({ id }) => DEFENSES.includes(id));
  const defense = defenses.find(({ id }) => id === choices.defense) ?? hero.scores[0];
  const { doom, picker } = doomPicker(seat, choices.doom, (ids) => choose({ doom: ids, cards: null }));
  const { foe_score, modifiers } = choices;
  const terms = { foe_score, modifiers, narrator_card: narratorCard, doom_cards: worth(doom), defense: defense.value };
  const wounds = figure(game, "wounds_taken", terms);
  const chosen = choices.cards ? hand.filter(({ id }) => choices.cards?.includes(id)) : cheapestDiscard(hand, wounds);
  const [ids, name, short] = [idsOf(chosen), plural(wounds, "wound"), wounds - worth(chosen)];
  const take = () =>
    seat.step(`Take ${name}`, (piles, _, { local }) => {
      discard(piles, hero.id, ids);
      spendDoom(piles, idsOf(doom));
      Object.assign(local, { mode: "act", cards: null, doom: [] });
      return ids[0] ? `${hero.name} took ${name}, and discarded ${seat.namesOf(ids)}.` : `${hero.name} took ${name}.`;
    });
  const sum = sumText([
    ["foe", foe_score],
    ["modifiers", modifiers],
    ["Narrator card", narratorCard],
    ["Doom", worth(doom)],
    [defense.name, -defense.value],
  ]);
  /** @type {[string, string][]} */
  const options = defenses.map((score) => [score.id, `${score.name} ${score.value}`]);
  /** A change of the sum suggests the cards again. @type {(key: string, spec: import("rulesite/kit").FieldSpec) => HTMLElement} */
  const choice = (key, spec) => seat.field(`local.${key}`, spec, ({ local }) => (local.cards = null));
  const page = stack(
    pair(
      choice("foe_score", { type: "count", label: "Foe’s score" }),
      choice("modifiers", { type: "count", label: "Weapon and so on", min: -Infinity }),
    ),
    choice("defense", { type: "segments", label: "Defense", options }),
    picker,
    headline(name, { "data-wounds": wounds }, `= ${sum}. `, links.wounds),
    cardRow("Hand", hand, (card) =>
      cardView(card, () => choose({ cards: toggled(ids, card.id) }), chosen.includes(card) && "✓"),
    ),
    chosen.length === hand.length
      ? warning(`That is the whole hand: ${hero.name} falls unconscious. `, ruleLink(links.excess, "Ruling"))
      : short > 0 && warning(`That is ${short} short of the wounds. `, ruleLink(links.discard, "Rule")),
    note(
      "The fewest cards that cover the wounds are chosen for you. Tap to change them. ",
      ruleLink(links.discard, "They are not replaced."),
    ),
  );
  const label = ids.length > 0 ? `Discard ${plural(ids.length, "card")}, worth ${worth(chosen)}` : "Discard nothing";
  return { page, main: [label, take] };
}
