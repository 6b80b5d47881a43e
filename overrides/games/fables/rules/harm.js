// What can befall a combatant: damage, healing, and the mechanics that do something. Each can set off the others.

import { findRow, itemsOf, sheetOf } from "rulesite/kit";
import {
  conditionsOf,
  formula,
  isRow,
  keyOf,
  mark,
  marksOf,
  numbers,
  setCondition,
  settle,
  standingOf,
  stateOf,
} from "./character.js";
import { blowOf, heldWeapons, kindOf } from "./means.js";
import { addedAt, applying, find, mechanicsOf, rollAmount } from "./mechanics.js";
import { conditionIds } from "./vocabulary.js";
import { named } from "./working.js";

/** @typedef {import("./character.js").Member} Member */
/** @typedef {import("./mechanics.js").Found} Found */
/** @typedef {import("./mechanics.js").Moment} Moment */
/** @typedef {import("./working.js").Working} Working */

/** @type {(work: Working, member: Member) => string} */
export function tally({ game }, { character }) {
  const number = numbers(game, character);
  return `Fatigue ${number("fatigue")} of ${number("fatigue.max")}`;
}

/** Harm that armor has already been taken from. @type {(work: Working, target: Member, taken: number, id: string, kind?: Moment["kind"]) => void} */
function suffer(work, target, taken, id, kind) {
  const [{ game }, { character }, name] = [work, target, named(target)];
  const [number, state] = [numbers(game, character), stateOf(game, character)];
  const max = number("fatigue.max");
  if (state === "dead") {
    const total = Math.min(max, number("spirit_damage") + taken);
    const words = total < max ? `takes ${taken}, and is at ${total} of ${max}` : "is destroyed";
    if (work.line("result", `took:${id}`, `The spirit of ${name} ${words}.`, "ghost"))
      character.values.spirit_damage = total;
  } else if (state === "awake") {
    const fatigue = Math.min(max, number("fatigue") + taken);
    if (!work.line("result", `took:${id}`, `${name} takes ${taken}: Fatigue ${fatigue} of ${max}.`, "damage")) return;
    character.values.fatigue = fatigue;
    if (fatigue === max) work.tell(`${name} is ${target.fighter?.enemy ? "out" : "subdued"}!`, "subdued");
    if (fatigue < max || !target.fighter?.enemy)
      trigger(work, { when: fatigue < max ? "hurt" : "subdued", actor: target, kind, at: id });
  } else {
    const lost = work.reading("attacks-on-the-subdued") === 1 ? formula(game, character, "stamina_per_hit") : taken;
    const stamina = Math.max(formula(game, character, "death_stamina"), number("stamina") - lost);
    if (!work.line("result", `took:${id}`, `${name} is hit while down: Stamina falls by ${lost} to ${stamina}.`, "hit"))
      return;
    character.values.stamina = stamina;
    if (stateOf(game, character) === "dead") work.tell(`${name} is dead, and now Ethereal.`, "dead");
  }
}

/**
 * Deal damage that has been rolled. With no target, say what one would be dealt.
 * @param {Working} work
 * @param {Omit<Moment, "when">} blow Its actor deals it, and its other takes it.
 * @param {number} rolled
 * @param {boolean} [ignoreArmor]
 */
export function deal(work, blow, rolled, ignoreArmor = false) {
  const { game } = work;
  const target = blow.other;
  const id = `${blow.at}:${target && keyOf(target)}`;
  const changes = find(work, { ...blow, when: "damage" }, "forbid", "double", "halve").map(
    ({ mechanic }) => mechanic.do,
  );
  if (changes.includes("forbid")) return work.tell(`${named(target)} is not harmed.`);
  const damage = Math.ceil((rolled * (changes.includes("double") ? 2 : 1)) / (changes.includes("halve") ? 2 : 1));
  const worn = target && stateOf(game, target.character) !== "dead" ? numbers(game, target.character)("protection") : 0;
  const moment = { ...blow, when: "armor", actor: target, other: blow.actor };
  const counts = !ignoreArmor && (!target || worn > 0) && find(work, moment, "forbid").length === 0;
  const armor = counts ? Math.max(0, worn + addedAt(work, moment)) : 0;
  if (!target) {
    const type = findRow(game.tables["damage-types"], blow.kind?.type ?? "")?._name ?? blow.kind?.category;
    return work.tell(["Deals", Math.max(damage, 1), type, "damage."].filter(Boolean).join(" "), "damage");
  }
  const stops = armor > 0 && work.line("rule", `armor:${id}`, `${damage} damage, less ${armor} for armor.`, "damage");
  suffer(
    work,
    target,
    formula(game, target.character, "damage_taken", { damage, armor_value: stops ? armor : 0 }),
    id,
    blow.kind,
  );
}

