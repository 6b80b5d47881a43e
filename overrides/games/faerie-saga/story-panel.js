// The end of a story: a child's check against Belief, and gathering the cards for the next.

import { button, chanceWhere, fractionText, h, percent, record, ruleLink } from "rulesite/kit";
import { cardFace, cardRow } from "./card-view.js";
import { DOOM, lookUp, worth } from "./cards.js";
import { flipOdds } from "./flip-odds.js";
import { namesOf } from "./narrator.js";
import { note, part, primary } from "./parts.js";
import { drawForStory, noPiles } from "./piles.js";

/** @type {(view: import("./hand.js").View, belief: number) => import("../../js/ui/dom.js").Child[]} */
function check({ hero, table, saved, links }, belief) {
  const { cards } = table.dealer;
  /** @param {number} total */
  const goesHome = (total) => total > belief;
  const chance = chanceWhere(flipOdds(saved.piles, cards, DOOM), goesHome);
  const drawn = lookUp(cards, saved.steps.at(-1)?.cards ?? []);
  const draw = () =>
    table.step(({ piles }) => {
      const run = drawForStory(piles, table.dealer);
      const total = worth(lookUp(cards, run));
      const outcome = goesHome(total) ? "goes home" : "stays in Faerie Land";
      record({ label: "End of story", total, outcome: `${hero.name} ${outcome}`, detail: namesOf(table, run) });
      return { text: `${hero.name} ${outcome}: ${total} against Belief ${belief}.`, cards: run };
    });
  return [
    h(
      "p",
      {},
      h("b", { class: "fs-figure", "data-odds": fractionText(chance) }, percent(chance)),
      ` to go home, on a total above Belief ${belief}. `,
      ruleLink(links.story, "Rule"),
    ),
    primary("Draw for the belief check", draw),
    drawn.length > 0 && [
      cardRow(
        "Drawn",
        drawn.map((card) => [cardFace(card)]),
        "small",
      ),
      h("p", {}, h("b", {}, saved.steps.at(-1)?.text)),
    ],
  ];
}

/** @param {import("./hand.js").View} view */
export function storyPanel(view) {
  const { hero, table, choices } = view;
  function gather() {
    choices.mode = "Act";
    table.step((position) => {
      position.piles = noPiles();
      return { text: "Every card is back in the deck." };
    });
  }
  return part(
    ...(hero.belief === undefined
      ? [h("p", {}, "Only a mortal child makes the belief check.")]
      : check(view, hero.belief)),
    h("div", {}, button("Gather all cards for a new game", gather)),
    note("That empties every hand and the Doom Bank. You can undo it."),
  );
}
