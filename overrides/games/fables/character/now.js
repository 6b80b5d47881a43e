// The top of the live sheet: the things that happen to a character, each in a tap or two.

import { button, h, plural, primaryButton, warning } from "rulesite/kit";
import { abilityName, tollsDue } from "../abilities/rules.js";
import {
  deathTest,
  dodge,
  foodOf,
  heal,
  outcome,
  reset,
  rest,
  revive,
  spendSpirit,
  takeDamage,
  wake,
} from "./rules.js";
import { formula, hasCondition, setCondition, stateOf } from "./state.js";
import { conditionsOf, edgeView, play, readings, rulesLine, testFate } from "./table.js";

/** @typedef {import("./table.js").View} View */
/** @typedef {import("./state.js").Character} Character */
/** @typedef {import("./state.js").Outcome} Outcome */

/** @type {(label: string, on?: boolean) => import("../../../js/widgets/sheet/values.js").Field} */
const question = (label, on = false) => ({ type: "switch", label, default: on ? "yes" : "no" });

/** @param {View} view */
async function askDamage(view) {
  const armor = view.number("protection");
  const fields = {
    damage: { type: "number", label: "Damage rolled" },
    ...(armor > 0 && { ignoreArmor: question("It ignores armor") }),
  };
  const note = [armor > 0 ? `Your armor takes off ${armor}. ` : "You have no armor on. ", rulesLine(view, "damage")];
  const hit = await view.ask("Take damage", fields, note);
  if (hit) play(view, (c) => takeDamage(view.game, c, { ...hit, damage: Math.round(hit.damage ?? 0) }, readings(view)));
}

/** @param {View} view */
async function askHealing(view) {
  const barred = view.number("stamina") <= 0;
  const fields = {
    amount: { type: "number", label: "Fatigue removed" },
    ...(barred && { allowed: question("The Guide allows it") }),
  };
  const cost = formula(view.game, view.character, "healing_stamina_cost");
  const note = barred
    ? [warning("No Stamina is left, so only rest removes Fatigue."), rulesLine(view, "barred")]
    : [`It costs ${cost} Stamina. `, rulesLine(view, "heal")];
  const healing = await view.ask("Heal", fields, note);
  if (healing) play(view, (c) => heal(view.game, c, { ...healing, amount: Math.round(healing.amount ?? 0) }));
}

/** Whether a Toll is paid depends on the story, so the sheet only reminds. @type {(view: View, character: Character, event: "rest" | "session", before: Outcome) => Outcome} */
function withTolls({ game }, character, event, before) {
  const due = tollsDue(game, character, event).map((ability) => abilityName(game, ability));
  return due.length > 0
    ? outcome([before.text, `You may now pay the Toll of ${due.join(" and ")}.`], ...before.rules)
    : before;
}

/** @param {View} view */
async function askRest(view) {
  const { days } = foodOf(view.game, view.character);
  const fields = {
    slept: question("Slept", true),
    ate: question(`Ate a filling meal (days of food: ${days})`, days > 0),
    armored: question("Kept armor on"),
    care: question("Had medical care"),
  };
  const night = /** @type {Parameters<typeof rest>[2] | undefined} */ (
    await view.ask("Rest", fields, rulesLine(view, "rest"))
  );
  if (!night) return;
  play(view, (c) => {
    const rested = rest(view.game, c, night, readings(view), () => testFate(view, c, "Rest"));
    return night.slept ? withTolls(view, c, "rest", rested) : rested;
  });
}

/** @param {View} view */
export function nowPanel(view) {
  const { game, character } = view;
  const conditions = conditionsOf(game, character);
  const newSession = (/** @type {Character} */ c) => {
    reset(game, c, "session");
    return withTolls(view, c, "session", outcome(["A new session: Spirit is back."], "spirit"));
  };
  const fate = (/** @type {Character} */ c) => {
    testFate(view, c, "Test of Fate");
    return outcome([]);
  };
  return [
    h(
      "div",
      { class: "rs-fables-actions" },
      primaryButton("Take damage", () => askDamage(view)),
      button("Dodge", () => play(view, (c) => dodge(game, c, testFate(view, c, "Dodge")))),
      button("Heal", () => askHealing(view)),
      button("Test Fate", () => play(view, fate)),
      button("Spend Spirit", () => play(view, (c) => spendSpirit(game, c, testFate(view, c, "Spirit")))),
      button("Rest", () => askRest(view)),
    ),
    h(
      "div",
      { class: "rs-fables-line" },
      edgeView(view),
      button("New session", () => play(view, newSession)),
    ),
    !character.values.token && warning("No Lucky Token is chosen in Set-up, so Tests count it as even."),
    conditions.length > 0 &&
      h(
        "div",
        { class: "rs-row" },
        conditions.map((name) => h("span", { class: "rs-badge" }, name)),
      ),
  ];
}

/** @param {View} view */
export function dyingPanel(view) {
  const { game, character } = view;
  const state = stateOf(game, character);
  /** @type {(id: string, unit: string) => string} */
  const time = (id, unit) => plural(formula(game, character, id), unit);
  /** @type {(text: string, rule: string, keys: string[], label: string, act: (character: Character) => Outcome) => HTMLElement[]} */
  const stage = (text, rule, keys, label, act) => [
    h("div", { class: "rs-warning", "data-field": "state" }, text, " ", rulesLine(view, rule)),
    h("div", { class: "rs-sheet-fields" }, keys.map(view.field)),
    primaryButton(label, () => play(view, act)),
  ];
  if (state === "subdued") {
    const text = "Subdued. Make a death Test in place of each Action, unless an ally heals you.";
    return stage(text, "tests", ["death_passes", "death_fails"], "Death Test", (c) =>
      deathTest(game, c, testFate(view, c, "Death Test")),
    );
  }
  if (state === "stable") {
    return stage(`Stable. You wake after ${time("stable_hours", "hour")}.`, "stable", [], "Wake up", (c) =>
      wake(game, c),
    );
  }
  const text = `Dead. Your spirit lingers for up to ${time("ethereal_weeks", "week")}, and Mundane damage cannot hurt it.`;
  return state === "dead" && stage(text, "dead", ["spirit_damage"], "Revive", (c) => revive(game, c));
}

/** @param {View} view */
export const overloadPanel = (view) =>
  view.number("load") > view.number("carrying_capacity") &&
  !hasCondition(view.game, view.character, "exhausted") &&
  button("Become Exhausted", () => view.change((c) => setCondition(view.game, c, "exhausted", true), "Exhausted."));
