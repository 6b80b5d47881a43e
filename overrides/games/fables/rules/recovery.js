// Time passing, and what it gives back or takes: Rounds, rests, sessions, Tolls, doses, and dying.

import { expression, itemsOf, plural } from "rulesite/kit";
import { useUp } from "../character/gear.js";
import { abilitiesOf, abilityName, elementRow, maxUses, usesLeft } from "./abilities.js";
import {
  conditionsOf,
  formula,
  hasCondition,
  isOverloaded,
  mark,
  marksOf,
  numbers,
  reset,
  setCondition,
  standingOf,
  stateOf,
  unmark,
} from "./character.js";
import { barHealing, deal, eat, foodOf, heal, removeFatigue, tally, trigger } from "./harm.js";
import { kindOf, mechanicsAt, sourceFor } from "./means.js";
import { find, mechanicsOf } from "./mechanics.js";
import { barUnlessAwake, begin, interrupt } from "./turns.js";
import { named } from "./working.js";

/** @typedef {import("./character.js").Member} Member */
/** @typedef {import("./working.js").Working} Working */
/** @typedef {import("./turns.js").Rule} Rule */

/** Start a fresh Round, and forget what lasted only for these periods. @type {(work: Working, member: Member, ...periods: string[]) => void} */
function freshRound({ game }, { character }, ...periods) {
  reset(game, character, "round");
  unmark(character, (_, period) => period === "round" || periods.includes(String(period)));
}

/** @type {(work: Working, member: Member, condition: ReturnType<typeof conditionsOf>[number]) => void} */
function expire(work, member, { name, row, item }) {
  const { character } = member;
  if (!work.line("result", `over:${character.id}:${name}`, `${named(member)} is no longer ${name}.`, row)) return;
  character.values.conditions = itemsOf(character, "conditions").filter((other) => other !== item);
}

/** Initiative is over, so what was counted in Rounds or Actions passes. @type {(work: Working, member: Member, ...periods: string[]) => void} */
function leaveInitiative(work, member, ...periods) {
  freshRound(work, member, "fight", ...periods);
  if (standingOf(work.game, member) === "out") return;
  for (const condition of conditionsOf(work.game, member.character)) {
    const { row, item } = condition;
    const mechanics = row ? mechanicsOf({ table: "conditions", row }) : [];
    const counted = mechanics.some((one) => one.do === "end" && ["next-round", "turn"].includes(one.when));
    const lasts = item?.values.lasts;
    if (lasts ? ["fight", ...periods].includes(String(lasts)) : counted || item?.values.rounds)
      expire(work, member, condition);
    else if (row?.ends && mechanics.some((one) => one.when === "round")) work.remind(row, row.ends);
  }
}

/** @type {Record<string, (work: Working) => void>} */
export const FOR_ALL = {
  round(work) {
    for (const member of work.scene.members) {
      const lives = () => !["out", "dead"].includes(standingOf(work.game, member));
      for (const when of ["round", "next-round"]) if (lives()) trigger(work, { when, actor: member });
      for (const condition of lives() ? conditionsOf(work.game, member.character) : []) {
        const values = condition.item?.values ?? {};
        if (values.rounds === 1) expire(work, member, condition);
        else if (Number(values.rounds) > 1) values.rounds = Number(values.rounds) - 1;
        values.old = true;
      }
      freshRound(work, member);
    }
    work.tell("Attacks and reactions are reset.", "reaction");
  },
  finish(work) {
    for (const member of work.scene.members) leaveInitiative(work, member);
  },
};

/** Whether the price is met depends on the story, so the player still pays. @type {(work: Working, member: Member, event: string) => void} */
function offerTolls(work, { character }, event) {
  for (const ability of abilitiesOf(character)) {
    const toll = elementRow(work.game, ability, "toll");
    if (ability.spent <= 0 || toll?.event !== event) continue;
    mark(character, `due:${ability.key}`, event);
    work.tell(`You may now pay the Toll of ${abilityName(work.game, ability)}.`, toll);
  }
}

