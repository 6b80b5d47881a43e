// Using a weapon, a pair of weapons or an Ability, from start to end: the cost, one Test for accuracy, and then for
// each target the Dodge, the dice and whatever else a hit brings.

import { expression, plural } from "rulesite/kit";
import { maxUses } from "./abilities.js";
import { keyOf, mark, numbers, standingOf, unmark } from "./character.js";
import { othersIn } from "./circumstances.js";
import { barHealing, deal, heal, trigger } from "./harm.js";
import { blowOf, forbids, heldWeapons, meansOf } from "./means.js";
import { addedAt, edgesAt, find, proseOf, rollAmount } from "./mechanics.js";
import { begin, canReact, giveTokens, interrupt, spend, tryDodge } from "./turns.js";
import { named, netEdge, withEdge } from "./working.js";

/** @typedef {import("./character.js").Member} Member */
/** @typedef {import("./means.js").Means} Means */
/** @typedef {import("./means.js").Blow} Blow */
/** @typedef {import("./working.js").Working} Working */
/** @typedef {{actor: Member, means: Means, opportunity: boolean, other?: Member}} Use */

/** The row of the accuracy table for an attack, after so many this Round. @type {(game: Working["game"], made: number) => import("rulesite/kit").Row} */
export function accuracyRow(game, made) {
  const { rows } = game.tables.accuracy;
  return rows[Math.max(0, Math.min(Math.floor(made), rows.length - 1))];
}

/** Those who were picked, with the bars on picking them, and whoever else is caught. @type {(work: Working, use: Use) => Member[]} */
function targetsOf(work, use) {
  const { actor, means } = use;
  const keys = [...new Set(/** @type {string[]} */ (work.action.targets ?? []))];
  const picked = keys.map((key) => work.member(key) ?? work.refuse("The target has left the fight."));
  if (work.action.landed) return picked;
  if (means.side === "self" || (means.side === "ally" && picked.length === 0))
    return work.action.elsewhere || forbids(means, "aim", "self") ? [] : [actor];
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
    if (!means.area) find(work, { ...use, other, when: "aim", bars: true }, "forbid");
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
  const { ability, name } = means;
  const shots = ability ? 1 : Math.max(1, targets.length);
  if (means.left !== null && means.left < shots)
    work.line("bar", "empty", `${name} has no ${ability ? "use" : "ammunition"} left.`);
  if (means.heals) for (const patient of targets) barHealing(work, patient);
  const verbs = find(work, { ...use, when: "use", bars: true }, "forbid", "limit", "slow", "instant", "risk");
  const has = (/** @type {string} */ verb) => verbs.find(({ mechanic }) => mechanic.do === verb);
  const reaction = use.opportunity || has("instant") !== undefined;
  if (!begin(work, actor, { reaction, slow: has("slow") ? `use:${means.id}` : "" })) return false;
  const left = Math.max(0, (means.left ?? 0) - 1);
  if (ability && work.line("result", "use", `${named(actor)} uses ${name}: ${plural(left, "use")} left.`)) {
    ability.spent = maxUses(work.game, ability) - left;
    unmark(actor.character, (mark) => mark === `due:${ability.key}`);
  }
  if (!ability) unmark(actor.character, (mark) => mark.startsWith("held:"));
  for (const { key, values } of means.weapons) {
    if (!actor.fighter?.enemy) mark(actor.character, `held:${key}`, "always");
    const ammo = Math.max(0, Number(values.ammo) - shots) || 0;
    if ("ammo" in values && work.line("rule", `ammo:${key}`, `Ammunition left: ${ammo}.`)) values.ammo = ammo;
  }
  const risk = has("risk");
  if (!risk || work.test(actor, "risk", risk.source.row._name, [], risk.source.row)) return true;
  work.tell("Nothing happens.", risk.source.row);
  return false;
}

/** Count the attack, and Test if it needs it. @type {(work: Working, use: Use) => boolean} */
function hits(work, use) {
  const { character } = use.actor;
  const made = numbers(work.game, character)("attacks");
  const moment = { ...use, when: "accuracy" };
  const later = Math.max(0, ...find(work, moment, "add").map((found) => rollAmount(work, found)));
  const step = accuracyRow(work.game, made + later);
  const hit = step.automatic
    ? work.line("rule", "accuracy", `${step._name}: it hits.`, "accuracy")
    : work.test(
        use.actor,
        "accuracy",
        step._name,
        [step.edge, work.action.edge ?? 0, ...edgesAt(work, moment)],
        "accuracy",
      );
  character.values.attacks = made + 1;
  return hit;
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
  const moment = { ...use, when: means.heals ? "healing" : "damage", kind: blow, at: String(index) };
  const [swap] = find(work, moment, "replace");
  const [weapon] = heldWeapons(actor);
  const plain = swap ? swap.dice || (weapon ? blowOf(work.game, actor, weapon).dice : blow.dice) : blow.dice;
  const dice = plain && withEdge(plain, netEdge(edgesAt(work, moment)));
  // An Ability rolls once for all its targets.
  const id = `blow:${index}:${means.ability || !other ? "" : keyOf(other)}`;
  const label = `${blow.name} (${named(actor)})`;
  let total = work.roll(id, label, dice);
  if (find(work, moment, "reroll").some((found) => total <= rollAmount(work, found)))
    total = work.roll(`${id}:again`, label, dice);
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
  else if (blow && other) heal(work, other, total, actor);
  else if (blow) work.tell(`Heals ${total}.`, "heal");
  const felled = other && stood && standingOf(work.game, other) !== "awake";
  if (other && means.attack) interrupt(work, other);
  trigger(work, { ...use, when: "hit", kind: blow, top, felled });
}

/** @type {import("./turns.js").Rule} */
export function use(work, actor) {
  const { game, action } = work;
  const means = meansOf(game, actor, action.means ?? "").at(0) ?? (action.landed && meansOf(game, actor).at(0));
  if (!means) return work.refuse("That weapon or Ability is gone.");
  work.using = { by: actor, sources: means.sources };
  /** @type {Use} */
  const use = { actor, means, opportunity: action.reaction === true && !means.ability };
  const targets = targetsOf(work, use);
  if (!action.landed && !pay(work, use, targets)) return;
  const only = targets.length === 1 ? targets[0] : undefined;
  const hit = action.landed || !means.attack || hits(work, { ...use, other: only });
  const whom = targets.length > 0 ? ` ${targets.map(named).join(", ")}` : "";
  if (means.attack) work.tell(`${named(actor)} ${hit ? "hits" : "misses"}${whom}.`, "accuracy");
  // With no target here, the Effect's own words say whom it reaches.
  const effect = targets.length === 0 && use.means.sources.find(({ table }) => table === "effects");
  if (hit && effect) work.remind(effect.row, proseOf(effect));
  if (hit) giveTokens(work, use, targets);
  for (const other of !hit ? [] : targets.length > 0 ? targets : [undefined]) strike(work, { ...use, other });
  work.using = { by: actor, sources: means.sources };
  if (means.attack) trigger(work, { ...use, when: "attacked", other: only });
}
