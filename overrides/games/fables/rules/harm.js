// What can befall a combatant: damage, healing, and the other changes that rules and mechanics share.

import { findRow, plural } from "rulesite/kit";
import { abilityName, maxUses, usesLeft } from "./abilities.js";
import { drop, formula, keyOf, mark, marksOf, numbers, settle, standingOf, stateOf } from "./character.js";
import { foodOf } from "./gear.js";
import { addedAt, find } from "./mechanics.js";
import { named } from "./working.js";

/** @import {Row} from "rulesite/kit" */
/** @import {Member} from "./character.js" */
/** @import {Moment} from "./mechanics.js" */
/** @import {Working} from "./working.js" */

/** The Fatigue that only rest removes. @param {Member} member */
export const scarsOf = ({ character }) => Number(marksOf(character).scars) || 0;

/** Harm that armor has already been taken from. @type {(work: Working, target: Member, taken: number, id: string, kind?: Moment["kind"]) => void} */
export function suffer(work, target, taken, id, kind) {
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
    const [down, up] = [`${name} is ${target.fighter?.enemy ? "out" : "subdued"}!`, `${name} stays up, 1 short.`];
    const spared = fatigue === max && !work.verdict(`down:${id}`, true, down, up, "subdued");
    character.values.fatigue = fatigue - Number(spared);
    if (standingOf(game, target) !== "out") work.trigger({ when: "hurt", actor: target, kind, at: id });
  } else {
    const lost = work.reading("attacks-on-the-subdued") === 1 ? formula(game, character, "stamina_per_hit") : taken;
    const stamina = Math.max(formula(game, character, "death_stamina"), number("stamina") - lost);
    if (!work.line("result", `took:${id}`, `${name} is hit while down: Stamina falls by ${lost} to ${stamina}.`, "hit"))
      return;
    character.values.stamina = stamina;
    if (stateOf(game, character) === "dead" && !dies(work, target)) character.values.stamina = stamina + 1;
  }
}

/** @type {(work: Working, member: Member) => boolean} False if the Guide spares them. */
export function dies(work, member) {
  const [dead, alive] = [
    `${named(member)} is dead, and now Ethereal.`,
    `${named(member)} clings on, 1 short of death.`,
  ];
  return work.verdict(`dies:${keyOf(member)}`, true, dead, alive, "dead");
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

/** Remove Fatigue, which wakes the subdued. @type {(work: Working, member: Member, amount: number, words: string, about?: string) => boolean} Whether that stands. */
export function relieve(work, member, amount, words, about) {
  const [{ game }, { character }] = [work, member];
  const number = numbers(game, character);
  const [max, state] = [number("fatigue.max"), stateOf(game, character)];
  const left = Math.max(0, Math.min(number("fatigue"), max) - amount);
  const wakes = left < max && ["subdued", "stable"].includes(state) ? " Awake again." : "";
  const text = `${words}: Fatigue ${left} of ${max}.${wakes}`;
  if (!work.line("result", `relief:${keyOf(member)}:${words.split(" ")[0]}`, text, about)) return false;
  if (amount > 0) character.values.fatigue = left;
  settle(game, character);
  return true;
}

/** @type {(work: Working, patient: Member) => void} */
export function barHealing(work, patient) {
  const { character } = patient;
  if (stateOf(work.game, character) === "dead") work.refuse("Healing does not bring back the dead.", "dead");
  const [number, name, key] = [numbers(work.game, character), named(patient), keyOf(patient)];
  const unhurt = scarsOf(patient) > 0 ? `Only rest removes the Fatigue of ${name}.` : `${name} has no Fatigue.`;
  if (number("fatigue") <= scarsOf(patient)) work.line("bar", `unhurt:${key}`, unhurt);
  if (number("stamina") <= 0)
    work.line("bar", `stamina:${key}`, `${name} has no Stamina, so only rest removes Fatigue.`, "barred");
}

/** Healing by any means but rest. With no patient, say what one would get. @type {(work: Working, patient: Member | undefined, amount: number, healer?: Member) => void} */
export function heal(work, patient, amount, healer) {
  if (!patient) return work.tell(`Heals ${amount}: your ally taps Heal, and enters that.`, "heal");
  const [{ game }, { character }, key] = [work, patient, keyOf(patient)];
  const [number, scars] = [numbers(game, character), scarsOf(patient)];
  const [fatigue, stamina] = [Math.min(number("fatigue"), number("fatigue.max")), number("stamina")];
  const held =
    scars > 0 &&
    amount > fatigue - scars &&
    work.line("rule", `scars:${key}`, `Only rest removes ${scars} of the Fatigue.`);
  const removed = Math.min(amount, held ? fatigue - scars : fatigue);
  if (removed <= 0) return work.tell("No Fatigue was removed, so no Stamina was spent.", "heal");
  if (!relieve(work, patient, removed, `${named(patient)} is healed ${removed}`, "heal")) return;
  const left = stamina - formula(game, character, "healing_stamina_cost");
  if (stamina > 0 && work.line("result", `rebound:${key}`, `Stamina falls to ${left}.`, "heal"))
    character.values.stamina = left;
  work.trigger({ when: "heal", actor: healer, other: patient });
}

/** @type {(work: Working, member: Member, wanted: number) => void} */
export function eat(work, { character }, wanted) {
  const { item, days } = foodOf(work.game, character);
  const left = Math.max(0, days - wanted);
  if (!item) work.tell("You had no food of your own.");
  else if (work.line("result", `food:${wanted}`, `Days of food left: ${left}.`)) item.values.quantity = left;
}

/** @type {(work: Working, zone: number) => string} */
export const zoneName = ({ scene }, zone) => scene.zones?.[zone - 1] ?? `Zone ${zone}`;

/** @type {(work: Working, member: Member, zone: number) => boolean} Whether they moved. */
export function place(work, member, zone) {
  if (!member.fighter || member.fighter.zone === zone) return false;
  const text = `${named(member)} moves to ${zoneName(work, zone)}.`;
  if (!work.line("result", `moves:${keyOf(member)}`, text, "zones")) return false;
  member.fighter.zone = zone;
  mark(member.character, "moved", "round");
  return true;
}

/** @type {(work: Working, member: Member, condition: import("./character.js").Condition) => void} */
export function expire(work, member, { name, row, item }) {
  if (work.line("result", `over:${keyOf(member)}:${name}`, `${named(member)} is no longer ${name}.`, row))
    drop(member.character, "conditions", item);
}

/** @type {(work: Working, id: string, ability: import("./abilities.js").Ability, uses: number, about?: Row) => void} */
export function recharge(work, id, ability, uses, about) {
  const [max, left] = [maxUses(work.game, ability), usesLeft(work.game, ability)];
  const gained = Math.min(uses, max - left);
  if (work.line("result", id, `${abilityName(work.game, ability)} regains ${plural(gained, "use")}.`, about))
    ability.spent = max - left - gained;
}
