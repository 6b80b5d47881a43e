// Using a weapon, a pair of weapons, an Ability or a dose, from start to end: the cost, one Test for accuracy, and then for
// each target the Dodge, the dice and whatever else a hit brings.

import { expression, itemsOf, plural } from "rulesite/kit";
import { maxUses } from "./abilities.js";
import { isGone, keyOf, mark, numbers, standingOf, unmark } from "./character.js";
import { areAllies, othersIn } from "./circumstances.js";
import { ridersOf } from "./deeds.js";
import { useUp } from "./gear.js";
import { barHealing, deal, heal } from "./harm.js";
import { blowOf, heldWeapons, meansOf, mechanicsAt } from "./means.js";
import { addedAt, edgesAt, find, proseOf, rollAmount } from "./mechanics.js";
import { begin, canReact, interrupt, spend, tryDodge } from "./turns.js";
import { named, netEdge, withEdge } from "./working.js";

/** @import {Item, Row} from "rulesite/kit" */
/** @import {Member} from "./character.js" */
/** @import {Blow, Means} from "./means.js" */
/** @import {Working} from "./working.js" */
/** @typedef {{actor: Member, means: Means, opportunity: boolean, other?: Member, targets?: Member[]}} Use */

/** The row of the accuracy table for an attack, after so many this Round. @type {(game: Working["game"], made: number) => Row} */
export function accuracyRow(game, made) {
  const { rows } = game.tables.accuracy;
  return rows[Math.max(0, Math.min(Math.floor(made), rows.length - 1))];
}

/** A sheet's button names no target, so in a fight it asks for them. @type {(work: Working, use: Use) => string[]} */
function askTargets(work, { actor, means }) {
  const fits = (/** @type {Member} */ one) =>
    (means.side === "ally") === areAllies(one, actor) && !isGone(work.game, one);
  /** @type {[string, string][]} */
  const all = actor.fighter ? work.scene.members.filter(fits).map((one) => [keyOf(one), named(one)]) : [];
  /** @type {string[]} */
  const keys = [];
  while (keys.length < Math.min(means.most, all.length) && !keys.includes("")) {
    const left = all.filter(([key]) => !keys.includes(key));
    const text = `${means.name}: on whom${keys.length > 0 ? " else" : ""}?`;
    keys.push(work.ask(`target:${keys.length}`, text, keys.length > 0 ? [...left, ["", "Nobody"]] : left));
  }
  return keys.filter(Boolean);
}

/** Those who were picked, with the bars on picking them, and whoever else is caught. @type {(work: Working, use: Use) => Member[]} */
function targetsOf(work, use) {
  const { actor, means } = use;
  const { targets, landed } = work.action;
  if (!landed && (means.side === "self" || (means.side === "ally" && targets?.length === 0))) return [actor];
  const keys = [...new Set(/** @type {string[]} */ (targets ?? askTargets(work, use)))];
  const picked = keys.map((key) => work.member(key) ?? work.refuse("The target has left the fight."));
  if (landed) return picked;
  if (picked.length > 1 && means.most < Infinity) {
    const most = 1 + addedAt(work, { ...use, when: "targets" });
    if (picked.length > most) work.line("bar", "many", `${means.name} takes at most ${plural(most, "target")}.`);
    const zones = new Set(picked.map(({ fighter }) => fighter?.zone));
    if (means.attack && zones.size > 1) work.line("bar", "apart", "The targets must be in one Zone.");
  }
  for (const other of picked) {
    const away = use.opportunity ? 0 : Math.abs((other.fighter?.zone ?? 0) - (actor.fighter?.zone ?? 0));
    const range = means.range ?? Infinity;
    if (away > range && away > range + addedAt(work, { ...use, when: "range" })) {
      work.line("bar", `range:${keyOf(other)}`, `${named(other)} is out of range.`, "zones");
    }
    if (!means.area) find(work, { ...use, other, when: "range", bars: true }, "forbid");
  }
  if (!means.area || picked.length === 0) return picked;
  const moment = (/** @type {Member} */ other) => ({ ...use, other, when: "targets" });
  const caught = othersIn(work, picked[0].fighter?.zone, actor).filter(
    (other) =>
      !picked.includes(other) &&
      find(work, moment(other), "forbid").length === 0 &&
      find(work, moment(other), "spread").length > 0,
  );
  return [...picked, ...caught];
}

