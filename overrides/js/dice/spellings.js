// The ways in which one expression may be typed: signs and capitals, and a game's own spellings.

/** @typedef {Record<string, string>} Notation Spellings that are particular to a game, and the dice that each means. */

/** @param {string} text */
export const plain = (text) =>
  text
    .replace(/[A-ZК]/g, (letter) => letter.toLowerCase())
    .replace(/[−–—‐‑]/g, "-")
    .replaceAll("×", "*")
    .replaceAll("÷", "/");

/**
 * A pattern for each spelling, longest first, that ignores spaces and capitals.
 * @param {Notation} notation
 */
export const patternsOf = (notation) =>
  Object.entries(notation)
    .map(([spelling, meaning]) => ({ signs: [...plain(spelling).replace(/\s/g, "")], meaning }))
    .sort((a, b) => b.signs.length - a.signs.length)
    .map(({ signs, meaning }) => {
      const source = signs.map((sign) => sign.replace(/[\\^$.*+?()[\]{}|]/, "\\$&")).join("\\s*");
      return { pattern: new RegExp(`${source}(?![a-wyz0-9_%]|x[a-z_])`, "y"), meaning };
    });
