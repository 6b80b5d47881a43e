// The nine steps of making a character, as panels of the sheet's set-up sections.

import {
  atRandom,
  button,
  entryView,
  fieldsOf,
  h,
  pickName,
  rollAndLog,
  rowAt,
  rowOf,
  segments,
  signed,
  warning,
} from "rulesite/kit";
import { chanceSteps, MOONS, setToken, spreadsOf, stepWarnings, takeFortune, takeSpread } from "./creation.js";
import { traitModifier } from "./growth.js";
import { abilitiesPanel } from "./powers.js";
import { skillPicker, traitName } from "./skills.js";
import { TRAITS } from "./state.js";
import { rulesLine } from "./table.js";

/** @typedef {import("./table.js").View} View */
/** @typedef {import("../../../js/ui/dom.js").Leaf} Leaf */

/** @param {View} view */
function tokenStep(view) {
  const choose = (/** @type {string} */ token) => view.change((character) => setToken(character, token));
  const roll = () => choose(rollAndLog(view.game.formulas.fate_die, {}, "Lucky Token").total % 2 ? "Odd" : "Even");
  const options = Object.entries(MOONS).map(
    ([token, moon]) => /** @type {[string, string]} */ ([`${token}: ${moon}`, token]),
  );
  return [
    h(
      "div",
      { class: "rs-fables-line" },
      segments("Lucky Token", options, view.reader.held("token")?.id, choose),
      button("Roll", roll, { "aria-label": "Roll Lucky Token" }),
    ),
    rulesLine(view, "moons"),
  ];
}

/** @param {View} view */
function fortuneStep(view) {
  const { game, reader } = view;
  const { fortune: field, spread: spreadField } = fieldsOf(view.sheet);
  const fortune = rowOf(game, field, reader.held("fortune"));
  const [saved, spread] = [reader.held("spread"), rowOf(game, spreadField, reader.held("spread"))];
  /** @param {import("../../../js/core/game.js").Row | undefined} row */
  const take = (row) =>
    view.change((character) => {
      if (row) takeFortune(game, character, row, atRandom);
      else for (const key of ["fortune", "spread"]) delete character.values[key];
    });
  const { fortunes } = game.tables;
  const roll = () =>
    take(fortunes.roll ? rowAt(fortunes, rollAndLog(fortunes.roll, {}, "Fortune").total) : atRandom(fortunes.rows));
  const cards = (fortune ? spreadsOf(game, fortune) : []).map((row) =>
    button(
      [
        h("b", {}, row._name, row.moon && ` (${row.moon})`),
        " ",
        h("small", {}, TRAITS.map((trait) => `${traitName(view, trait)}\u00a0${row[trait]}`).join(", ")),
      ],
      () => view.change((character) => takeSpread(game, character, row)),
      { "aria-pressed": String(row === spread) },
    ),
  );
  return [
    h(
      "div",
      { class: "rs-sheet-field", "data-wide": true },
      entryView(
        game,
        "fortune",
        field,
        reader.held("fortune"),
        (pick) => take(rowOf(game, field, /** @type {any} */ (pick))),
        { "data-field": "fortune" },
      ),
      button("Roll", roll, { "aria-label": "Roll Fortune" }),
    ),
    h("div", { class: "rs-fables-spreads", role: "group", "aria-label": "Spread" }, cards),
    saved && !spread && warning(pickName(game, spreadField, saved)),
  ];
}

/** @param {View} view */
const modifiersLine = (view) =>
  h(
    "div",
    {},
    "Modifiers: ",
    TRAITS.map(
      (trait) => `${traitName(view, trait)}\u00a0${signed(traitModifier(view.game, view.character, trait))}`,
    ).join(", "),
  );

/** Steps 5 to 8 fill in what the live sheet shows later, so a finished character does not repeat them. @type {(draw: (view: View) => Leaf[]) => (view: View) => Leaf[]} */
const whileMaking = (draw) => (view) => (view.character.made ? [] : draw(view));

/** @type {Record<string, (view: View) => Leaf[]>} */
const STEPS = {
  "1-lucky-token": tokenStep,
  "2-fortune": fortuneStep,
  "3-traits": (view) => [modifiersLine(view)],
  "5-basic-skills": whileMaking((view) => [skillPicker(view)]),
  "6-abilities": whileMaking((view) => [
    ...abilitiesPanel(view),
    h("div", { class: "rs-sheet-fields" }, view.field("spirit_bought")),
    rulesLine(view, "swap"),
  ]),
  "7-inventory": whileMaking((view) => [
    view.field("weapons"),
    view.field("armor"),
    h("details", {}, h("summary", {}, "Starting kit"), view.field("gear")),
    h("div", {}, `Load: ${view.number("load")} of ${view.number("carrying_capacity")} Units.`),
  ]),
  "8-advanced-skills": whileMaking((view) => [view.field("crafts"), view.field("weapon_skills")]),
  "9-identity": () => [],
};

/**
 * What a step still lacks, and the button that leaves it to chance.
 * @param {View} view
 * @param {number} step
 */
function stepFoot(view, step) {
  const { game, character } = view;
  const lacks = stepWarnings(game, character)[step];
  const rolls = step in chanceSteps(game, character, atRandom);
  const roll = () => view.change((now) => chanceSteps(game, now, atRandom)[step](), `Rolled step ${step}.`);
  return (
    (rolls || lacks.length > 0) &&
    h(
      "div",
      { class: "rs-fables-line" },
      h("div", { class: "rs-fables-lacks" }, lacks.length > 0 && lacks.join(" ")),
      rolls && button("Roll", roll, { "aria-label": `Roll step ${step}` }),
    )
  );
}

export const stepPanels = Object.fromEntries(
  Object.entries(STEPS).map(([id, draw]) => [
    id,
    (/** @type {View} */ view) => {
      return [...draw(view), !view.character.made && stepFoot(view, Number.parseInt(id, 10))];
    },
  ]),
);