/** Pass the bars and pay. @type {(work: Working, use: Use, targets: Member[]) => boolean} Whether it goes ahead. */
function pay(work, use, targets) {
  const { actor, means } = use;
  const { ability, dose, name, weapons } = means;
  const shots = weapons.length > 0 ? Math.max(1, targets.length) : 1;
  if (means.left !== null && means.left < shots)
    work.line("bar", "empty", `${name} has no ${weapons.length > 0 ? "ammunition" : "use"} left.`);
  if (means.coats && itemsOf(actor.character, "weapons").length === 0) work.refuse("There is no weapon to coat.");
  if (means.heals) for (const patient of targets) barHealing(work, patient);
  const verbs = find(work, { ...use, when: "use", bars: true }, "forbid", "limit", "slow", "instant");
  const has = (/** @type {string} */ verb) => verbs.find(({ mechanic }) => mechanic.do === verb);
  const reaction = use.opportunity || has("instant") !== undefined;
  if (!begin(work, actor, { reaction, slow: has("slow") ? `use:${means.id}` : "" })) return false;
  const left = Math.max(0, (means.left ?? 0) - 1);
  if (ability && work.line("result", "use", `${named(actor)} uses ${name}: ${plural(left, "use")} left.`)) {
    ability.spent = maxUses(work.game, ability) - left;
    unmark(actor.character, (mark) => mark === `due:${ability.key}`);
  }
  if (dose && work.line("result", "use", `${named(actor)} uses up 1 × ${dose.name}.`))
    useUp(work.game, actor.character, dose, 1);
  if (weapons.length > 0) unmark(actor.character, (mark) => mark.startsWith("held:"));
  for (const { key, values } of weapons) {
    if (values.fragile) mark(actor.character, `strained:${key}`, "fight");
    if (!actor.fighter?.enemy) mark(actor.character, `held:${key}`, "always");
    const ammo = Math.max(0, Number(values.ammo) - shots) || 0;
    if ("ammo" in values && work.line("rule", `ammo:${key}`, `Ammunition left: ${ammo}.`)) values.ammo = ammo;
  }
  const fails = find(work, { ...use, when: "use" }, "forbid").length > 0;
  if (fails) work.tell("Nothing happens.");
  return !fails;
}

/** Count the attack, and Test if it needs it. @type {(work: Working, use: Use) => boolean} */
function hits(work, use) {
  const { character } = use.actor;
  const made = numbers(work.game, character)("attacks");
  character.values.attacks = made + 1;
  work.attacksMade = made;
  work.engage();
  const moment = { ...use, when: "attack" };
  if (find(work, moment, "forbid").length > 0) return false;
  const later = Math.max(0, ...find(work, moment, "add").map((found) => rollAmount(work, found)));
  const { _name, automatic, edge } = accuracyRow(work.game, made + later);
  if (automatic) return work.line("rule", "accuracy", `${_name}: it hits.`, "accuracy");
  return work.test(use.actor, "accuracy", _name, [edge, work.action.edge ?? 0, ...edgesAt(work, moment)], "accuracy");
}

/** @type {(work: Working, use: Use, target: Member) => boolean} */
function dodges(work, use, target) {
  const number = numbers(work.game, target.character);
  if (standingOf(work.game, target) !== "awake" || work.action.dodge === false) return false;
  if (!work.action.dodge) {
    const spent = () => work.line("rule", `no-dodge:${keyOf(target)}`, `${named(target)} has no Dodge left.`, "dodge");
    if (number("dodges.max") < 1 || (number("dodges") < 1 && spent()) || !canReact(work, target)) return false;
    if (find(work, { ...use, when: "dodge", actor: target, other: use.actor }, "forbid").length > 0) return false;
  }
  const tries = work.ask(`try:${keyOf(target)}`, `Does ${named(target)} try to Dodge?`, [
    [true, "Dodge"],
    [false, "Take the hit"],
  ]);
  if (tries) spend(work, target, "reactions", "Reactions");
  return tries && tryDodge(work, target, use);
}

/** @type {(work: Working, use: Use, blow: Blow, index: number) => {blow: Blow, total: number, top: boolean}} */
function rollBlow(work, use, blow, index) {
  const { actor, means, other } = use;
  work.using = { by: actor, sources: blow.sources };
  const moment = { ...use, when: means.heals ? "heal" : "damage", kind: blow, at: String(index) };
  const [swap] = find(work, moment, "replace");
  const [weapon] = heldWeapons(actor);
  const plain = swap ? swap.dice || (weapon ? blowOf(work.game, actor, weapon).dice : blow.dice) : blow.dice;
  const dice = plain && withEdge(plain, netEdge(edgesAt(work, moment)));
  // An Ability rolls once for all its targets.
  const id = `blow:${index}:${means.ability || !other ? "" : keyOf(other)}`;
  const total = work.roll(id, `${blow.name} (${named(actor)})`, dice);
  const top = plain !== "" && total >= expression(plain).highest;
  return { blow, top, total: total + addedAt(work, moment) };
}

