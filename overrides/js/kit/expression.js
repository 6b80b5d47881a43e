// Dice or a formula, as a script reads them.

import { roll } from "../dice/evaluate.js";
import { parseDice } from "../dice/parse.js";
import { toText, typeset } from "../dice/text.js";
import { hasDice } from "../dice/tree.js";

/**
 * Text is parsed only for what needs its tree, and that throws if it is not dice.
 * @param {import("../dice/tree.js").Tree | string} source
 */
export const expression = (source) => ({
  get tree() {
    return typeof source === "string" ? parseDice(source) : source;
  },
  get text() {
    return typeof source === "string" ? source : toText(source);
  },
  get shown() {
    return typeset(this.text);
  },
  get hasDice() {
    return hasDice(this.tree);
  },
  get highest() {
    return roll(this.tree, {}, (sides) => sides - 1).total;
  },
});
