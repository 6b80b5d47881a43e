// Writing an expression in its normal form, as the generator's dice/text.py does.

import { COMPARISONS } from "./tree.js";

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
  if (tree.op === "dice") {
    const keep = tree.amount ? tree.keep + part(tree.amount) : "";
    const count = tree.atLeast ? `cs>=${part(tree.atLeast)}` : "";
    return `${part(tree.count)}d${part(tree.sides)}${tree.explode ? "!" : ""}${keep}${count}`;
  }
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
