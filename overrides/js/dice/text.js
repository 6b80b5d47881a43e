// Writing an expression in its normal form, as the generator's dice/text.py does.

import { DIGIT_DICE } from "./faces.js";
import { COMPARISONS, number } from "./tree.js";

/** @typedef {import("./tree.js").Tree} Tree */

const SIGNED = 4;
const TIGHTEST = 5;

/** @param {Tree} tree */
function binding(tree) {
  if (tree.op === "neg" || (tree.op === "num" && tree.value < 0)) return SIGNED;
  if (COMPARISONS.includes(tree.op)) return 1;
  if (tree.op === "+" || tree.op === "-") return 2;
  return tree.op === "*" || tree.op === "/" ? 3 : TIGHTEST;
}

/**
 * The normal form, which reads back as the same tree: `1d8-3`.
 * @param {Tree} tree
 * @returns {string}
 */
export function toText(tree) {
  if (tree.op === "num") return numberText(tree.value);
  if (tree.op === "var") return tree.name;
  if (tree.op === "dice") return diceText(tree);
  const outer = binding(tree);
  if (outer === TIGHTEST) return `${tree.op}(${tree.args.map(toText).join(",")})`;
  const arithmetic = outer === 2 || outer === 3;
  const texts = tree.args.map((arg, index) => {
    const inner = binding(arg);
    const loose = index === 0 && arithmetic ? inner < outer : inner <= outer || (arithmetic && inner === SIGNED);
    return loose ? `(${toText(arg)})` : toText(arg);
  });
  return tree.op === "neg" ? `-${texts[0]}` : texts.join(tree.op);
}

/** @param {Tree} tree */
const part = (tree) => (tree.op === "num" && tree.value >= 0 ? toText(tree) : `(${toText(tree)})`);

/** @param {import("./tree.js").Dice} dice */
function diceText(dice) {
  const sides = dice.faces === "fate" ? "F" : part(dice.sides);
  return [
    `${part(dice.count)}d`,
    !dice.faces && DIGIT_DICE.includes(sides) ? `(${sides})` : sides,
    dice.face && `${dice.reroll}${dice.when?.replace("==", "")}${part(dice.face)}`,
    dice.min && `min${part(dice.min)}`,
    dice.max && `max${part(dice.max)}`,
    dice.explode && "!",
    dice.amount && dice.keep + part(dice.amount),
    dice.atLeast && `cs>=${part(dice.atLeast)}`,
  ]
    .filter(Boolean)
    .join("");
}

/**
 * Other tools read `5d10>=8` as a count of successes. This says how to get that here, or nothing.
 * @param {Tree} tree
 */
export function countingHint(tree) {
  if (tree.op !== ">=" && tree.op !== ">") return "";
  const [dice, mark] = tree.args;
  if (dice.op !== "dice" || dice.atLeast || dice.count.op !== "num" || dice.count.value < 2) return "";
  const lowest = mark.op === "num" ? mark.value + Number(tree.op === ">") : Number.NaN;
  if (dice.sides.op !== "num" || !(lowest <= dice.sides.value)) return "";
  const counted = toText({ ...dice, atLeast: number(lowest) });
  return `This compares the total, and gives 1 or 0. To count the dice that show ${lowest} or more, write ${counted}.`;
}

/** @param {number} value */
const numberText = (value) => String(Number(value.toFixed(4)));

/**
 * Normal text or a number, with the signs that print uses: `1d8 − 3`.
 * @param {string | number} text
 */
export const typeset = (text) =>
  (typeof text === "number" ? String(Number(text.toFixed(2))) : text)
    .replace(/(?<=[\w)!])([-+*/])/g, " $1 ")
    .replaceAll(",", ", ")
    .replaceAll("-", "−")
    .replaceAll("*", "×")
    .replaceAll("/", "÷");