/** @type {(work: Working, member: Member, amount: number) => number} How much was removed. */
export function removeFatigue({ game }, { character }, amount) {
  const number = numbers(game, character);
  const fatigue = Math.min(number("fatigue"), number("fatigue.max"));
  const removed = Math.max(0, Math.min(amount, fatigue));
  if (removed > 0) character.values.fatigue = fatigue - removed;
  settle(game, character);
  return removed;
}

/** @type {(work: Working, patient: Member) => void} */
export function barHealing(work, patient) {
  const { character } = patient;
  if (stateOf(work.game, character) === "dead") work.refuse("Healing does not bring back the dead.", "dead");
  const number = numbers(work.game, character);
  if (number("fatigue") <= 0) work.line("bar", `unhurt:${keyOf(patient)}`, `${named(patient)} has no Fatigue.`);
  if (number("stamina") > 0) return;
  work.line(
    "bar",
    `stamina:${keyOf(patient)}`,
    `${named(patient)} has no Stamina, so only rest removes Fatigue.`,
    "barred",
  );
}

/** Healing by any means but rest. @type {(work: Working, patient: Member, amount: number, healer?: Member) => void} */
export function heal(work, patient, amount, healer) {
  const [{ game }, { character }, name, key] = [work, patient, named(patient), keyOf(patient)];
  const [number, asleep] = [numbers(game, character), stateOf(game, character) !== "awake"];
  const [scars, fatigue, stamina] = [Number(marksOf(character).scars) || 0, number("fatigue"), number("stamina")];
  const held =
    scars > 0 &&
    amount > fatigue - scars &&
    work.line("rule", `scars:${key}`, `Only rest removes ${scars} of the Fatigue.`);
  const removed = removeFatigue(work, patient, held ? fatigue - scars : amount);
  if (removed === 0) return work.tell("No Fatigue was removed, so no Stamina was spent.", "heal");
  work.tell(`${name} is healed ${removed}: ${tally(work, patient)}.${asleep ? " Awake again." : ""}`, "heal");
  const left = stamina - formula(game, character, "healing_stamina_cost");
  const free = stamina <= 0 || find(work, { when: "rebound", actor: healer, other: patient }, "forbid").length > 0;
  if (!free && work.line("result", `rebound:${key}`, `Stamina falls to ${left}.`, "heal"))
    character.values.stamina = left;
  trigger(work, { when: "healed", actor: patient });
}

/** The first stock of food that is not empty, and its days. @type {(game: Working["game"], character: Member["character"]) => {item?: import("rulesite/kit").Item, days: number}} */
export function foodOf(game, character) {
  const row = findRow(game.tables["starting-kit"], "food");
  const stocks = itemsOf(character, "gear")
    .filter((item) => row && isRow(item, row))
    .map((item) => ({
      item,
      days: sheetOf(game).read(character).item("gear", item).number("item.quantity"),
    }));
  return stocks.find(({ days }) => days > 0) ?? { days: 0 };
}

/** @type {(work: Working, member: Member, wanted: number) => void} */
export function eat(work, { character }, wanted) {
  const { item, days } = foodOf(work.game, character);
  const left = Math.max(0, days - wanted);
  if (!item) work.tell("You had no food of your own.");
  else if (work.line("result", "food", `Days of food left: ${left}.`)) item.values.quantity = left;
}

