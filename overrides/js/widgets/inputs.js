// The controls for a widget's inputs.

import { originBadge } from "../core/game.js";
import { rulingsPanel } from "../saves/rulings.js";
import { fold } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { field } from "../ui/field.js";
import { applies, boundsOf, choicesOf, inputsOf, labelOf, rulingsReadBy, scopeOf } from "./values.js";

/** @typedef {import("./values.js").Input} Input */
/** @typedef {import("./values.js").Values} Values */
/** @typedef {import("../core/game.js").Game} Game */

/** @type {(game: Game, label: string, input: Input, value: unknown) => import("../ui/field.js").FieldSpec} */
function specOf(game, label, input, value) {
  const [min, max] = boundsOf(input);
  if (input.type === "number") return { type: "count", label, min, max };
  if (input.type === "switch") return { type: "switch", label };
  if (input.type === "edge") {
    return { type: "segments", label, options: [input.worse, "Neither", input.better].map((text, n) => [n - 1, text]) };
  }
  const choices = choicesOf(game, input);
  const origin = choices.find((choice) => choice.value === value)?.row?._origin ?? "book";
  const shown = [label, " ", origin !== "book" && originBadge(origin)];
  return { type: "choice", label, shown, options: choices.map((choice) => [choice.value, choice.label]) };
}

/**
 * A widget's controls, and the switches of the rulings that it reads. An input that has `remember` is saved in the
 * tool's `remembered` slot, and any other in the record that `own` finds.
 * @template {{remembered: Values}} World
 * @param {import("../kit/tool.js").Tool<World>} tool
 * @param {Values} values
 * @param {(world: World) => Values} own
 */
export function inputsView({ game, widget, edit }, values, own) {
  const scope = scopeOf(game, widget, values);
  const controls = inputsOf(widget)
    .filter(([, input]) => applies(input, scope))
    .map(([name, input]) => {
      /** @param {number | string | boolean} value */
      const set = (value) =>
        edit((world) => {
          (input.remember ? world.remembered : own(world))[name] = typeof value === "boolean" ? Number(value) : value;
        });
      const control = field(specOf(game, labelOf(name, input), input, values[name]), values[name], set);
      return h("div", { class: "rs-input", "data-key": name, "data-input": name, "data-type": input.type }, control);
    });
  const rulings = rulingsReadBy(game, widget).filter((id) => game.rulings[id].switch);
  const switches = rulings.length > 0 && fold("Your table's rulings", rulingsPanel(game, rulings, widget.id));
  return h("div", { class: "rs-inputs" }, controls, switches);
}
