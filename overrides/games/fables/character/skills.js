// Traits and Skills on the sheet: rolling them, and spending points on them.

import { button, fieldsOf, h, itemsOf, labelOf, paperLine, signed, stepper, warning, withItem } from "rulesite/kit";
import {
  gainAchievement,
  pointsLeft,
  raiseTrait,
  setSkillRank,
  skillRank,
  skillsOf,
  skillsOverCap,
  traitModifier,
} from "./growth.js";
import { outcome } from "./rules.js";
import { formula, TRAITS } from "./state.js";
import { check, edgeView, play, rulesLine } from "./table.js";

/** @typedef {import("./table.js").View} View */
/** @typedef {import("../../../js/core/game.js").Row} Row */

/** @type {(view: View, trait: string) => string} */
export const traitName = (view, trait) => labelOf(trait, fieldsOf(view.sheet)[trait]);

/** The names of the Traits that are above the cap. @param {View} view */
export function traitsOverCap(view) {
  const cap = formula(view.game, view.character, "trait_cap");
  return TRAITS.filter((trait) => view.number(trait) > cap).map((trait) => traitName(view, trait));
}

/** @type {(view: View, name: string, bonus: number, kind?: string) => HTMLElement} */
function checkButton(view, name, bonus, kind) {
  const roll = () =>
    play(view, (character) => {
      check(view, character, name, bonus);
      return outcome([]);
    });
  return button([h("span", {}, name), " ", h("b", {}, signed(bonus))], roll, { "data-kind": kind });
}

/** @param {View} view */
export function checksPanel(view) {
  const { game, character } = view;
  const grid = TRAITS.map((trait) => {
    const modifier = traitModifier(game, character, trait);
    const skills = skillsOf(game, trait).map((skill) =>
      checkButton(view, skill._name, modifier + skillRank(character, skill)),
    );
    return h("div", {}, checkButton(view, traitName(view, trait), modifier, "trait"), skills);
  });
  const crafts = itemsOf(character, "crafts").map((item) =>
    checkButton(view, item.name, withItem(game, view.reader, fieldsOf(view.sheet).crafts, item).number("item.rank")),
  );
  return [
    edgeView(view),
    h("div", { class: "rs-fables-checks" }, grid),
    h("div", { class: "rs-fables-line" }, h("div", { class: "rs-row" }, crafts), rulesLine(view, "check")),
  ];
}

/** @param {View} view */
export const checksOnPaper = (view) =>
  TRAITS.map((trait) => {
    const modifier = traitModifier(view.game, view.character, trait);
    /** @type {(skill: Row) => string} */
    const filled = (skill) =>
      `rank ${skillRank(view.character, skill)}, roll ${signed(modifier + skillRank(view.character, skill))}`;
    return [
      paperLine(`${traitName(view, trait)} Modifier`, view.blank ? "" : signed(modifier)),
      ...skillsOf(view.game, trait).map((skill) => paperLine(`· ${skill._name}`, view.blank ? "" : filled(skill))),
    ];
  });

/** For a new character, a Basic Skill is picked or not. @param {View} view */
export function skillPicker(view) {
  const { game, character } = view;
  const rank = formula(game, character, "starting_skill_rank");
  /** @type {(skill: Row) => HTMLElement} */
  const toggle = (skill) =>
    button(skill._name, () => view.change((c) => setSkillRank(c, skill, skillRank(c, skill) ? 0 : rank)), {
      "aria-pressed": String(skillRank(character, skill) > 0),
    });
  const grid = TRAITS.map((trait) =>
    h("div", {}, h("span", { class: "rs-muted" }, traitName(view, trait)), skillsOf(game, trait).map(toggle)),
  );
  return h("div", { class: "rs-fables-checks" }, grid);
}

/** @type {(name: string, value: number, move: (step: number) => void) => HTMLElement} */
const rankRow = (name, value, move) =>
  h(
    "div",
    { class: "rs-fables-line", "data-key": name },
    h("span", {}, name),
    stepper(name, h("output", { "aria-live": "off" }, value), move),
  );

/** @param {View} view */
async function askAchievement(view) {
  const { game, character } = view;
  const next = view.number("achievement") + 1;
  const points = pointsLeft(game, character, next).trait;
  const fields = (points > 0 ? TRAITS : []).map((trait) => [
    trait,
    { type: "number", label: `Points on ${traitName(view, trait)} (now ${view.number(trait)})` },
  ]);
  const note = [
    points > 0 && `Trait Points to spend: ${points}. Spend on Grit now, since it fixes the Max Fatigue that you gain. `,
    rulesLine(view, "gain"),
  ];
  const raises = await view.ask(`Achievement ${next}`, Object.fromEntries(fields), note);
  if (!raises) return;
  play(view, (c) => {
    for (const trait of TRAITS) raiseTrait(game, c, trait, Math.round(raises[trait] ?? 0));
    return gainAchievement(game, c);
  });
}

/** @param {View} view */
export function growthPanel(view) {
  const { game, character } = view;
  const left = pointsLeft(game, character);
  const points = Object.entries({ Trait: left.trait, Skill: left.skill, Ability: left.ability });
  const over = [...traitsOverCap(view), ...skillsOverCap(game, character)];
  const ranks = TRAITS.map((trait) =>
    h(
      "div",
      { class: "rs-fables-ranks" },
      rankRow(traitName(view, trait), view.number(trait), (step) =>
        view.change((c) => raiseTrait(game, c, trait, step)),
      ),
      skillsOf(game, trait).map((skill) =>
        rankRow(skill._name, skillRank(character, skill), (step) =>
          view.change((c) => setSkillRank(c, skill, skillRank(c, skill) + step)),
        ),
      ),
    ),
  );
  const tally = h(
    "div",
    {},
    "Points to spend: ",
    points.map(([kind, count], index) => [
      index > 0 && " · ",
      `${kind} `,
      h("b", { "data-field": `${kind.toLowerCase()}_points` }, count),
    ]),
  );
  return [
    h(
      "div",
      { class: "rs-fables-line" },
      view.field("achievement"),
      button("Gain an achievement", () => askAchievement(view)),
    ),
    tally,
    points.some(([, count]) => count < 0) && warning("More points are spent than you have earned. Ask the Guide."),
    over.length > 0 && warning(`Above the cap: ${over.join(", ")}. `, rulesLine(view, "cap")),
    h(
      "details",
      {},
      h("summary", {}, "Spend points"),
      h("div", { class: "rs-stack" }, ranks, ["spirit_bought", "crafts", "weapon_skills", "gains"].map(view.field)),
    ),
  ];
}
