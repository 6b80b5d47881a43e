// Growth on the sheet: advancing, spending saved points, and downtime training.

import { button, fold, h, row, stepper, warning } from "rulesite/kit";
import { line } from "../layout.js";
import { achievementOf, isCounting } from "../party/experience.js";
import { formula, numbers } from "../rules/index.js";
import * as growth from "./growth.js";
import { coursesOf, finishTraining, startTraining, trainingOf, trainingText } from "./training.js";

/** @import {Character, Form, Game, SheetForm, View} from "rulesite/kit" */
/** @import {Plan, Rank} from "./growth.js" */

/** @type {(game: Game, character: Character) => HTMLElement} */
const pointsView = (game, character) =>
  h(
    "div",
    { class: "rs-fables-points" },
    "Points to spend: ",
    Object.entries(growth.pointsLeft(game, character)).map(([kind, count], index) => [
      index > 0 && " · ",
      `${kind[0].toUpperCase()}${kind.slice(1)} `,
      h("b", { "data-field": `${kind}_points` }, count),
    ]),
  );

/** @type {(name: string, value: number, move: (step: number) => unknown, atMin?: boolean) => HTMLElement} */
const rankLine = (name, value, move, atMin) => line(h("span", {}, name), stepper(name, value, move, { atMin }));

/** @type {(groups: Rank[][], draw: (rank: Rank) => HTMLElement) => HTMLElement[]} */
const ranksView = (groups, draw) => groups.map((ranks) => h("div", { class: "rs-fables-ranks" }, ranks.map(draw)));

/**
 * The dialog whose draft is a plan from `newPlan`. Nothing changes until it is confirmed.
 * @type {(view: View, form: Form) => SheetForm} The view's tool has the slot `party`.
 */
export function advanceDialog({ game, character, number, tool: { world } }, form) {
  /** @type {Plan} */
  const plan = form.draft;
  const [title, after] = [`Achievement ${plan.to}`, growth.planned(game, character, plan)];
  if (plan.to !== number("achievement") + 1)
    return {
      title,
      ok: false,
      body: `This character is now at achievement ${number("achievement")}, so there is nothing to add.`,
    };
  /** @param {Rank} rank */
  function buy({ part, id, name, rank }) {
    const move = (/** @type {number} */ step) =>
      form.edit((draft) => (draft[part][id] = (draft[part][id] ?? 0) + step));
    return rankLine(name, rank, move, !plan[part][id]);
  }
  const buySpirit = (/** @type {number} */ step) => form.edit((draft) => (draft.spirit += step));
  // If the party is not counted here, the Guide may be counting it on another phone.
  const party = isCounting(world.party) ? achievementOf(game, world.party) : undefined;
  const [grown, warnings] = [numbers(game, after), growth.planWarnings(game, character, plan, party)];
  const spirit = formula(game, character, "spirit_per_ability");
  return {
    title,
    body: [
      h("div", {}, "Raise Grit now, since it fixes the Max Fatigue that you gain. Other points can wait."),
      ranksView(growth.ranksOf(game, after), buy),
      rankLine("Max Spirit", grown("spirit.max"), buySpirit, !plan.spirit),
      h(
        "small",
        {},
        `An Ability Point buys ${spirit} Spirit. New Abilities, Upgrades, Crafts and Weapon Skills are bought on the sheet.`,
      ),
      h(
        "div",
        { class: "rs-fables-tally", role: "status" },
        h("div", {}, `Max Fatigue ${number("fatigue.max")} → `, h("b", {}, grown("fatigue.max"))),
        pointsView(game, after),
        warnings.length > 0 && warning(warnings.join(" ")),
      ),
    ],
    ok: warnings.length > 0 ? "Advance anyway" : "Advance",
    save: (stored) => growth.advance(game, stored, plan),
  };
}

/** @param {View} view */
export function trainingPanel(view) {
  const { game, character } = view;
  const training = trainingOf(character);
  const start = coursesOf(game, character).map(({ id, name }) =>
    button(`Train ${name}`, () =>
      view.act(`Train ${name}`, (now, dice) =>
        startTraining(game, now, id, (tree, label) => dice.roll(tree, label).total),
      ),
    ),
  );
  if (!training) return start.length > 0 ? row(start) : h("div", {}, "No Craft or carried weapon is left to train.");
  const giveUp = () => view.act("Give up training", ({ extra }) => delete extra.training && "Training is given up.");
  return [
    h("div", {}, trainingText(training)),
    row(
      button("Finish training", () => view.act("Finish training", (now) => finishTraining(game, now)), {
        primary: true,
      }),
      button("Give up", giveUp),
    ),
  ];
}

/** @param {View} view */
export function growthPanel(view) {
  const { game, character } = view;
  const warnings = growth.growthWarnings(game, character);
  // The Crafts have their own field.
  const ranks = ranksView(growth.ranksOf(game, character).slice(0, -1), ({ part, id, name, rank }) =>
    rankLine(name, rank, (step) => view.act(name, (now) => growth.raise(game, now, part, id, step)), rank <= 0),
  );
  return [
    line(
      view.field("achievement"),
      button("Gain an achievement", () => view.open("advance", growth.newPlan(game, character))),
    ),
    pointsView(game, character),
    warnings.length > 0 && warning(warnings.join(" "), view.tool.rules("cap")),
    fold("Spend points", ranks, ["spirit_bought", "crafts", "weapon_skills", "gains"].map(view.field)),
    trainingOf(character) ? trainingPanel(view) : fold("Downtime training", trainingPanel(view)),
  ];
}