/** @type {Rule} */
function rest(work, by) {
  const [{ game }, { character }, { slept, armored, ate, care }] = [work, by, work.action];
  const state = stateOf(game, character);
  if (state === "dead") work.refuse("The dead do not rest.", "dead");
  if (state === "subdued") work.refuse("The death Tests come first, unless an ally heals you.", "tests");
  if (state === "stable") RECOVERY.wake(work, by);
  if (ate) eat(work, by, 1);
  leaveInitiative(work, by, ...(slept ? ["rest"] : []));
  if (!slept) {
    if (work.line("result", "sleepless", "No sleep: nothing is restored, and you are Exhausted.", "rest"))
      setCondition(game, character, "exhausted", true);
    return;
  }
  const [number, poor] = [numbers(game, character), armored || !ate];
  const night = {
    armored: Number(Boolean(armored)),
    fatigue_limit: number("fatigue.max"),
    "ruling.sleeping_in_armor": work.reading("sleeping-in-armor"),
    "ruling.total_fatigue_at_rest": work.reading("total-fatigue-at-rest"),
  };
  const wasted =
    formula(game, character, "rest_wasted", night) > 0 &&
    work.line("rule", "wasted", "No recovery in armor.", "armored");
  let share = 0;
  if (number("fatigue") > 0 && !wasted) {
    const automatic = `The Test is an automatic ${care ? "success" : "failure"}.`;
    const passed =
      Boolean(care) === poor
        ? work.test(by, "rest", "Rest", [], care ? "care" : "rest")
        : work.line("rule", "automatic", automatic, armored ? "armored" : "rest") === Boolean(care);
    share = formula(game, character, passed ? "rest_removal_passed" : "rest_removal_failed", night);
  }
  const removed = removeFatigue(work, by, share);
  const scars = (Number(marksOf(character).scars) || 0) - removed;
  if (scars > 0) mark(character, "scars", scars);
  else unmark(character, (name) => name === "scars");
  work.tell(`Removed ${removed}: ${tally(work, by)}.`, "share");
  const short = poor && work.line("result", "poor", "Stamina is back, but not Dodges.", "poor");
  reset(game, character, short ? "sleep" : "rest");
  if (!short) {
    const overloaded = isOverloaded(game, character);
    const change = overloaded
      ? "Your load leaves you Exhausted."
      : hasCondition(game, character, "exhausted") && "No longer Exhausted.";
    work.tell("Stamina and Dodges are back.", "rest");
    if (change && work.line("result", "exhausted", change, "exhausted"))
      setCondition(game, character, "exhausted", overloaded);
  }
  offerTolls(work, by, "rest");
}

/** @type {Rule} */
function pay(work, by) {
  const [{ game }, { character }] = [work, by];
  const ability =
    abilitiesOf(character).find(({ key }) => key === work.action.ability) ?? work.refuse("That Ability is gone.");
  const [name, max, left] = [abilityName(game, ability), maxUses(game, ability), usesLeft(game, ability)];
  if (left === max) work.refuse(`${name} has all its uses.`);
  const sources = sourceFor(game, "tolls", ability.toll.id, { owner: ability.key, rank: ability.toll.rank });
  const toll = sources.at(0)?.row;
  const timed = toll && ["rest", "session"].includes(toll.event);
  if (timed && !(`due:${ability.key}` in marksOf(character))) {
    work.line(
      "bar",
      "due",
      `${toll._name} is paid once, after ${toll.event === "rest" ? "a night's rest" : "a session begins"}.`,
      toll,
    );
  }
  const meal = sources.flatMap(mechanicsAt).find((one) => one.do === "eat")?.amount;
  if (meal && foodOf(game, character).days < expression(meal).highest)
    work.line("bar", "hungry", "You have too little food.", toll);
  work.using = { by, sources };
  find(work, { when: "pay", actor: by, bars: true }, "forbid", "limit");
  if (timed) barUnlessAwake(work, by);
  else begin(work, by);
  work.gate();
  trigger(work, { when: "pay", actor: by });
  unmark(character, (mark) => mark === `due:${ability.key}`);
  ability.spent = Math.max(0, max - left - (toll?.regain ?? 1));
  work.tell(`${name} regains ${plural(usesLeft(game, ability) - left, "use")}.`, toll);
}

