// The end of a story: a child's check against Belief, and gathering the cards for the next.

import { button, chanceWhere, fits, row, stack } from "rulesite/kit";
import { cardRow, headline, note } from "./card-view.js";
import { DOOM, lookUp, worth } from "./cards.js";
import { flipOdds } from "./dealer.js";
import { drawForStory, noPiles } from "./piles.js";

/** @type {(seat: import("./hand.js").Seat) => import("./hand.js").Panel} */
export function storyPanel({ hero, cards, piles, links, last, step, namesOf }) {
  const { name, belief } = hero;
  const gather = () =>
    step("Gather all cards", (now, _, { local }) => {
      Object.assign(now, noPiles());
      local.mode = "act";
      return "Every card is back in the deck.";
    });
  const newGame = row(
    button("Gather all cards for a new game", gather),
    note("That empties every hand and the Doom Bank."),
  );
  if (belief === undefined) return { page: ["Only a mortal child makes the belief check.", newGame] };
  const goesHome = (/** @type {number} */ total) => total > belief;
  const { percent, fraction } = chanceWhere(flipOdds(piles, cards, DOOM), goesHome);
  const draw = () =>
    step("The belief check", (now, dealer, _, dice) => {
      const run = drawForStory(now, dealer);
      const total = worth(lookUp(cards, run));
      const outcome = `${name} ${goesHome(total) ? "goes home" : "stays in Faerie Land"}`;
      dice.log({ label: "End of story", total, outcome, detail: namesOf(run) });
      return { text: `${outcome}: ${total} against Belief ${belief}.`, cards: run };
    });
  const page = stack(
    headline(percent, { "data-odds": fraction }, `to go home, on a total above Belief ${belief}. `, links.story),
    fits(last?.cards, ["text"]) && cardRow("Drawn", lookUp(cards, last?.cards)),
    newGame,
  );
  return { page, main: ["Draw for the belief check", draw] };
}
