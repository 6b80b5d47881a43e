// One entry of the roll log, as an element and as text.

import { h } from "../ui/dom.js";
import { FATE_FACES } from "./faces.js";
import { typeset } from "./text.js";
import { wordsFor } from "./words.js";

/** @typedef {import("./log.js").Entry} Entry */
/** @typedef {import("./evaluate.js").Group} Group */

/**
 * What a die shows, after anything that it showed first: `1→4`.
 * @param {Group} group
 * @param {import("./evaluate.js").Die} die
 */
function facesText({ fate }, { faces, replaced = [] }) {
  const name = (/** @type {number} */ face) => (fate && FATE_FACES[face + 1]) || String(face);
  return [...replaced.map(name), faces.map(name).join(fate ? " " : "+")].join("→");
}

/**
 * Whether a die has just one number to show, which fits inside its outline.
 * @param {Group} group
 * @param {import("./evaluate.js").Die} die
 */
const isPlain = (group, die) => !group.fate && !group.counted && /^\d\d?$/.test(facesText(group, die));

/**
 * Each die rolled. A dropped one is struck out, and one that counts as a success is ticked.
 * @param {Group[]} groups
 */
export const diceView = (groups) =>
  groups.map((group) =>
    group.rolls.map((die) =>
      h(
        die.kept ? "span" : "s",
        {
          class: "rs-die",
          title: group.fate ? "dF" : `d${group.sides}`,
          "data-sides": isPlain(group, die) && group.sides,
        },
        facesText(group, die),
        die.kept ? group.counted && die.value > 0 && "✓" : h("span", { class: "rs-sr" }, " dropped"),
        h("span", { class: "rs-sr" }, ", "),
      ),
    ),
  );

/**
 * `Mira: Damage (Dagger)`
 * @param {Entry} entry
 */
const titleOf = ({ who, label, using }) =>
  [who, [label, using && `(${using})`].filter(Boolean).join(" ")].filter(Boolean).join(": ");

/** @param {Entry} entry */
export function entryView(entry) {
  const { total, outcome, expression = "", detail, dice = [] } = entry;
  const [title, rolled] = [titleOf(entry), wordsFor(expression)];
  return h(
    "div",
    { class: "rs-entry", "data-total": total ?? "" },
    h("strong", { class: "rs-entry-total" }, total === null ? "–" : typeset(total)),
    " ",
    h(
      "div",
      { class: "rs-entry-name" },
      outcome && [h("b", {}, outcome), title && " · "],
      title || (!outcome && rolled),
    ),
    " ",
    h(
      "div",
      { class: "rs-entry-dice" },
      diceView(dice),
      [(title || outcome) && rolled, detail].filter(Boolean).join(" "),
    ),
  );
}

/**
 * `Check: 2d20kh1 + 2 [17, (4)] = 19, Success`
 * @param {Entry} entry
 */
export function entryText(entry) {
  const { total, outcome, expression = "", detail, dice = [] } = entry;
  const faces = dice.flatMap((group) =>
    group.rolls.map((die) => (die.kept ? facesText(group, die) : `(${facesText(group, die)})`)),
  );
  const rolled = [wordsFor(expression), faces.length && `[${faces.join(", ")}]`].filter(Boolean).join(" ");
  const sum = [rolled, total === null ? "" : typeset(total)].filter(Boolean).join(" = ");
  const result = [[sum, detail].filter(Boolean).join(" "), outcome].filter(Boolean).join(", ");
  return [titleOf(entry), result].filter(Boolean).join(": ");
}

/**
 * What a screen reader says: the result, without each die.
 * @param {Entry} entry
 */
export const entrySpeech = (entry) => entryText({ ...entry, dice: [] });
