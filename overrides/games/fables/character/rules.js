// What happens to a Fables character in play. Each function changes the character that it is given and says what
// happened. None rolls dice or reads storage: a Test's result and a ruling's reading come in as arguments.

import { findRow, itemsOf, readItem, resetCounters } from "rulesite/kit";
import { formula, hasCondition, isRow, numbers, setCondition, stateOf } from "./state.js";

/** @typedef {import("./state.js").Game} Game */
/** @typedef {import("./state.js").Character} Character */
/** @typedef {import("./state.js").Outcome} Outcome */
/** @typedef {(rulingId: string) => number} Reading */

/** @type {(sentences: (string | false)[], ...rules: (string | false)[]) => Outcome} */
export const outcome = (sentences, ...rules) => ({
  text: sentences.filter(Boolean).join(" "),
  rules: rules.filter((rule) => rule !== false),
});

/**
 * @param {Game} game
 * @param {Character} character
 * @param {"round" | "sleep" | "rest" | "session" | "waking"} event
 */
export const reset = (game, character, event) => resetCounters(game.widgets.character, character, [event]);

/** @type {(game: Game, character: Character) => string} */
function tally(game, character) {
  const number = numbers(game, character);
  return `Fatigue ${number("fatigue")} of ${number("fatigue.max")}.`;
}

/** @type {(game: Game, character: Character) => string} */
function die(game, character) {
  character.values.dead = true;
  setCondition(game, character, "ethereal", true);
  return "Dead, and now Ethereal.";
}

/**
 * Clear what only a dying character keeps, once Fatigue is below its maximum.
 * @param {Game} game
 * @param {Character} character
 */
export function clearDying(game, character) {
  if (stateOf(game, character) !== "awake") return;
  delete character.values.stable;
  delete character.values.spirit_damage;
  reset(game, character, "waking");
}

/** @type {(game: Game, character: Character, amount: number) => number} How much was removed. */
function removeFatigue(game, character, amount) {
  const number = numbers(game, character);
  const fatigue = Math.min(number("fatigue"), number("fatigue.max"));
  const removed = Math.max(0, Math.min(amount, fatigue));
  character.values.fatigue = fatigue - removed;
  clearDying(game, character);
  return removed;
}

/**
 * @param {Game} game
 * @param {Character} character
 * @param {{damage: number, ignoreArmor?: boolean}} hit
 * @param {Reading} reading
 * @returns {Outcome}
 */
export function takeDamage(game, character, { damage, ignoreArmor = false }, reading) {
  if (damage <= 0) return outcome(["No damage."]);
  const number = numbers(game, character);
  const state = stateOf(game, character);
  const armor = ignoreArmor || state === "dead" ? 0 : number("protection");
  const taken = formula(game, character, "damage_taken", { damage, armor_value: armor });
  const sum = armor ? `${damage} damage less ${armor} armor: took ${taken}.` : `Took ${taken}.`;
  const max = number("fatigue.max");
  if (state === "dead") {
    const total = Math.min(max, number("spirit_damage") + taken);
    character.values.spirit_damage = total;
    return outcome([sum, total < max ? `The spirit is at ${total} of ${max}.` : "The spirit is destroyed."], "ghost");
  }
  if (state === "awake") {
    const fatigue = Math.min(max, number("fatigue") + taken);
    character.values.fatigue = fatigue;
    return outcome(
      [sum, tally(game, character), fatigue === max && "Subdued!"],
      fatigue === max ? "subdued" : "damage",
    );
  }
  const lost = reading("attacks-on-the-subdued") === 1 ? formula(game, character, "stamina_per_hit") : taken;
  const fatal = formula(game, character, "death_stamina");
  const stamina = Math.max(fatal, number("stamina") - lost);
  character.values.stamina = stamina;
  return outcome(
    [`Hit while down: Stamina falls by ${lost} to ${stamina}.`, stamina <= fatal && die(game, character)],
    "hit",
  );
}

