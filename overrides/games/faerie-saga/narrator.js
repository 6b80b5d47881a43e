// The Narrator's side of the table: the card for the exchange, its healing, and the Doom Bank.

import { button, findRow, fragment, h, plural, row, ruleLink, stack, warning } from "rulesite/kit";
import { mountTable } from "./card-table.js";
import { cardRow, cardView, note } from "./card-view.js";
import { lookUp } from "./cards.js";
import * as moves from "./piles.js";

/** @import {Move, Scene} from "./card-table.js" */

/** @type {(scene: Scene, card: import("./cards.js").Card) => import("rulesite/kit").Child} */
function buttons({ piles, cards, heroes, step, namesOf, rules, realDice }, card) {
  /** @type {(label: string, move: Move) => HTMLElement} */
  const offer = (label, move) => button(label, () => step(label, move));
  /** @type {(refills: boolean) => Move} */
  const end = (refills) => (now, dealer) => {
    moves.endFight(now);
    for (const { id, handSize } of heroes)
      if (refills && moves.isDealt(now, id)) moves.refill(now, dealer, id, handSize);
    return `The fight is over, and hands ${refills ? "are refilled" : "stay as they are"}.`;
  };
  const exchange = offer(piles.fight ? "Next exchange" : "Start a fight", (now, dealer) => {
    moves.nextExchange(now, dealer);
    return `Exchange ${now.fight?.exchange}: the Narrator card is ${namesOf(now.narrator)}.`;
  });
  const flip = offer("Flip one card", (now, dealer) => {
    moves.flipNarratorCard(now, dealer);
    return `The Narrator flipped ${namesOf(now.narrator)}.`;
  });
  const reshuffle = offer("We shuffled the discards in", (now, _, __, dice) => {
    now.deck = dice.shuffle([...now.deck, ...now.discard.splice(0)]);
    return "The discards are back in the deck.";
  });
  const healing = heroes
    .filter(({ id }) => moves.mayHeal(piles, cards, id))
    .map(({ id, name, quirks }) => {
      if (card.value <= (quirks.panicky ?? 0))
        return warning(`${name} is Panicky, and gains nothing from so low a card. `, rules("panicky-healing"));
      /** @type {Move} */
      const heal = (now, dealer) => `${name} healed, and drew ${namesOf(moves.heal(now, dealer, id))}.`;
      return row(offer(`${name} draws a card`, heal), rules("healing"));
    });
  const others = piles.fight ? [offer("End and refill", end(true)), offer("End, no refill", end(false))] : flip;
  const mayShuffle = realDice && piles.deck.length > 0 && piles.discard.length > 0;
  return [...healing, row(exchange, others, mayShuffle && reshuffle), piles.fight && rules("refill")];
}

/** @type {(rule: import("rulesite/kit").Link, title: string, state: string) => HTMLElement} */
const heading = (rule, title, state) => h("div", {}, h("b", {}, ruleLink(rule, title)), state);

/** @param {Scene} scene */
export function narratorPanel(scene) {
  const { game, cards, piles, action, rules } = scene;
  const { links } = game.widgets.narrator;
  const { fight, deck, discard } = piles;
  const [[card], bank] = [lookUp(cards, piles.narrator), lookUp(cards, piles.bank)];
  const aura = fragment(findRow(game.tables.auras, card?.aura)?.effect ?? "");
  const effect = fight
    ? [`Adds ${card?.value} against every action. Aura: `, aura]
    : ["Outside a fight it adds nothing to actions. ", rules("outside")];
  const left =
    deck.length > 0
      ? `${deck.length} in the deck, ${discard.length} discarded.`
      : `The next draw shuffles ${discard.length} cards.`;
  return stack(
    heading(links.narrator, "Narrator card", fight ? ` for exchange ${fight.exchange}` : ": no fight is on"),
    card && h("div", { class: "fs-beside", "data-pile": "narrator" }, cardView(card), note(effect)),
    // Cards that are down for an action would otherwise be taken for wounds, and healed or refilled.
    action
      ? note(ruleLink(links.hand, "An action is on the table"), ". Finish or undo it to go on.")
      : buttons(scene, card),
    heading(links.bank, "Doom Bank", `: ${bank.length > 0 ? plural(bank.length, "card") : "empty"}`),
    bank.length > 0 && cardRow("Bank", bank),
    note(left, " ", ruleLink(links.shuffle, "Shuffling")),
  );
}

/** @type {import("rulesite/kit").Mount} */
export const mount = (host, widget, game) => mountTable(host, widget, game, narratorPanel, { dock: "inline" });
