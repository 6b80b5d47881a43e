// The top of the live sheet: the things that happen to a character, each in a tap or two.

import { button, h, plural, row, warning } from "rulesite/kit";
import { fields, line } from "../layout.js";
import { actionOf, QUESTIONS } from "../report.js";
import { conditionsOf, foodOf, formula, stateOf } from "../rules/index.js";
import { edgeView, play } from "./playing.js";

/** @import {Child, Field, View} from "rulesite/kit" */

/** @type {(label: string, on?: boolean) => Field} */
const question = (label, on = false) => ({ type: "switch", label, default: on ? "yes" : "no" });

/** Ask for an action's particulars, and play it. @type {(view: View, name: string, type: string, asked: Record<string, Field>, ...note: Child[]) => Promise<void>} */
async function askAndPlay(view, name, type, asked, ...note) {
  const answers = await view.ask(name, asked, note);
  if (answers) play(view, name, actionOf(type, answers));
}

/** @param {View} view */
function takeDamage(view) {
  const armor = view.number("protection");
  const note = armor > 0 ? `Your armor takes off ${armor}.` : "You have no armor on.";
  askAndPlay(view, "Take damage", "hurt", QUESTIONS.hurt, note);
}

/** @param {View} view */
function heal(view) {
  const cost = formula(view.game, view.character, "healing_stamina_cost");
  const note = view.number("stamina") > 0 ? `It costs ${cost} Stamina.` : warning("No Stamina is left.");
  askAndPlay(view, "Heal", "heal", QUESTIONS.heal, note, view.tool.rules("heal"));
}

/** @param {View} view */
function rest(view) {
  const { days } = foodOf(view.game, view.character);
  const asked = {
    slept: question("Slept", true),
    ate: question(`Ate a filling meal (days of food: ${days})`, days > 0),
    armored: question("Kept armor on"),
    care: question("Had medical care"),
  };
  askAndPlay(view, "Rest", "rest", asked, view.tool.rules("rest"));
}

/** @type {(view: View, name: string, type: string, look?: {primary: boolean}) => HTMLElement} */
const deed = (view, name, type, look) => button(name, () => play(view, name, { type }), look);

/** @param {View} view */
export function nowPanel(view) {
  const { game, character } = view;
  const states = conditionsOf(game, character).map(({ name }) => h("span", { class: "rs-badge" }, name));
  return [
    h(
      "div",
      { class: "rs-fables-actions" },
      button("Take damage", () => takeDamage(view), { primary: true }),
      deed(view, "Dodge", "dodge"),
      button("Heal", () => heal(view)),
      button("Test Fate", () => play(view, "Test Fate", { type: "fate" }, { again: true }), { repeat: true }),
      button("Spend Spirit", () =>
        askAndPlay(view, "Spend Spirit", "spirit", QUESTIONS.spirit, view.tool.rules("spirit_uses")),
      ),
      button("Rest", () => rest(view)),
    ),
    line(edgeView(view), deed(view, "New session", "session")),
    !character.values.token && warning("No Lucky Token is chosen in Set-up, so Tests count it as even."),
    states.length > 0 && row(states),
  ];
}

/** @param {View} view */
export function dyingPanel(view) {
  const { game, character } = view;
  /** @type {(id: string, unit: string) => string} */
  const time = (id, unit) => plural(formula(game, character, id), unit);
  /** @type {(text: string, rule: string) => HTMLElement} */
  const banner = (text, rule) => h("div", { class: "rs-warning", "data-field": "state" }, text, view.tool.rules(rule));
  /** A count that settled the matter stays in view, so that a slip can be put right. @param {string} key */
  const counted = (key) => (view.number(key) > 0 ? [key] : []);
  const revive = async () =>
    (await view.tool.confirm("Revive", "Have allies mended the body, or found another way?", "Revive")) &&
    play(view, "Revive", { type: "revive" });
  return {
    awake: () => null,
    subdued: () => [
      banner("Subdued. Make a death Test in place of each Action, unless an ally heals you.", "tests"),
      fields(view, "death_passes", "death_fails"),
      deed(view, "Death Test", "deathTest", { primary: true }),
    ],
    stable: () => [
      banner(`Stable. You wake after ${time("stable_hours", "hour")}.`, "stable"),
      fields(view, ...counted("death_passes")),
      deed(view, "Wake up", "wake", { primary: true }),
    ],
    dead: () => [
      banner(
        `Dead. Your spirit lingers for up to ${time("ethereal_weeks", "week")}, and Mundane damage cannot hurt it.`,
        "dead",
      ),
      fields(view, "spirit_damage", ...counted("death_fails")),
      button("Revive…", revive),
    ],
  }[stateOf(game, character)]();
}
