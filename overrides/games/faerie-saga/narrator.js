// The Narrator's side of the table: the card for the exchange, its healing, and the Doom Bank.

import { button, fill, findRow, fragment, h, plural, redraw, ruleLink, warning } from "rulesite/kit";
import { cardFace, cardRow, loadCardStyle } from "./card-view.js";
import { cardName, lookUp } from "./cards.js";
import { heroOf } from "./hero.js";
import { note, part } from "./parts.js";
import * as moves from "./piles.js";
import { openTable } from "./table.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("./piles.js").Piles} Piles */
/** @typedef {{game: import("../../js/core/game.js").Game, table: Table, saved: import("./table.js").Saved, heroes: import("./hero.js").Hero[]}} Scene */

/** @type {(game: Scene["game"], table: Table) => Scene} */
const sceneOf = (game, table) => ({
  game,
  table,
  saved: table.read(),
  heroes: table.roster.read().characters.map((character) => heroOf(game, character)),
});

/** @type {(table: Table, ids: string[]) => string} */
export const namesOf = (table, ids) =>
  lookUp(table.dealer.cards, ids).map(cardName).join(", ") || "nothing, as no card is left";

/** @param {Scene} scene */
export const undoButton = ({ table, saved }) =>
  button("Undo", table.undo, { "aria-disabled": String(saved.steps.length === 0), title: saved.steps.at(-1)?.text });

/** @param {Scene} scene */
function healing({ game, table, saved: { piles }, heroes }) {
  const { links } = game.widgets.narrator;
  const [card] = lookUp(table.dealer.cards, piles.narrator);
  return heroes
    .filter((hero) => moves.mayHeal(piles, table.dealer.cards, hero.id))
    .map((hero) => {
      const heal = () =>
        table.step((now) => ({
          text: `${hero.name} healed, and drew ${namesOf(table, moves.heal(now.piles, table.dealer, hero.id))}.`,
        }));
      const panics = card.value <= (hero.quirks.panicky?.maximum ?? -1);
      return part(
        panics &&
          warning(
            `${hero.name} is Panicky, and gains nothing from so low a card. `,
            ruleLink(links["panicky-healing"], "Ruling"),
          ),
        h(
          "div",
          { class: "rs-row" },
          button(`${hero.name} draws a card`, heal, { class: `rs-button ${panics ? "" : "rs-primary"}` }),
          ruleLink(links.healing, "Ruling"),
        ),
      );
    });
}

/** @param {Scene} scene */
function buttons({ table, saved: { piles }, heroes }) {
  const { dealer } = table;
  /** @type {(label: string, key: string, move: (piles: Piles) => string) => HTMLElement} */
  const step = (label, key, move) =>
    button(label, () => table.step((now) => ({ text: move(now.piles) })), { "data-key": key });
  const next = step(piles.fight ? "Next exchange" : "Start a fight", "exchange", (now) => {
    moves.nextExchange(now, dealer);
    return `Exchange ${now.fight?.exchange}: the Narrator card is ${namesOf(table, now.narrator)}.`;
  });
  if (!piles.fight) {
    const flip = step("Flip one card", "end", (now) => {
      moves.flipNarratorCard(now, dealer);
      return `The Narrator flipped ${namesOf(table, now.narrator)}.`;
    });
    return [next, flip];
  }
  /** @param {boolean} refills */
  const end = (refills) => (/** @type {Piles} */ now) => {
    moves.endFight(now);
    for (const { id, handSize } of heroes)
      if (refills && moves.isDealt(now, id)) moves.refill(now, dealer, id, handSize);
    return `The fight is over, and hands ${refills ? "are refilled" : "stay as they are"}.`;
  };
  return [next, step("End and refill", "end", end(true)), step("End, no refill", "end-only", end(false))];
}

/** @param {Scene} scene */
export function narratorPanel(scene) {
  const { game, table, saved } = scene;
  const { links } = game.widgets.narrator;
  const { fight, deck, discard } = saved.piles;
  const [[card], bank] = [saved.piles.narrator, saved.piles.bank].map((ids) => lookUp(table.dealer.cards, ids));
  const effect = fight && card && findRow(game.tables.auras, card.aura)?.effect;
  return part(
    h(
      "p",
      {},
      h("b", {}, ruleLink(links.narrator, "Narrator card")),
      fight ? ` for exchange ${fight.exchange}` : ": no fight is on",
    ),
    card &&
      h(
        "div",
        { class: "fs-beside", "data-pile": "narrator" },
        cardFace(card),
        fight
          ? note(`Adds ${card.value} against every action. Aura: `, effect && fragment(effect))
          : note("Outside a fight it adds nothing to actions. ", ruleLink(links.outside, "Ruling")),
      ),
    // Cards that are down for an action would otherwise be taken for wounds, and healed or refilled.
    saved.action
      ? note(ruleLink(links.hand, "An action is on the table"), ". Finish or undo it to go on.")
      : [
          ...healing(scene),
          h("div", { class: "rs-row fs-picks" }, buttons(scene)),
          fight && note("Ruling: ", ruleLink(links.refill)),
        ],
    h(
      "p",
      {},
      h("b", {}, ruleLink(links.bank, "Doom Bank")),
      `: ${bank.length > 0 ? plural(bank.length, "card") : "empty"}`,
    ),
    bank.length > 0 &&
      cardRow(
        "Bank",
        bank.map((one) => [cardFace(one)]),
        "small",
      ),
    note(
      deck.length > 0
        ? `${deck.length} in the deck, ${discard.length} discarded. `
        : `The next draw shuffles ${discard.length} cards. `,
      ruleLink(links.shuffle, "Shuffling"),
    ),
  );
}

/**
 * Keep a view of the table drawn, and announce each step to screen readers.
 * @type {(host: HTMLElement, game: Scene["game"], view: (scene: Scene) => HTMLElement) => () => void}
 */
export function showTable(host, game, view) {
  const table = openTable(game);
  const [root, status] = [h("div"), h("div", { class: "rs-sr", role: "status" })];
  function draw() {
    const scene = sceneOf(game, table);
    const said = scene.saved.steps.at(-1)?.text ?? "";
    redraw(root, h("div", {}, view(scene)));
    if (status.textContent !== said) fill(status, said);
  }
  table.subscribe(draw);
  draw();
  fill(host, root, status);
  return draw;
}

/** @type {(...parts: Parameters<import("../../js/core/widget.js").Mount>) => Promise<void>} */
export async function mount(host, _widget, game) {
  await loadCardStyle();
  showTable(host, game, (scene) => part(narratorPanel(scene), h("div", {}, undoButton(scene))));
}
