// Time passing, and what it gives back or takes: Rounds, rests, sessions, Tolls, and dying.

import { expression, isPick, itemsOf, sheetOf } from "rulesite/kit";
import { abilitiesOf, abilityName, elementRow, maxUses, usesLeft } from "./abilities.js";
import {
  conditionsOf,
  drop,
  formula,
  hasCondition,
  isGone,
  isOverloaded,
  keyOf,
  mark,
  marksOf,
  numbers,
  reset,
  setCondition,
  standingOf,
  stateOf,
  unmark,
} from "./character.js";
import { addGear, foodOf, takeOff } from "./gear.js";
import { barHealing, deal, dies, eat, expire, heal, recharge, relieve, scarsOf } from "./harm.js";
import { blowOf, kindOf, mechanicsAt, sourceFor } from "./means.js";
import { find, mechanicsOf } from "./mechanics.js";
import { barUnlessAwake, begin, interrupt } from "./turns.js";
import { named } from "./working.js";

/** @import {Member} from "./character.js" */
/** @import {Rule} from "./turns.js" */
/** @import {Working} from "./working.js" */

/** Start a fresh Round, and forget what lasted only for these periods. @type {(work: Working, member: Member, ...periods: string[]) => void} */
function freshRound({ game }, { character }, ...periods) {
  reset(game, character, "round");
  unmark(character, (_, period) => period === "round" || periods.includes(String(period)));
}

/** 0 for a condition that is not counted. @param {import("./character.js").Condition} condition */
const roundsOf = ({ row, item }) => Number(item?.values.rounds ?? row?.rounds) || 0;

/** Shoddy gear that was used in a fight is put to the Test. What breaks goes into the gear. @type {Rule} */
function strain(work, member) {
  const [{ game }, { character }] = [work, member];
  /** @type {(key: string, name: unknown) => boolean} */
  const breaks = (key, name) => {
    const [id, whose] = [`strain:${keyOf(member)}:${key}`, `The ${name} of ${named(member)}`];
    return work.verdict(id, !work.test(member, id, `Shoddy ${name}`), `${whose} breaks.`, `${whose} holds.`);
  };
  for (const item of itemsOf(character, "weapons").filter(({ key }) => `strained:${key}` in marksOf(character))) {
    const { name } = blowOf(game, member, item);
    if (!breaks(item.key, name)) continue;
    const weight = sheetOf(game).read(character).item("weapons", item).number("item.weight");
    drop(character, "weapons", item);
    addGear(game, character, name, 1, { made: "Broken.", weight });
  }
  const { armor, armor_name, armor_fragile, worn } = character.values;
  if (armor_fragile && worn !== false && isPick(armor) && breaks("armor", armor_name || armor.name))
    takeOff(game, character, true);
}

/** Initiative is over, so what was counted in Rounds or Actions passes. @type {(work: Working, member: Member, ...periods: string[]) => void} */
function leaveInitiative(work, member, ...periods) {
  if (work.inCombat && !isGone(work.game, member)) strain(work, member);
  freshRound(work, member, "fight", ...periods);
  if (standingOf(work.game, member) === "out") return;
  for (const condition of conditionsOf(work.game, member.character)) {
    const { row, item } = condition;
    const mechanics = row ? mechanicsOf({ table: "conditions", row }) : [];
    const counted = roundsOf(condition) > 0 || mechanics.some((one) => one.do === "end" && one.when === "turn");
    const lasts = item?.values.lasts;
    if (lasts ? ["fight", ...periods].includes(String(lasts)) : counted) expire(work, member, condition);
    else if (row?.ends && mechanics.some((one) => one.when === "round")) work.remind(row, row.ends);
  }
}

