// Being hit: the sum for wounds, and the cards to discard for them.

import { figure, plural, ruleLink, stack, warning } from "rulesite/kit";
import { cheapestDiscard } from "./action.js";
import { cardRow, cardView, headline, note, pair, sumText, toggled } from "./card-view.js";
import { idsOf, worth } from "./cards.js";
import { discard, spendDoom } from "./piles.js";
import { doomPicker } from "./result-panel.js";

const DEFENSES = ["strength", "willpower"];
const SUGGEST_AGAIN = { cards: null };

/** @type {(seat: import("./hand.js").Seat) => import("./hand.js").Panel} */
export function woundsPanel(seat) {
  const { game, hero, hand, choices, choice, choose, links, narratorCard } = seat;
  if (hand.length === 0) return {};
  const defenses = hero.scores.filter(({ id }) => DEFENSES.includes(id));
  const defense = defenses.find(({ id }) => id === choices.defense) ?? hero.scores[0];
  const { doom, picker } = doomPicker(seat, choices.doom, (ids) => choose({ doom: ids, ...SUGGEST_AGAIN }));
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
      return `${hero.name} took ${name}${ids.length > 0 ? `, and discarded ${seat.namesOf(ids)}` : ""}.`;
    });
  const sum = sumText([
    ["foe", foe_score],
    ["modifiers", modifiers],
    ["Narrator card", narratorCard],
    ["Doom", worth(doom)],
    [defense.name, -defense.value],
  ]);
  const options = /** @type {[string, string][]} */ (
    defenses.map((score) => [score.id, `${score.name} ${score.value}`])
  );
  const page = stack(
    pair(
      choice("foe_score", { type: "count", label: "Foe’s score" }, SUGGEST_AGAIN),
      choice("modifiers", { type: "count", label: "Weapon and so on", min: -Infinity }, SUGGEST_AGAIN),
    ),
    choice("defense", { type: "segments", label: "Defense", options }, SUGGEST_AGAIN),
    picker,
    headline(name, { "data-wounds": wounds }, `= ${sum}. `, ruleLink(links.wounds, "Rule")),
    cardRow(
      "Hand",
      hand.map((card) => cardView(card, () => choose({ cards: toggled(ids, card.id) }), chosen.includes(card) && "✓")),
    ),
    chosen.length === hand.length
      ? warning(`That is the whole hand: ${hero.name} falls unconscious. `, ruleLink(links.excess, "Ruling"))
      : short > 0 && warning(`That is ${short} short of the wounds. `, ruleLink(links.discard, "Rule")),
    note(
      "The fewest cards that cover the wounds are chosen for you. Tap to change them. ",
      ruleLink(links.discard, "They are not replaced."),
    ),
  );
  return {
    page,
    main: [ids.length > 0 ? `Discard ${plural(ids.length, "card")}, worth ${worth(chosen)}` : "Discard nothing", take],
  };
}
