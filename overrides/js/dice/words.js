// An expression in words that a player can read, as the generator's dice/text.py writes formulas.

import { ExpressionError } from "./limits.js";
import { parse } from "./parse.js";
import { toText, typeset } from "./text.js";
import { number, walk } from "./tree.js";

/** @typedef {import("./tree.js").Tree} Tree */

/** @type {Record<string, string>} */
const SIGNS = { "+": "+", "-": "−", "*": "×", "/": "÷" };
/** @type {Record<string, string>} */
const SUFFIXES = { floor: "rounded down", ceil: "rounded up", round: "rounded", abs: "ignoring its sign" };

/**
 * `max(1, max(1d6, 1d4) - 2)` reads "(higher of 1d6 and 1d4) − 2, at least 1".
 * @param {Tree} tree
 * @returns {string}
 */
export function toWords(tree) {
  if (!("args" in tree) || isPlain(tree)) return typeset(toText(tree));
  const { op, args } = tree;
  if (op in SUFFIXES) return `${toWords(args[0])}, ${SUFFIXES[op]}`;
  if (op === "min" || op === "max") return extreme(op, args);
  if (op === "if") return `${phrase(args[1])} if ${toWords(args[0])}, otherwise ${phrase(args[2])}`;
  if (op === "neg") return `−${phrase(args[0])}`;
  const chained = (op === "+" || op === "-") && args[0].op in SIGNS;
  return `${chained ? toWords(args[0]) : phrase(args[0])} ${SIGNS[op] ?? op} ${phrase(args[1])}`;
}

/**
 * The words for an expression's text. Text that is no expression stays as it is.
 * @param {string} text
 */
export function wordsFor(text) {
  try {
    return /[a-z]{2}\(/.test(text) ? toWords(parse(text)) : typeset(text);
  } catch (error) {
    if (error instanceof ExpressionError) return text;
    throw error;
  }
}

/** @param {Tree} tree */
const isPlain = (tree) => walk(tree).every(({ op }) => !(op in SUFFIXES) && !["min", "max", "if"].includes(op));

/** @param {Tree} tree */
function phrase(tree) {
  const words = toWords(tree);
  return words.includes(" ") ? `(${words})` : words;
}

/**
 * @param {"min" | "max"} op
 * @param {Tree[]} args
 */
function extreme(op, args) {
  const rolled = args.filter((arg) => arg.op !== "num");
  const bounds = args.flatMap((arg) => (arg.op === "num" ? arg.value : []));
  const bound = Math[op](...bounds);
  if (!rolled.length) return toWords(number(bound));
  const items = rolled.map((arg) => (isPlain(arg) ? toWords(arg) : phrase(arg)));
  const which = (op === "max" ? "high" : "low") + (items.length === 2 ? "er" : "est");
  const words =
    items.length > 1 ? `${which} of ${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : toWords(rolled[0]);
  const needless = !bounds.length || (op === "max" && rolled.some((arg) => neverBelow(arg) >= bound));
  return needless ? words : `${words}, at ${op === "max" ? "least" : "most"} ${typeset(bound)}`;
}

/**
 * A total that the expression cannot fall short of. It need not be the closest one.
 * @param {Tree} tree
 * @returns {number}
 */
function neverBelow(tree) {
  if (tree.op === "num") return tree.value;
  if (tree.op === "max") return Math.max(...tree.args.map(neverBelow));
  if (tree.op === "+") return neverBelow(tree.args[0]) + neverBelow(tree.args[1]);
  if (tree.op === "-" && tree.args[1].op === "num") return neverBelow(tree.args[0]) - tree.args[1].value;
  const usual = /^([0-9]+)d[0-9]+!?(?:k[hl]([0-9]+))?$/.exec(toText(tree));
  return usual ? Number(usual[2] ?? usual[1]) : Number.NEGATIVE_INFINITY;
}
