// What the mechanics do once a moment has happened.

import { expression, findRow, plural } from "rulesite/kit";
import { abilitiesOf, abilityName } from "./abilities.js";
import { conditionsOf, keyOf, mark, numbers, setCondition, standingOf } from "./character.js";
import { deal, eat, expire, heal, place, recharge, relieve, scarsOf, suffer, zoneName } from "./harm.js";
import { blowOf, heldWeapons, kindOf } from "./means.js";
import { applying, find, mechanicsOf, rollAmount } from "./mechanics.js";
import { COUNTERS, conditionIds, deedsAt } from "./vocabulary.js";
import { named, withEdge } from "./working.js";

/** @import {Member} from "./character.js" */
/** @import {Found, Moment} from "./mechanics.js" */
/** @import {Working} from "./working.js" */

/** The damage types, or with no number the category, that a condition is to name. @type {(work: Working, count: number) => string[]} */
function askTypes(work, count) {
  const { rows } = work.game.tables["damage-types"];
  /** @type {[string, string][]} */
  const options = count
    ? rows.map((row) => [row._id, row._name])
    : [...new Set(rows.map((row) => row.category))].map((c) => [c, c]);
  /** @type {string[]} */
  const chosen = [];
  while (chosen.length < Math.min(count || 1, options.length)) {
    const left = options.filter(([value]) => !chosen.includes(value));
    chosen.push(work.ask(`named:${chosen.length}`, `Against which ${chosen.length ? "other " : ""}damage?`, left));
  }
  work.tell(`It is against ${chosen.map((id) => options.find(([value]) => value === id)?.[1]).join(" and ")} damage.`);
  return chosen;
}

/** The same condition does not stack: the stronger and the longer stay. @type {(work: Working, found: Found, on: Member) => void} */
function inflict(work, found, on) {
  const { mechanic, source, you } = found;
  const amount = rollAmount(work, found);
  const dice = mechanic.rounds && withEdge(expression(mechanic.rounds).text, source.edge ?? 0);
  const rolled = dice && work.roll(`${found.id}:rounds`, `Rounds of ${source.row._name}`, dice);
  const riders = source.table === "effects" ? ridersOf(work.using?.sources ?? []) : [];
  for (const id of mechanic.conditions) {
    const item = setCondition(work.game, on.character, id, true);
    const row = findRow(work.game.tables.conditions, id);
    if (!item || !row) continue;
    const { values } = item;
    const names = mechanicsOf({ table: "conditions", row }).some((one) => one.if.includes("named"));
    if (names) values.types = [values.types ?? [], mechanic.type ?? askTypes(work, amount)].flat().join(" ");
    else if (amount > 0) values.amount = Math.max(amount, Number(values.amount) || 0);
    const rounds = rolled || row.rounds;
    if (mechanic.lasts) Object.assign(values, { lasts: values.lasts === "rest" ? "rest" : mechanic.lasts, rounds: 0 });
    else if (rounds && !values.lasts) values.rounds = Math.max(rounds, Number(values.rounds) || 0);
    if (riders.length > 0) values.upgrades = riders.join(" ");
    values.cause = keyOf(you);
    work.given.push(item);
  }
}

/** The ids of the Upgrades that stay after their Ability is used. @param {import("./means.js").Source[]} sources */
export const ridersOf = (sources) =>
  sources.flatMap((source) => (mechanicsOf({ ...source, carried: true }).length > 0 ? source.row._id : []));

/** @type {(work: Working, found: Found, on: Member) => void} */
function cure(work, found, on) {
  const curable = () =>
    conditionsOf(work.game, on.character).filter(({ id, item }) => item && !found.mechanic.conditions.includes(id));
  if (curable().length === 0) work.tell(`${named(on)} has no condition that this ends.`);
  for (let left = Math.min(rollAmount(work, found) || Infinity, curable().length); left > 0; left--) {
    const names = [...curable().map(({ name }) => name), ""];
    const question = `Which condition of ${named(on)} ends?`;
    const chosen = work.ask(
      `cure:${keyOf(on)}:${left}`,
      question,
      names.map((name) => [name, name || "None"]),
    );
    const condition = curable().find(({ name }) => name === chosen);
    if (!condition) return;
    expire(work, on, condition);
  }
}

/** Bonus tokens are dealt one at a time among the targets. @type {(work: Working, id: string, on: Member, total: number, moment: Moment) => void} */
function giveTokens(work, id, on, total, moment) {
  const { fighter } = on;
  if (!fighter) return work.tell(`Ask the Guide to put ${plural(total, "bonus token")} in the Stack.`);
  const sharers = moment.targets?.includes(on) ? moment.targets : [on];
  const count = Math.ceil((total - sharers.indexOf(on)) / sharers.length);
  const pile = find(work, moment, "instant").length > 0 && work.scene.fight?.stack.find(({ id }) => id === fighter.key);
  const text = `${named(on)} gains ${plural(count, "token")} for ${pile ? "this" : "the next"} Round.`;
  if (count < 1 || !work.line("result", id, text)) return;
  if (pile) pile.count += count;
  else fighter.bonus += count;
}

