// Numbers as players type and read them.

import { MAX_NUMBER } from "../dice/limits.js";

const LARGEST_DENOMINATOR = 10;

/**
 * Reads `-2`, `+3`, `1,000`, `0.5`, `0,5`, `1/3`, `1 1/3` and `1⅓`.
 * @param {string} text
 * @returns {number | undefined}
 */
export function readNumber(text) {
  const plain = text
    .replace(/[¼-¾⅐-⅞]/, " $&")
    .normalize("NFKC")
    .replace(/[−–]/, "-")
    .replace("⁄", "/")
    .trim()
    .replace(/^([+-]?[1-9]\d{0,2})((?:,\d{3})+)(?!\d)/, (_, first, rest) => first + rest.replaceAll(",", ""))
    .replace(",", ".");
  const match = /^([+-]?)\s*(?:(\d+\.?\d*|\.\d+)|(?:(\d+)\s+)?(\d+)\s*\/\s*(\d+))$/.exec(plain);
  if (!match) return undefined;
  const [, sign, decimal, whole = 0, above, below] = match;
  const value = (decimal ? Number(decimal) : Number(whole) + Number(above) / Number(below)) * (sign === "-" ? -1 : 1);
  return Math.abs(value) <= MAX_NUMBER ? value + 0 : undefined;
}

/**
 * A whole number as it is, a simple fraction as `1 1/3`, and anything else to two places.
 * @param {number} value
 */
export function numberText(value) {
  const size = Math.abs(value);
  const sizes = Array.from({ length: LARGEST_DENOMINATOR }, (_, index) => index + 1);
  const below = sizes.find((n) => Math.abs(size * n - Math.round(size * n)) < 1e-6);
  if (!below || below === 1 || below % 5 === 0) return String(Number(value.toFixed(2)));
  const whole = Math.floor(size);
  const units = whole ? `${whole} ` : "";
  return `${value < 0 ? "-" : ""}${units}${Math.round((size - whole) * below)}/${below}`;
}

/** @param {number} value */
export const signed = (value) => `${value < 0 ? "−" : "+"}${numberText(Math.abs(value))}`;
