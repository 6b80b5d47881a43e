// What is in a draw widget's bag or deck.

import { evaluate } from "../dice/evaluate.js";
import { rowName } from "./rows.js";
import { matches, rowScope } from "./values.js";

/** @typedef {import("../core/game.js").Game} Game */
/** @typedef {import("../core/game.js").Widget} Widget */
/** @typedef {import("../dice/tree.js").Scope} Scope */
/** @typedef {import("../dice/bag.js").Kind & {name: string, stop?: boolean, row?: import("../core/game.js").Row}} Card */

/**
 * @param {Game} game
 * @param {Widget} widget
 * @param {Scope} scope
 * @returns {Card[]}
 */
export function fullBag(game, widget, scope) {
  /** @type {(count: import("../dice/tree.js").Tree | null, names: Scope) => number} */
  const copies = (count, names) => (count ? Math.max(0, Math.floor(evaluate(count, names))) : 1);
  const table = game.tables[widget.table];
  if (!table) {
    const tokens = /** @type {Record<string, any>[]} */ (widget.tokens);
    return tokens.map(({ name, count, stop }) => ({ id: name, name, stop, count: copies(count, scope) }));
  }
  return table.rows.map((row) => {
    const names = { ...scope, ...rowScope(table, row) };
    return {
      id: row._id,
      name: rowName(game, table, row),
      row,
      count: copies(widget.count, names),
      value: widget.value ? evaluate(widget.value, names) : 0,
      goesOn: Object.keys(widget.while).length > 0 && matches(game, table, row, widget.while),
    };
  });
}