/** @type {Record<string, (work: Working) => void>} */
export const FOR_ALL = {
  start(work) {
    for (const member of work.scene.members) {
      freshRound(work, member);
      unmark(member.character, (name) => name === "acted" || name === "fighting");
    }
    work.engage();
    work.tell("A fight begins. Tap New Round at each End of Round.");
  },
  round(work) {
    work.engage();
    for (const member of work.scene.members) {
      if (!isGone(work.game, member)) work.trigger({ when: "round", actor: member });
      for (const condition of isGone(work.game, member) ? [] : conditionsOf(work.game, member.character)) {
        const left = roundsOf(condition);
        if (left === 1) expire(work, member, condition);
        else if (left > 1 && condition.item) condition.item.values.rounds = left - 1;
      }
      freshRound(work, member);
    }
    work.tell("Attacks and reactions are reset.", "reaction");
  },
  finish(work) {
    work.tell(`The ${work.scene.fight?.isTask ? "task" : "fight"} is over.`);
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
  if (by.fighter && work.inInitiative) work.line("bar", "fighting", `${named(by)} is still in Initiative.`);
  work.gate();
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
  const removed = Math.min(share, number("fatigue"));
  const scars = scarsOf(by) - (relieve(work, by, removed, `Removed ${removed}`, "share") ? removed : 0);
  if (scars > 0) mark(character, "scars", scars);
  else unmark(character, (name) => name === "scars");
  const short = poor && work.line("result", "poor", "Stamina is back, but not Dodges.", "poor");
  if (short) reset(game, character, "sleep");
  else if (work.line("result", "refreshed", "Stamina and Dodges are back.", "rest")) {
    reset(game, character, "rest");
    const overloaded = isOverloaded(game, character);
    const change = overloaded
      ? "Your load leaves you Exhausted."
      : hasCondition(game, character, "exhausted") && "No longer Exhausted.";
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
  if (usesLeft(game, ability) === maxUses(game, ability))
    work.refuse(`${abilityName(game, ability)} has all its uses.`);
  const sources = sourceFor(game, "tolls", ability.toll.id, { owner: ability.key, rank: ability.toll.rank });
  const toll = sources.at(0)?.row;
  const timed = toll && ["rest", "session"].includes(toll.event);
  if (timed && !(`due:${ability.key}` in marksOf(character))) {
    const after = toll.event === "rest" ? "a night's rest" : "a session begins";
    work.line("bar", "due", `${toll._name} is paid once, after ${after}.`, toll);
  }
  const meal = sources.flatMap(mechanicsAt).find((one) => one.counter.includes("food"))?.amount;
  if (meal && foodOf(game, character).days < -expression(meal).highest)
    work.line("bar", "hungry", "You have too little food.", toll);
  work.using = { by, sources };
  find(work, { when: "pay", actor: by, bars: true }, "forbid", "limit");
  if (timed) barUnlessAwake(work, by);
  else begin(work, by);
  work.gate();
  work.trigger({ when: "pay", actor: by });
  unmark(character, (mark) => mark === `due:${ability.key}`);
  recharge(work, "regain", ability, toll?.regain ?? 1, toll);
}

/** @type {Record<string, Rule>} */
export const RECOVERY = {
  rest,
  pay,

  session(work, by) {
    // A fight in the tracker may run over two evenings.
    if (by.fighter && work.inInitiative) unmark(by.character, (_, period) => period === "session");
    else leaveInitiative(work, by, "session");
    if (stateOf(work.game, by.character) === "dead")
      return work.tell("A new session. The dead regain nothing.", "dead");
    if (work.line("result", "session", "A new session: Spirit is back.", "spirit"))
      reset(work.game, by.character, "session");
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
    const [max, word] = [number(`${key}.max`), passed ? "Success" : "Failure"];
    work.spends = "action";
    if (!work.line("result", "count", `${word} ${count} of ${max}.`, "tests")) return;
    character.values[key] = count;
    const state = stateOf(game, character);
    if (state === "subdued") return;
    const [stable, still] = [`${named(by)} is stable, and unconscious.`, `${named(by)} is still subdued.`];
    if (!(state === "dead" ? dies(work, by) : work.verdict("stable", true, stable, still, "stable")))
      character.values[key] = count - 1;
    else if (state === "stable") {
      character.values.stable = true;
      reset(game, character, "waking");
    }
  },

  wake(work, by) {
    if (stateOf(work.game, by.character) !== "stable") work.refuse("Only the stable wake by themselves.", "stable");
    relieve(work, by, formula(work.game, by.character, "stable_fatigue_removed"), "Time passes", "stable");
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
    const full = number("fatigue") >= number("fatigue.max");
    relieve(work, by, full ? formula(game, character, "stable_fatigue_removed") : 0, "Revived", "dead");
    work.tell("The book gives no numbers for this, so the Guide decides.");
  },
};