/** @type {(work: Working, use: Use) => void} */
function strike(work, use) {
  const { actor, means, other } = use;
  if (means.attack && other && dodges(work, use, other)) return;
  // With no target here, the lines still say what hinders their Dodge.
  if (means.attack && !other)
    find(work, { ...use, when: "dodge", actor: other, other: actor }, "forbid", "boon", "bane");
  /** @type {{name: string, dice: string}[] | undefined} */
  const given = work.action.blows;
  const blows =
    given?.map((one, index) => ({ ...(means.blows[index] ?? means.blows[0] ?? means), ...one })) ?? means.blows;
  const rolled = blows.map((blow, index) => rollBlow(work, use, blow, index));
  /** @type {[number, string][]} */
  const options = rolled.map(({ blow, total }, index) => [index, `${blow.name}: ${total}`]);
  const index = options.length > 0 ? work.ask(`which:${other && keyOf(other)}`, "Which weapon strikes?", options) : 0;
  const { blow, total = 0, top = false } = rolled.at(index) ?? {};
  work.using = { by: actor, sources: blow?.sources ?? means.sources };
  const stood = other && standingOf(work.game, other) === "awake";
  if (rolled.length > 1) work.tell(`The ${blow?.name} strikes.`, "dual");
  if (blow && !means.heals) deal(work, { ...use, kind: blow, at: String(index) }, total, work.action.ignoreArmor);
  else if (blow) heal(work, other, total, actor);
  const felled = other && stood && standingOf(work.game, other) !== "awake";
  if (other && means.attack) interrupt(work, other);
  const { sources } = work.using;
  work.trigger({ ...use, when: "hit", kind: blow, top, felled });
  leave(work, use, sources);
}

/** After a hit, venom is gone, and an Upgrade that no condition carries stays with whoever it helps. @type {(work: Working, use: Use, sources: Means["sources"]) => void} */
function leave(work, { actor, means, other }, sources) {
  for (const source of sources.filter(({ table }) => table === "ingredients")) {
    unmark(actor.character, (name) => name.startsWith(`venom:${source.owner}:`));
    if (mechanicsAt(source).length === 0) work.tell(`${source.row._name} is not applied, so play it by hand.`);
  }
  const inflicts = sources.some(
    (one) => one.table === "effects" && mechanicsAt(one).some((each) => each.do === "inflict"),
  );
  const holder = means.attack ? actor : other;
  if (holder && !inflicts) for (const id of ridersOf(sources)) mark(holder.character, `carried:${id}`, "fight");
}

/** Venom lasts until the weapon hits, or the fight ends. @type {(work: Working, actor: Member, dose: Item) => void} */
function coat(work, actor, dose) {
  /** @type {[string, string][]} */
  const options = itemsOf(actor.character, "weapons").map((item) => [item.key, blowOf(work.game, actor, item).name]);
  const key = work.ask("coat", "Which weapon is coated?", options);
  if (!work.line("result", "coated", `It works on the next hit of the ${Object.fromEntries(options)[key]}.`)) return;
  unmark(actor.character, (name) => name.startsWith(`venom:${key}:`));
  mark(actor.character, `venom:${key}:${dose.values.dose}`, "fight");
}

/** @type {import("./turns.js").Rule} */
export function use(work, actor) {
  const { game, action } = work;
  const means = meansOf(game, actor, action.means ?? "").at(0) ?? (action.landed && meansOf(game, actor).at(0));
  if (!means) return work.refuse("That weapon, Ability or dose is gone.");
  work.using = { by: actor, sources: means.sources };
  /** @type {Use} */
  const use = { actor, means, opportunity: action.reaction === true && means.weapons.length > 0 };
  const targets = targetsOf(work, use);
  if (!action.landed && !pay(work, use, targets)) return;
  if (means.dose && means.coats) return coat(work, actor, means.dose);
  const only = targets.length === 1 ? targets[0] : undefined;
  const whom = targets.length > 0 ? ` ${targets.map(named).join(", ")}` : "";
  const [yes, no] = ["hits", "misses"].map((verb) => `${named(actor)} ${verb}${whom}.`);
  const hit =
    !means.attack || work.verdict("hit", action.landed || hits(work, { ...use, other: only }), yes, no, "accuracy");
  // With no target here, the Effect's own words say whom it reaches.
  const effect = targets.length === 0 && use.means.sources.find(({ table }) => table === "effects");
  if (hit && effect) work.remind(effect.row, proseOf(effect));
  for (const other of !hit ? [] : targets.length > 0 ? targets : [undefined]) strike(work, { ...use, other, targets });
  work.using = { by: actor, sources: means.sources };
  if (means.attack) work.trigger({ ...use, when: "attack", other: only });
}