/**
 * Healing by any means but rest.
 * @param {Game} game
 * @param {Character} character
 * @param {{amount: number, allowed?: boolean}} healing `allowed` is the Guide overruling a lack of Stamina.
 * @returns {Outcome}
 */
export function heal(game, character, { amount, allowed = false }) {
  const number = numbers(game, character);
  const [state, stamina] = [stateOf(game, character), number("stamina")];
  if (state === "dead") return outcome(["Healing does not bring back the dead."], "dead");
  if (stamina <= 0 && !allowed) return outcome(["No Stamina is left, so only rest removes Fatigue."], "barred");
  const removed = removeFatigue(game, character, amount);
  if (removed === 0) return outcome(["No Fatigue was removed, so no Stamina was spent."], "heal");
  const left = stamina > 0 ? stamina - formula(game, character, "healing_stamina_cost") : stamina;
  character.values.stamina = left;
  return outcome(
    [`Healed ${removed}.`, tally(game, character), `Stamina ${left}.`, state !== "awake" && "Awake again."],
    "heal",
  );
}

/**
 * Take from a counter, which stops at 0.
 * @type {(game: Game, character: Character, key: string, cost?: number) => boolean} Whether it held enough.
 */
function spend(game, character, key, cost = 1) {
  const left = numbers(game, character)(key);
  character.values[key] = Math.max(0, left - cost);
  return left >= cost;
}

/**
 * @param {Game} game
 * @param {Character} character
 * @param {boolean} passed The Test of Fate.
 * @returns {Outcome}
 */
export function dodge(game, character, passed) {
  const [hadDodge, hadReaction] = [spend(game, character, "dodges"), spend(game, character, "reactions")];
  const sentences = [
    passed ? "Dodged." : "The Dodge fails: take the damage.",
    !hadDodge && "You had no Dodge left, so the Guide decides.",
    !hadReaction && "Your reaction this Round was already used.",
  ];
  return outcome(sentences, "dodge", !hadReaction && "reaction");
}

/**
 * @param {Game} game
 * @param {Character} character
 * @param {boolean} passed The Test of Fate.
 * @returns {Outcome}
 */
export function spendSpirit(game, character, passed) {
  const had = spend(game, character, "spirit", formula(game, character, "spirit_cost"));
  const result = passed ? "Your moon answers." : "The Test fails, and the Spirit is spent.";
  return outcome([result, !had && "You had no Spirit left, so the Guide decides."], "spirit_uses", "spirit");
}

/**
 * The row of the accuracy table for an attack.
 * @param {Game} game
 * @param {number} made How many attacks have been made already this Round.
 */
export function accuracyRow(game, made) {
  const { rows } = game.tables.accuracy;
  return rows[Math.max(0, Math.min(Math.floor(made), rows.length - 1))];
}

/**
 * Count an attack, and spend its ammunition.
 * @param {Game} game
 * @param {Character} character
 * @param {string[]} [weaponKeys] The items of `weapons` that it uses.
 * @returns {Outcome} Empty unless ammunition matters.
 */
export function countAttack(game, character, weaponKeys = []) {
  character.values.attacks = numbers(game, character)("attacks") + 1;
  const loaded = itemsOf(character, "weapons").filter((item) => weaponKeys.includes(item.key) && "ammo" in item.values);
  return outcome(
    loaded.map(({ values }) => {
      const ammo = Number(values.ammo) || 0;
      values.ammo = Math.max(0, ammo - 1);
      return ammo > 0 ? `Ammunition left: ${values.ammo}.` : "You had no ammunition, so the Guide decides.";
    }),
  );
}

/**
 * @param {Game} game
 * @param {Character} character
 * @param {boolean} passed The Test of Fate.
 * @returns {Outcome}
 */
export function deathTest(game, character, passed) {
  const key = passed ? "death_passes" : "death_fails";
  const number = numbers(game, character);
  const [count, needed] = [number(key) + 1, number(`${key}.max`)];
  character.values[key] = count;
  const result = `${passed ? "Success" : "Failure"} ${count} of ${needed}.`;
  if (count < needed) return outcome([result], "tests");
  if (!passed) return outcome([result, die(game, character)], "dead");
  character.values.stable = true;
  reset(game, character, "waking");
  return outcome([result, "Stable, and unconscious."], "stable");
}

