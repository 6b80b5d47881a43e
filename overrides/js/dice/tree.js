// The tree of an expression, as the generator and parse.js write it.

import { ExpressionError } from "./limits.js";

/** @typedef {"+" | "-" | "*" | "/" | ">=" | "<=" | ">" | "<" | "==" | "!="} Operator */
/** @typedef {"neg" | "min" | "max" | "abs" | "floor" | "ceil" | "round" | "if"} Call */

/**
 * @typedef {object} Dice
 * @property {"dice"} op
 * @property {Tree} count
 * @property {Tree} sides
 * @property {"fate" | "digits"} [faces] Where they are not 1 to `sides`.
 * @property {"r" | "rr"} [reroll] Once, or until the condition no longer holds.
 * @property {Operator} [when] How a die is compared with `face`, to be rerolled.
 * @property {Tree} [face]
 * @property {Tree} [min] A floor on each die.
 * @property {Tree} [max]
 * @property {"kh" | "kl" | "dh" | "dl"} [keep]
 * @property {Tree} [amount] How many are kept or dropped.
 * @property {boolean} [explode]
 * @property {Tree} [atLeast] Counts the dice that show this or more, in place of adding them.
 */

/** @typedef {{op: Operator | Call, args: Tree[]}} Operation */
/** @typedef {{op: "num", value: number} | {op: "var", name: string} | Dice | Operation} Tree */

/** @typedef {Record<string, number | Tree>} Scope Values by name. A dotted name is one key: `"weapon.damage"`. */

export const COMPARISONS = [">=", "<=", "==", "!=", ">", "<"];
export const DICE_PARTS = /** @type {const} */ (["count", "sides", "amount", "face", "min", "max", "atLeast"]);

/**
 * @param {number} value
 * @returns {Tree}
 */
export const number = (value) => ({ op: "num", value: value || 0 });

/**
 * @param {Tree} tree
 * @returns {Tree[]}
 */
export function children(tree) {
  if (tree.op === "dice") return DICE_PARTS.flatMap((part) => tree[part] ?? []);
  return "args" in tree ? tree.args : [];
}

/**
 * A copy of a node with each child changed, from left to right.
 * @param {Tree} tree
 * @param {(child: Tree) => Tree} change
 * @returns {Tree}
 */
export function mapChildren(tree, change) {
  if ("args" in tree) return { ...tree, args: tree.args.map((arg) => change(arg)) };
  if (tree.op !== "dice") return tree;
  const parts = DICE_PARTS.flatMap((part) => (tree[part] ? [[part, change(tree[part])]] : []));
  return { ...tree, ...Object.fromEntries(parts) };
}

/**
 * Every node, each after its children.
 * @param {Tree} tree
 * @returns {Tree[]}
 */
export const walk = (tree) => [...children(tree).flatMap(walk), tree];

/** @param {Tree} tree */
export const variables = (tree) => new Set(walk(tree).flatMap((node) => (node.op === "var" ? node.name : [])));

/** @param {Tree} tree */
export const hasDice = (tree) => walk(tree).some((node) => node.op === "dice");

/** @param {Tree} tree */
export const explodes = (tree) => walk(tree).some((node) => node.op === "dice" && node.explode);

/**
 * @param {Scope} scope
 * @param {string} name
 * @returns {Tree}
 */
export function lookUp(scope, name) {
  if (!Object.hasOwn(scope, name)) throw new ExpressionError(`'${name}' has no value here`);
  const value = scope[name];
  return typeof value === "object" && value !== null ? value : number(Number(value));
}