/** With no amount, a counter is refilled. @type {(work: Working, found: Found, on: Member | undefined, moment: Moment) => void} */
function gain(work, found, on, moment) {
  const [{ game }, { mechanic, source }, id] = [work, found, `gain:${found.id}`];
  const counters = mechanic.counter.length > 0 ? mechanic.counter : ["fatigue"];
  const key = work.ask(
    `${id}:which`,
    "Which do you gain?",
    counters.map((key) => [key, COUNTERS[key]]),
  );
  const amount = found.dice || ["fatigue", "food", "tokens"].includes(key) ? rollAmount(work, found) : Infinity;
  if (!on) return work.tell(`${COUNTERS[key]} to add by hand: ${amount < Infinity ? amount : "all"}.`);
  const number = numbers(game, on.character);
  if (key === "tokens") giveTokens(work, id, on, amount, moment);
  else if (key === "food") eat(work, on, -amount);
  else if (key === "uses") {
    const spent = abilitiesOf(on.character).filter(({ spent }) => spent > 0);
    if (spent.length === 0) return work.tell(`Every Ability of ${named(on)} has all its uses.`);
    const at = work.ask(
      `${id}:of`,
      "Which Ability?",
      spent.map((each, at) => [at, abilityName(game, each)]),
    );
    recharge(work, id, spent[at], amount);
  } else if (key !== "fatigue") {
    const value = Math.min(number(`${key}.max`), number(key) + amount);
    if (work.line("result", id, `${named(on)} has ${COUNTERS[key]} ${value}.`)) on.character.values[key] = value;
  } else if (amount < 0) relieve(work, on, -amount, source.row._name);
  else {
    const before = number("fatigue");
    suffer(work, on, amount, found.id);
    if (mechanic.lasts) mark(on.character, "scars", scarsOf(on) + numbers(game, on.character)("fatigue") - before);
  }
}

/** @type {(work: Working, found: Found, on: Member) => void} */
function shift(work, found, on) {
  if (!on.fighter || standingOf(work.game, on) === "out") return;
  const [from, reach, { zones }] = [on.fighter.zone, rollAmount(work, found), work.scene];
  const near = Array.from({ length: 2 * reach + 1 }, (_, index) => from - reach + index);
  /** @type {[number, string][]} */
  const options = near
    .filter((zone) => zone >= 1 && zone <= (zones?.length || Infinity))
    .map((zone) => [zone, zone === from ? "Stay" : zoneName(work, zone)]);
  if (options.length > 0)
    place(work, on, work.ask(`zone:${found.id}`, `${found.source.row._name}: where does ${named(on)} go?`, options));
}

/** @type {(work: Working, found: Found, on: Member | undefined) => void} */
function harm(work, found, on) {
  const [weapon] = found.dice ? [] : heldWeapons(found.you);
  const blow = weapon
    ? blowOf(work.game, found.you, weapon)
    : { dice: found.dice, ...kindOf(work.game, found.mechanic.type) };
  const rolled = rollAmount(work, { ...found, dice: blow.dice });
  deal(work, { other: on, kind: blow, at: found.id }, rolled, found.source.table === "ingredients");
}

/** Carry out the deeds of a moment. With no target here, those that roll still say what one would get. @type {(work: Working, moment: Moment) => boolean} Whether there were any. */
export function trigger(work, moment) {
  let any = false;
  for (const found of applying(work, moment, deedsAt(moment.when))) {
    const { mechanic, on, you } = found;
    any = true;
    if (mechanic.do === "harm") harm(work, found, on);
    else if (mechanic.do === "heal") heal(work, on, rollAmount(work, found), you);
    else if (mechanic.do === "gain") gain(work, found, on, moment);
    else if (!on) continue;
    else if (mechanic.do === "inflict") inflict(work, found, on);
    else if (mechanic.do === "cure") cure(work, found, on);
    else if (mechanic.do === "move") shift(work, found, on);
    else if (mechanic.do === "end")
      for (const id of conditionIds(found)) setCondition(work.game, on.character, id, false);
    else setEdge(on.character, mechanic.do === "boon" ? "Boon" : "Bane");
  }
  return any;
}

/** @type {(character: Member["character"], name: string) => void} */
function setEdge({ values }, name) {
  values.edge = { id: name, name };
}
