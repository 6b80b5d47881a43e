// One entry of the roll log, as an element and as text.

import { h } from "../ui/dom.js";
import { typeset } from "./text.js";

/** @typedef {import("./log.js").Entry} Entry */
/** @typedef {import("./evaluate.js").Group} Group */

/**
 * Each die rolled. A dropped one is struck out, and one that counts as a success is ticked.
 * @param {Group[]} groups
 */
export const diceView = (groups) =>
  groups.map((group) =>
    group.rolls.map((die) =>
      h(
        die.kept ? "span" : "s",
        { class: "rs-die", title: `d${group.sides}` },
        die.faces.join("+"),
        die.kept ? group.counted && die.value > 0 && "✓" : h("span", { class: "rs-sr" }, " dropped"),
        h("span", { class: "rs-sr" }, ", "),
      ),
    ),
  );

/** @param {Entry} entry */
export function entryView({ label, total, outcome, expression, detail, dice = [] }) {
  const rolled = typeset(expression ?? "");
  return h(
    "div",
    { class: "rs-entry", "data-total": total ?? "" },
    h("strong", { class: "rs-entry-total" }, total === null ? "–" : typeset(total)),
    " ",
    h(
      "div",
      { class: "rs-entry-name" },
      outcome && [h("b", {}, outcome), label && " · "],
      label || (!outcome && rolled),
    ),
    " ",
    h(
      "div",
      { class: "rs-entry-dice" },
      diceView(dice),
      [(label || outcome) && rolled, detail].filter(Boolean).join(" "),
    ),
  );
}

/**
 * `Check: 2d20kh1 + 2 [17, (4)] = 19, Success`
 * @param {Entry} entry
 */
export function entryText({ label, total, outcome, expression, detail, dice = [] }) {
  const faces = dice.flatMap(({ rolls }) =>
    rolls.map((die) => (die.kept ? die.faces.join("+") : `(${die.faces.join("+")})`)),
  );
  const rolled = [typeset(expression ?? ""), faces.length && `[${faces.join(", ")}]`].filter(Boolean).join(" ");
  const sum = [rolled, total === null ? "" : typeset(total)].filter(Boolean).join(" = ");
  const result = [[sum, detail].filter(Boolean).join(" "), outcome].filter(Boolean).join(", ");
  return label ? `${label}: ${result}` : result;
}

/**
 * What a screen reader says: the result, without each die.
 * @param {Entry} entry
 */
export const entrySpeech = (entry) => entryText({ ...entry, dice: [] });
