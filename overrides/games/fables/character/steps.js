// The nine steps of making a character, as panels of the sheet's set-up sections.

import { button, field, findRow, fold, h, sheetOf, signed, warning } from "rulesite/kit";
import { fields, line, optionsOf } from "../layout.js";
import { formula, TRAITS } from "../rules/index.js";
import * as creation from "./creation.js";
import { setSkillRank, skillRank, skillsOf, traitModifier, traitName } from "./growth.js";
import { abilitiesPanel } from "./powers.js";

/** @import {Child, Row, View} from "rulesite/kit" */

/** @param {View} view */
function tokenStep(view) {
  const label = "Lucky Token";
  /** @type {[string, string][]} */
  const options = Object.entries(creation.MOONS).map(([token, moon]) => [token, `${token}: ${moon}`]);
  const roll = () => view.act(`Roll ${label}`, (character, dice) => creation.rollToken(view.game, character, dice));
  return [
    line(
      field({ type: "segments", label, shown: false, options }, view.reader.held("token")?.id, (token) =>
        view.act(label, (character) => creation.setToken(character, token)),
      ),
      button("Roll", roll, { "aria-label": `Roll ${label}` }),
    ),
    view.tool.rules("moons"),
  ];
}

/** @param {View} view */
function fortuneStep(view) {
  const { game, reader } = view;
  const [{ fortunes }, sheet] = [game.tables, sheetOf(game)];
  const [fortune, spread] = ["fortune", "spread"].map((key) => sheet.picked(key, reader.held(key)).row);
  const take = (/** @type {string} */ id) =>
    view.act("Fortune", (character) => {
      const found = findRow(fortunes, id);
      if (found) creation.takeFortune(game, character, found);
      else for (const key of ["fortune", "spread"]) delete character.values[key];
    });
  const roll = () => view.act("Roll Fortune", (character, dice) => void creation.rollFortune(game, character, dice));
  const gone = !fortune && reader.held("fortune");
  const options = optionsOf(fortunes.rows, gone ? sheet.picked("fortune", gone).name : "None");
  const cards = (fortune ? creation.spreadsOf(game, fortune) : []).map((each) =>
    button(
      [
        h("b", {}, each._name, each.moon && ` (${each.moon})`),
        " ",
        h("small", {}, TRAITS.map((trait) => `${traitName(game, trait)}\u00a0${each[trait]}`).join(", ")),
      ],
      () => view.act(each._name, (character) => creation.takeSpread(game, character, each)),
      { pressed: each === spread },
    ),
  );
  const attributes = { "data-field": "fortune" };
  return [
    line(
      field({ type: "choice", label: "Fortune", shown: false, options, attributes }, fortune?._id ?? "", take),
      button("Roll", roll, { "aria-label": "Roll Fortune" }),
    ),
    h("div", { class: "rs-fables-spreads", role: "group", "aria-label": "Spread" }, cards),
    reader.held("spread") && !spread && warning(sheet.picked("spread", reader.held("spread")).name),
  ];
}

/** For a new character, a Basic Skill is picked or not. @param {View} view */
function skillPicker(view) {
  const { game, character } = view;
  const rank = formula(game, character, "starting_skill_rank");
  /** @param {Row} skill */
  function toggle(skill) {
    const flip = () => view.act(skill._name, (now) => setSkillRank(now, skill, skillRank(now, skill) ? 0 : rank));
    return button(skill._name, flip, { pressed: skillRank(character, skill) > 0 });
  }
  const grid = TRAITS.map((trait) =>
    h("div", {}, h("span", { class: "rs-muted" }, traitName(game, trait)), skillsOf(game, trait).map(toggle)),
  );
  return h("div", { class: "rs-fables-checks" }, grid);
}

/** Steps 5 to 8 fill in what the live sheet shows later, so a finished character does not repeat them. @type {(draw: (view: View) => Child) => (view: View) => Child} */
const whileMaking = (draw) => (view) => !view.character.made && draw(view);

/** By section id, which starts with the step's number. @type {Record<string, (view: View) => Child>} */
const STEPS = {
  "1-lucky-token": tokenStep,
  "2-fortune": fortuneStep,
  "3-traits": ({ game, character }) => {
    const modifiers = TRAITS.map(
      (trait) => `${traitName(game, trait)}\u00a0${signed(traitModifier(game, character, trait))}`,
    );
    return h("div", {}, `Modifiers: ${modifiers.join(", ")}`);
  },
  "5-basic-skills": whileMaking(skillPicker),
  "6-abilities": whileMaking((view) => [abilitiesPanel(view), fields(view, "spirit_bought"), view.tool.rules("swap")]),
  "7-inventory": whileMaking((view) => [
    view.field("weapons"),
    view.field("armor"),
    fold("Starting kit", view.field("gear")),
    h("div", {}, `Load: ${view.number("load")} of ${view.number("carrying_capacity")} Units.`),
  ]),
  "8-advanced-skills": whileMaking((view) => [view.field("crafts"), view.field("weapon_skills")]),
  "9-identity": () => false,
};

/** What a step still lacks, and the button that leaves it to chance. @type {(view: View, step: number) => Child} */
function stepFoot(view, step) {
  const { game, character } = view;
  const [lacks, name] = [creation.stepWarnings(game, character)[step].join(" "), `Roll step ${step}`];
  const rolls = step in creation.CHANCE_STEPS;
  const roll = () =>
    view.act(name, (now, dice) => {
      creation.CHANCE_STEPS[step](game, now, dice);
      return `Step ${step} is filled in by chance. Undo puts back what it held.`;
    });
  return (
    (rolls || lacks) &&
    line(h("div", { class: "rs-fables-lacks" }, lacks), rolls && button("Roll", roll, { "aria-label": name }))
  );
}

export const stepPanels = Object.fromEntries(
  Object.entries(STEPS).map(([id, draw]) => [
    id,
    (/** @type {View} */ view) => [draw(view), !view.character.made && stepFoot(view, Number.parseInt(id, 10))],
  ]),
);