/** @type {(work: Working, member: Member, zone: number) => void} */
export function place(work, member, zone) {
  if (!member.fighter || member.fighter.zone === zone) return;
  member.fighter.zone = zone;
  mark(member.character, "moved", "round");
  const place = work.scene.zones?.[zone - 1] ?? `Zone ${zone}`;
  work.tell(`${named(member)} moves to ${place}.`, "zones");
}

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
  const riders = (source.table === "effects" ? (work.using?.sources ?? []) : []).filter(({ row }) =>
    row.mechanics?.some((/** @type {{carried: boolean}} */ one) => one.carried),
  );
  for (const id of mechanic.conditions) {
    const item = setCondition(work.game, on.character, id, true);
    const row = findRow(work.game.tables.conditions, id);
    if (!item || !row) continue;
    const { values } = item;
    const names = mechanicsOf({ table: "conditions", row }).some((one) => one.if.includes("named"));
    if (names) values.types = [values.types ?? [], askTypes(work, amount)].flat().join(" ");
    else if (amount > 0) values.amount = Math.max(amount, Number(values.amount) || 0);
    // This Round's end counts as the first.
    if (mechanic.lasts === "round") values.rounds = Math.max(2, Number(values.rounds) || 0);
    else if (mechanic.lasts) values.lasts = mechanic.lasts;
    if (riders.length > 0) values.upgrades = riders.map(({ row }) => row._id).join(" ");
    values.cause = keyOf(you);
    delete values.old;
  }
}

/** @type {Record<string, (work: Working, found: Found, on: Member) => void>} */
const DEEDS = {
  inflict,
  boon: (_, __, { character }) => Object.assign(character.values, { edge: { id: "Boon", name: "Boon" } }),
  bane: (_, __, { character }) => Object.assign(character.values, { edge: { id: "Bane", name: "Bane" } }),
  end(work, found, on) {
    for (const id of conditionIds(found)) setCondition(work.game, on.character, id, false);
  },
  keep(work, found, on) {
    for (const { id, item } of conditionsOf(work.game, on.character)) {
      if (!item || !conditionIds(found).includes(id)) continue;
      item.values.kept = true;
      work.later.push(() => delete item.values.kept);
    }
  },
  cure(work, found, on) {
    const curable = conditionsOf(work.game, on.character).filter(
      ({ id, item }) => item && !found.mechanic.conditions.includes(id),
    );
    if (curable.length === 0) work.tell(`${named(on)} has no condition that this ends.`);
    for (let left = rollAmount(work, found) || Infinity; left > 0 && curable.length > 0; left--) {
      /** @type {[string, string][]} */
      const options = [...curable.map(({ name }) => /** @type {[string, string]} */ ([name, name])), ["", "None"]];
      const chosen = work.ask(`cure:${keyOf(on)}:${curable.length}`, `Which condition of ${named(on)} ends?`, options);
      if (!chosen) return;
      const [{ item }] = curable.splice(
        curable.findIndex(({ name }) => name === chosen),
        1,
      );
      on.character.values.conditions = itemsOf(on.character, "conditions").filter((other) => other !== item);
      work.tell(`${named(on)} is no longer ${chosen}.`);
    }
  },
  harm(work, found, on) {
    const [weapon] = found.dice ? [] : heldWeapons(found.you);
    const blow = weapon
      ? blowOf(work.game, found.you, weapon)
      : { dice: found.dice, ...kindOf(work.game, found.mechanic.type) };
    deal(work, { other: on, kind: blow, at: found.id }, rollAmount(work, { ...found, dice: blow.dice }));
  },
  tire(work, found, on) {
    const fatigue = () => numbers(work.game, on.character)("fatigue");
    const before = fatigue();
    suffer(work, on, rollAmount(work, found), found.id);
    if (found.mechanic.lasts)
      mark(on.character, "scars", (Number(marksOf(on.character).scars) || 0) + fatigue() - before);
  },
  eat: (work, found, on) => eat(work, on, rollAmount(work, found)),
  move(work, found, on) {
    if (!on.fighter || standingOf(work.game, on) === "out") return;
    const [from, reach, { zones }] = [on.fighter.zone, rollAmount(work, found), work.scene];
    const near = Array.from({ length: 2 * reach + 1 }, (_, index) => from - reach + index);
    /** @type {[number, string][]} */
    const options = near
      .filter((zone) => zone >= 1 && zone <= (zones?.length || Infinity))
      .map((zone) => [zone, zone === from ? "Stay" : (zones?.[zone - 1] ?? `Zone ${zone}`)]);
    if (options.length > 0)
      place(work, on, work.ask(`zone:${found.id}`, `${found.source.row._name}: where does ${named(on)} go?`, options));
  },
};

/** Carry out what the mechanics do at a moment. @type {(work: Working, moment: Moment) => void} */
export function trigger(work, moment) {
  for (const found of applying(work, moment, Object.keys(DEEDS))) {
    if (found.on) DEEDS[found.mechanic.do](work, found, found.on);
  }
}