/** Only healing is applied. With `elsewhere`, it goes to someone who is not in the scene. @type {Rule} */
function dose(work, by) {
  const { game, action } = work;
  const item = itemsOf(by.character, "gear").find(({ key }) => key === action.item) ?? work.refuse("None is left.");
  const { heals, made } = item.values;
  const patient = heals && !action.elsewhere ? (work.member(action.target) ?? by) : undefined;
  if (patient) barHealing(work, patient);
  begin(work, by);
  if (!useUp(game, by.character, item, 1)) work.refuse("None is left.");
  work.tell(`${named(by)} uses up 1 × ${item.name}.`);
  if (!heals) return work.tell(`Its effect is not applied, so play it by hand: ${made}`);
  const amount = work.roll("dose", `${item.name} (${named(by)})`, String(heals));
  if (patient) heal(work, patient, amount);
  else work.tell(`Your ally taps Heal, and enters ${amount}.`, "heal");
  work.tell(`Only the healing is counted. The dose reads: ${made}`);
}

/** @type {Record<string, Rule>} */
export const RECOVERY = {
  rest,
  pay,
  dose,

  session(work, by) {
    freshRound(work, by, "fight", "session");
    if (stateOf(work.game, by.character) === "dead")
      return work.tell("A new session. The dead regain nothing.", "dead");
    reset(work.game, by.character, "session");
    work.tell("A new session: Spirit is back.", "spirit");
    offerTolls(work, by, "session");
  },

  hurt(work, by) {
    const { damage, damageType, ignoreArmor } = work.action;
    if (!(damage > 0)) work.refuse("No damage.");
    deal(work, { other: by, kind: kindOf(work.game, damageType) }, Math.round(damage), ignoreArmor);
    interrupt(work, by);
  },

  heal(work, by) {
    barHealing(work, by);
    work.gate();
    heal(work, by, Math.round(work.action.amount) || 0);
  },

  deathTest(work, by) {
    const [{ game }, { character }] = [work, by];
    if (stateOf(game, character) !== "subdued") work.refuse("Only the subdued make death Tests.", "tests");
    const passed = work.test(by, "death", "Death Test", [], "tests");
    const key = passed ? "death_passes" : "death_fails";
    const number = numbers(game, character);
    const count = number(key) + 1;
    character.values[key] = count;
    work.spends = "action";
    const needed = number(`${key}.max`);
    work.tell(`${passed ? "Success" : "Failure"} ${count} of ${needed}.`, "tests");
    const state = stateOf(game, character);
    if (state === "dead") work.tell(`${named(by)} is dead, and now Ethereal.`, "dead");
    if (state !== "stable") return;
    character.values.stable = true;
    reset(game, character, "waking");
    work.tell(`${named(by)} is stable, and unconscious.`, "stable");
  },

  wake(work, by) {
    if (stateOf(work.game, by.character) !== "stable") work.refuse("Only the stable wake by themselves.", "stable");
    removeFatigue(work, by, formula(work.game, by.character, "stable_fatigue_removed"));
    work.tell(`Awake again: ${tally(work, by)}.`, "stable");
  },

  /** The dead return to their bodies, which wake as a stable one does. */
  revive(work, by) {
    const [{ game }, { character }] = [work, by];
    if (stateOf(game, character) === "awake") work.refuse(`${named(by)} is alive and awake.`);
    delete character.values.dead;
    reset(game, character, "waking");
    if (!by.fighter?.enemy) setCondition(game, character, "ethereal", false);
    const number = numbers(game, character);
    if (number("stamina") < 0) character.values.stamina = 0;
    removeFatigue(
      work,
      by,
      number("fatigue") < number("fatigue.max") ? 0 : formula(game, character, "stable_fatigue_removed"),
    );
    work.tell(`Revived: ${tally(work, by)}. The book gives no numbers for this, so the Guide decides.`, "dead");
  },
};
