// A foe's card in a fight: the same one that pages, previews and the screen show.

import { ruleLink } from "../core/game.js";
import { cardOf } from "../reading/cards.js";
import { h } from "../ui/dom.js";
import { cellsOf, cellsView } from "../widgets/rows.js";

/** @type {Map<string, HTMLElement | null>} By table and row. Null while it is on its way, or if it did not come. */
const cards = new Map();

/**
 * A table too small for cards has only its cells to show, and so has any other until its card has come.
 * @param {import("../kit/tool.js").Tool<any>} tool
 * @param {import("../core/game.js").Row} foe
 */
export function foeCard({ game, widget, draw }, foe) {
  const [table, key] = [game.tables[widget.foes], `${widget.foes}/${foe._id}`];
  if (table.hasCards && !cards.has(key)) {
    cards.set(key, null);
    cardOf(widget.foes, foe._id).then(
      (card) => {
        for (const control of card?.querySelectorAll(".rs-card-foot, .rs-pin") ?? []) control.remove();
        cards.set(key, card);
        draw();
      },
      () => {},
    );
  }
  const cells = () => [
    cellsView(cellsOf(game, table, foe), foe._origin),
    ruleLink({ url: foe._url, title: "Its page" }),
  ];
  return cards.get(key)?.cloneNode(true) ?? h("div", { class: "rs-card" }, cells());
}
