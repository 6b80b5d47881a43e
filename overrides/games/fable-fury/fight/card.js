// Before a fight: copying the Enemy's card.

import { h, menu, plural, tick, warning } from "rulesite/kit";
import { enemyDials, mainButton, panel, textBox } from "./parts.js";
import { begin, movesOf } from "./rules.js";

/** @param {import("../fight.js").Scene} scene */
export function cardForm({ game, links, party, fight: { card }, edit, advance }) {
  /** @param {Partial<import("./rules.js").Card>} change */
  const set = (change) => edit((fight) => void Object.assign(fight.card, change));
  const kinds = game.tables["enemy-moves"].rows.map((row) => /** @type {[string, string]} */ ([row._id, row._name]));
  const moves = movesOf(game, card);
  const bout = begin(game, card, party);
  const first = card.haste ? "It attacks first." : "The Heroes attack first.";
  return panel(
    "The Enemy's card",
    links.setup,
    textBox("Enemy's name", card.name, (name) => set({ name })),
    enemyDials(card, (key, value) => set({ [key]: value })),
    h(
      "div",
      { class: "rs-row" },
      tick("Haste", card.haste, (haste) => set({ haste })),
      tick("It is the Monster", card.monster, (monster) => set({ monster })),
    ),
    h(
      "div",
      { class: "ff-menus" },
      moves.map((move, index) =>
        menu(`Move ${index + 1}`, kinds, move, (kind) => set({ moves: moves.with(index, kind) })),
      ),
    ),
    party.length === 0
      ? warning("Add a Hero to the party first.")
      : h("p", {}, `Against ${plural(party.length, "Hero", "Heroes")} it has ${bout.health} Health. ${first}`),
    mainButton("Start the fight", () => advance({ bout }), party.length === 0),
  );
}