/**
 * A stable character's time is up.
 * @param {Game} game
 * @param {Character} character
 * @returns {Outcome}
 */
export function wake(game, character) {
  removeFatigue(game, character, formula(game, character, "stable_fatigue_removed"));
  return outcome(["Awake again.", tally(game, character)], "stable");
}

/**
 * The dead return to their bodies, which wake as a stable one does.
 * @param {Game} game
 * @param {Character} character
 * @returns {Outcome}
 */
export function revive(game, character) {
  delete character.values.dead;
  setCondition(game, character, "ethereal", false);
  character.values.stamina = Math.max(0, numbers(game, character)("stamina"));
  wake(game, character);
  return outcome(
    ["Revived.", tally(game, character), "The book gives no numbers for this, so the Guide decides."],
    "dead",
  );
}

/**
 * The inventory's food, and how many days of it are left.
 * @param {Game} game
 * @param {Character} character
 */
export function foodOf(game, character) {
  const row = findRow(game.tables["starting-kit"], "food");
  const stocks = itemsOf(character, "gear")
    .filter((item) => row && isRow(item, row))
    .map((item) => ({
      item,
      days: readItem(game, game.widgets.character, character, "gear", item).number("item.quantity"),
    }));
  return stocks.find(({ days }) => days > 0) ?? { item: undefined, days: 0 };
}

/** @type {(game: Game, character: Character) => string} */
function eat(game, character) {
  const { item, days } = foodOf(game, character);
  if (!item) return "You had no food of your own.";
  item.values.quantity = Math.max(0, days - 1);
  return `Days of food left: ${item.values.quantity}.`;
}

/**
 * @param {Game} game
 * @param {Character} character
 * @param {{slept: boolean, armored: boolean, ate: boolean, care: boolean}} night
 * @param {Reading} reading
 * @param {() => boolean} testFate Called only if the rest needs a roll.
 * @returns {Outcome}
 */
export function rest(game, character, { slept, armored, ate, care }, reading, testFate) {
  const meal = ate && eat(game, character);
  if (!slept) {
    setCondition(game, character, "exhausted", true);
    return outcome(["No sleep: nothing is restored, and you are Exhausted.", meal], "rest");
  }
  const number = numbers(game, character);
  const poor = armored || !ate;
  const night = {
    armored: Number(armored),
    fatigue_limit: number("fatigue.max"),
    "ruling.sleeping_in_armor": reading("sleeping-in-armor"),
    "ruling.total_fatigue_at_rest": reading("total-fatigue-at-rest"),
  };
  const recovers = number("fatigue") > 0 && !formula(game, character, "rest_wasted", night);
  const passed = recovers && (care === poor ? testFate() : care);
  const share = formula(game, character, passed ? "rest_removal_passed" : "rest_removal_failed", night);
  const removed = removeFatigue(game, character, recovers ? share : 0);
  const overloaded = number("load") > number("carrying_capacity");
  const exhausted = hasCondition(game, character, "exhausted");
  reset(game, character, poor ? "sleep" : "rest");
  if (!poor) setCondition(game, character, "exhausted", overloaded);
  const sentences = [
    recovers && `${care === poor ? "The Test is a" : "An automatic"} ${passed ? "success" : "failure"}.`,
    `Removed ${removed}.`,
    tally(game, character),
    poor ? "Stamina is back, but not Dodges." : "Stamina and Dodges are back.",
    !poor && (overloaded ? "Your load leaves you Exhausted." : exhausted && "No longer Exhausted."),
    meal,
  ];
  const rulings = [armored && "armored", poor && care && "care", poor ? "poor" : overloaded && "exhausted"];
  return outcome(sentences, recovers ? "share" : "rest", ...rulings);
}
