// What a character carries, on the live sheet.

import { fold, h, itemsOf, row, sheetOf } from "rulesite/kit";
import { buttonsFor, fields, line } from "../layout.js";
import { ARMOR_QUALITY, meansOf, quantityOf, wear } from "../rules/index.js";
import { useButtons } from "./playing.js";

/** @import {Item, View} from "rulesite/kit" */

/** A dose, a set of armor or a curio, with what it does. @type {(view: View, item: Item) => HTMLElement} */
function productView(view, item) {
  const [{ game, character }, { key, name, values }] = [view, item];
  return line(
    h("div", {}, h("b", {}, `${quantityOf(game, character, item)} × ${name}`), " ", h("small", {}, `${values.made}`)),
    row(
      meansOf(game, view).map((means) => means.dose === item && useButtons(view, means)),
      Boolean(values.armor) && buttonsFor(name)("Wear", (step) => view.act(step, (now) => wear(game, now, key))),
    ),
  );
}

/** @param {View} view */
export const inventoryPanel = (view) => [
  line(view.field("load"), h("span", {}, `of ${view.number("carrying_capacity")}`), view.field("worn")),
  itemsOf(view.character, "gear").map((item) => Boolean(item.values.made) && productView(view, item)),
  fold(
    "Armor",
    fields(view, "armor", "protection", ...ARMOR_QUALITY.filter((key) => key in sheetOf(view.game).fields)),
  ),
  fold("Weapons and ammunition", fields(view, "weapons")),
  fold("Gear", fields(view, "gear")),
];
