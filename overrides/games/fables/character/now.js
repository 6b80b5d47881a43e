// The things that happen to a character, each in a tap or two: the top of their sheet, and of their row in a fight.

import { button, h, plural, row, warning } from "rulesite/kit";
import { fields, line } from "../layout.js";
import { conditionsOf, foodOf, formula, marksOf, stateOf } from "../rules/index.js";
import { edgeView, isInFight, play, playButton } from "./playing.js";

/** @import {Child, Field, View} from "rulesite/kit" */

/** @type {(label: string, on?: boolean) => Field} */
const question = (label, on = false) => ({ type: "switch", label, default: on ? "yes" : "no" });

/** Ask for an action's particulars, and play it. @type {(view: View, name: string, type: string, asked: Record<string, Field>, ...note: Child[]) => Promise<void>} */
async function askAndPlay(view, name, type, asked, ...note) {
  const answers = await view.ask(name, asked, note);
  if (answers) play(view, name, { ...answers, type, damageType: answers.damageType?.id, use: answers.use?.id });
}

/** @param {View} view */
function takeDamage(view) {
  const armor = view.number("protection");
  const note = armor > 0 ? `Armor takes off ${armor}.` : "No armor is on.";
  /** @type {Record<string, Field>} */
  const asked = {
    damage: { type: "number", label: "Damage rolled", whole: true },
    damageType: { type: "choice", label: "Its type, if known", table: "damage-types" },
    ignoreArmor: question("It ignores armor"),
  };
  askAndPlay(view, "Take damage", "hurt", asked, note);
}

/** @param {View} view */
function heal(view) {
  const cost = formula(view.game, view.character, "healing_stamina_cost");
  const note = view.number("stamina") > 0 ? `It costs ${cost} Stamina.` : warning("No Stamina is left.");
  askAndPlay(
    view,
    "Heal",
    "heal",
    { amount: { type: "number", label: "Fatigue removed", whole: true } },
    note,
    view.tool.rules("heal"),
  );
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

/** @param {View} view */
function spendSpirit(view) {
  /** @type {Field} */
  const use = { type: "choice", label: "What for, if it is a listed use", table: "spirit-uses" };
  askAndPlay(view, "Spend Spirit", "spirit", { use }, view.tool.rules("spirit_uses"));
}

/** An enemy has no Spirit, and does not rest. @type {(view: View, enemy?: boolean, ...more: Child[]) => HTMLElement} */
export const happenings = (view, enemy, ...more) =>
  h(
    "div",
    { class: "rs-fables-actions" },
    button("Take damage", () => takeDamage(view), { primary: true }),
    playButton(view, "Dodge", "dodge"),
    button("Heal", () => heal(view)),
    button("Test Fate", () => play(view, "Test Fate", { type: "fate" }, { again: true }), { repeat: true }),
    !enemy && [button("Spend Spirit", () => spendSpirit(view)), button("Rest", () => rest(view))],
    more,
  );

/** @param {View} view */
export function nowPanel(view) {
  const { game, character } = view;
  const fighting = isInFight(view) || "fighting" in marksOf(character);
  const states = [...(fighting ? ["In a fight"] : []), ...conditionsOf(game, character).map(({ name }) => name)];
  return [
    happenings(view),
    line(edgeView(view), playButton(view, "New session", "session")),
    !character.values.token && warning("No Lucky Token is chosen in Set-up, so Tests count it as even."),
    states.length > 0 && row(states.map((name) => h("span", { class: "rs-badge" }, name))),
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
      playButton(view, "Death Test", "deathTest", { primary: true }),
    ],
    stable: () => [
      banner(`Stable. You wake after ${time("stable_hours", "hour")}.`, "stable"),
      fields(view, ...counted("death_passes")),
      playButton(view, "Wake up", "wake", { primary: true }),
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
