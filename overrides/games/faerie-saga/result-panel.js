// An action whose cards are down: the Narrator's chance to add Doom, the verdict, and what follows from it.

import { field, figure, findRow, plural, ruleLink, stack } from "rulesite/kit";
import { judge, wishResult } from "./action.js";
import { writeWish } from "./belief.js";
import { cardRow, cardView, headline, note, pair, rowNote, sumText, toggled } from "./card-view.js";
import { idsOf, lookUp, worth } from "./cards.js";
import { heroOf } from "./hero.js";
import { finish } from "./piles.js";
import { sumOf, tieVerdict } from "./plan.js";

/** @import {Card} from "./cards.js" */
/** @import {Seat} from "./hand.js" */

const VERDICTS = { success: "Success", tie: "Tie", failure: "Failure" };

/** The Doom Bank, from which the Narrator picks cards to spend. @type {(seat: Seat, chosen: string[], choose: (chosen: string[]) => unknown) => {doom: Card[], picker: import("rulesite/kit").Child}} */
export function doomPicker({ cards, piles, links }, chosen, choose) {
  const bank = lookUp(cards, piles.bank);
  const cell = (/** @type {Card} */ card) =>
    cardView(card, () => choose(toggled(chosen, card.id)), chosen.includes(card.id) && "✓");
  const hint = note("Narrator: tap any card to spend it from the ", ruleLink(links.bank, "Doom Bank"), ".");
  return {
    doom: bank.filter(({ id }) => chosen.includes(id)),
    picker: bank.length > 0 && [hint, cardRow("Doom", bank, cell)],
  };
}

/** @type {(seat: Seat, action: import("./card-table.js").Action) => import("./hand.js").Panel} */
export function resultPanel(seat, action) {
  const { game, hero, cards, piles, links, act } = seat;
  /** @type {(name: string, key: string) => (value: unknown) => unknown} */
  const decide = (name, key) => (value) =>
    act(name, ({ table }) => void Object.assign(table.action ?? {}, { [key]: value }));
  const [played, flipped] = [lookUp(cards, piles.played), lookUp(cards, piles.flipped)];
  const { doom, picker } = doomPicker(seat, action.doom ?? [], decide("The Narrator’s Doom", "doom"));
  /** @type {import("./card-table.js").Terms} */
  const against = [...action.against, ["Doom", worth(doom)]];
  const [total, opposition] = [sumOf(action.score), sumOf(against)];
  const undecided = judge(total, opposition, tieVerdict(game)) === "tie";
  const verdict = judge(total, opposition, (undecided && action.tie) || tieVerdict(game));
  const wish =
    action.kind === "wish" && wishResult(verdict, total, opposition, played, figure(game, "permanent_multiple"));
  const wishRow = wish && verdict !== "tie" && findRow(game.tables["belief-results"], wish);
  const hits = action.kind === "attack" && verdict === "success";
  const wounds = plural(figure(game, "wounds_dealt", { action_score: total, defense: action.defense ?? 0 }), "wound");

  /** @type {import("./card-table.js").Move} */
  function clear(now, dealer, { table, roster }, dice) {
    const outcome = hits ? `${VERDICTS[verdict]}, ${wounds}` : VERDICTS[verdict];
    const told = [`${outcome}: ${total} against ${opposition}.`];
    const child = roster.characters.find(({ id }) => id === action.who);
    if (child && wish && wish !== "failed") {
      const [cost, { knowledge, belief }] = [writeWish(game, child, wish, action.wish ?? ""), heroOf(game, child)];
      told.push(`The wish is ${wish}.`, ...(cost ? [`Knowledge is now ${knowledge}, and Belief ${belief}.`] : []));
    }
    told.push(`${hero.name} drew ${seat.namesOf(finish(now, dealer, action.who, idsOf(doom)))}.`);
    table.action = null;
    dice.log({ label: `${hero.name}: ${action.label}`, total, outcome, detail: `against ${opposition}` });
    return told.join(" ");
  }

  const options = Object.entries(VERDICTS);
  const caption = (/** @type {Card} */ card) => (played.includes(card) ? "played" : ruleLink(links.trump, "flipped"));
  const page = stack(
    cardRow("Played", [...played, ...flipped], (card) => [cardView(card), caption(card)]),
    headline(`${VERDICTS[verdict]}: ${total} against ${opposition}`, { "data-verdict": verdict }),
    note(`${sumText(action.score)}, against ${sumText(against)}.`),
    picker,
    undecided &&
      pair(
        field({ type: "choice", label: "The Narrator rules", options }, verdict, decide("Rule on the tie", "tie")),
        note("The book does not settle ", ruleLink(links.ties, "ties"), "."),
      ),
    hits &&
      pair(
        seat.field("table.action.defense", { type: "count", label: "Foe’s defense" }),
        headline(wounds, {}, "", links.damage),
      ),
    wishRow && [
      rowNote(wishRow, "effect", " ", ruleLink(links.wish, "Rule")),
      wish !== "failed" && seat.field("table.action.wish", { type: "text", label: "The wish, for your sheet" }),
    ],
    action.kind === "spell" &&
      verdict === "success" &&
      note("A spell goes off at the end of the exchange, with a second check. ", ruleLink(links.spell, "Rule")),
    note("Doom that you played is banked when you finish. ", ruleLink(links.replace)),
  );
  const label = `Finish and draw ${plural(played.length, "card")}`;
  return { page, main: [label, () => seat.step("Finish the action", clear)] };
}
