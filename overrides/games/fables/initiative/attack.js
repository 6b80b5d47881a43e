// One attack from start to end: accuracy, then the Dodge, then damage. Dice and readings come in as arguments.

import { findRow, hasDice, itemsOf, readItem, toText } from "rulesite/kit";
import { abilitiesOf, abilityName, diceOf, elementRow, spendUses, usesLeft } from "../abilities/rules.js";
import { accuracyRow, countAttack, dodge, heal, outcome, takeDamage } from "../character/rules.js";
import { numbers } from "../character/state.js";
import { memberOf, sideOf } from "./fighters.js";

/** @typedef {import("./format.js").World} World */
/** @typedef {import("./format.js").Blow} Blow */
/** @typedef {import("./fighters.js").Member} Member */
/** @typedef {import("../character/state.js").Game} Game */
/** @typedef {import("../character/state.js").Character} Character */
/** @typedef {import("../character/state.js").Outcome} Outcome */

/**
 * @typedef {object} Table
 * @property {(character: Character, label: string, edge?: number) => boolean} testFate
 * @property {(character: Character, blow: Blow) => number} roll
 * @property {import("../character/rules.js").Reading} reading
 */

/**
 * A weapon, a pair of them, or an Ability.
 * @typedef {object} Means
 * @property {string} name
 * @property {"attack" | "healing" | "other"} kind
 * @property {Blow[] | null} blows Null for a weapon with no dice, whose player gives the damage.
 * @property {string[]} weapons Keys of the weapons that it uses.
 * @property {string} [ability] The key of the Ability.
 * @property {number | null} [left] Ammunition or uses.
 * @property {number | null} [range] In Zones.
 * @property {boolean} [mundane]
 */

/** @typedef {{edge?: number, damage?: string, ignoreArmor?: boolean, offerDodge?: boolean, reaction?: boolean}} Options */

/** @type {(game: Game, member: Member) => Means[]} */
export function meansOf(game, { fighter, character }) {
  const weapons = itemsOf(character, "weapons").map((item) => {
    const row = findRow(game.tables.weapons, item.id);
    const reader = readItem(game, game.widgets.character, character, "weapons", item);
    const [name, dice] = [row?._name ?? item.name, reader.bind({ op: "var", name: "item.damage" })];
    const source = row ?? findRow(game.tables.enemies, fighter.row);
    return {
      ...{ name, kind: /** @type {const} */ ("attack"), weapons: [item.key], light: row?.hands === 1 },
      blows: hasDice(dice) || reader.calculate(dice) > 0 ? [{ name, dice: toText(dice) }] : null,
      left: "ammo" in item.values ? reader.number("item.ammo") : null,
      range: source?.range,
      mundane: findRow(game.tables["damage-types"], source?.damage_type ?? "")?.category === "Mundane",
    };
  });
  const light = weapons.filter((weapon) => weapon.light);
  const pairs = light.flatMap((first, index) =>
    light.slice(index + 1).map((second) => ({
      ...{ ...first, name: `${first.name} and ${second.name}`, left: null },
      weapons: [...first.weapons, ...second.weapons],
      blows: first.blows && second.blows && [...first.blows, ...second.blows],
    })),
  );
  const abilities = abilitiesOf(character).map((ability) => {
    const [name, dice, effect] = [
      abilityName(game, ability),
      diceOf(game, ability),
      elementRow(game, ability, "effect"),
    ];
    /** @type {Means["kind"]} */
    const kind = effect?.attack ? "attack" : effect?.kind === "healing" && dice ? "healing" : "other";
    const blows = dice && (kind !== "attack" || effect?.kind === "damage") ? [{ name, dice: toText(dice) }] : [];
    return { name, kind, blows, weapons: [], ability: ability.key, left: usesLeft(game, ability) };
  });
  return [...weapons, ...pairs, ...abilities];
}

/** @type {(...parts: (Outcome | false)[]) => Outcome} */
function together(...parts) {
  const told = parts.filter((part) => part !== false);
  return outcome(
    told.map(({ text }) => text),
    ...told.flatMap(({ rules }) => rules),
  );
}

/** @type {(name: string, told: Outcome) => Outcome} */
const about = (name, { text, rules }) => outcome([`${name}:`, text], ...rules);

/** @type {(world: World, key: string) => void} */
export function endTurn({ state: { turn } }, key) {
  if (turn?.actor === key) turn.done = true;
}

/** @type {(game: Game, user: Member, means: Means) => Outcome | false} */
function spendUse(game, { character }, { ability, left, blows }) {
  const known = abilitiesOf(character).find(({ key }) => key === ability);
  if (!known) return false;
  spendUses(game, character, known.key, 1);
  const more = known.upgrades.length > 0 || blows?.length === 0;
  return outcome([!left && "It had no use left, so the Guide decides.", more && "See its card for the rest."], "use");
}

/**
 * An Ability that is no attack. One that heals has a target.
 * @type {(game: Game, world: World, user: Member, means: Means, table: Table, target?: Member) => Outcome}
 */
export function useAbility(game, world, user, means, table, target) {
  const [amount] = (means.blows ?? []).map((blow) => table.roll(user.character, blow));
  endTurn(world, user.fighter.key);
  return together(
    outcome([`${user.name} uses ${means.name}${amount === undefined ? "" : ` for ${amount}`}.`]),
    target !== undefined && about(target.name, heal(game, target.character, { amount })),
    spendUse(game, user, means),
  );
}

/** @type {(game: Game, world: World, target: Member, hit: {damage: number, ignoreArmor?: boolean}, table: Table) => Outcome} */
export function hurt(game, world, target, hit, table) {
  const told = about(target.name, takeDamage(game, target.character, hit, table.reading));
  if (memberOf(game, world, target.fighter.key)?.state !== "out") return told;
  const last = target.fighter.enemy && sideOf(game, world, true).length === 0;
  return outcome([told.text.replace("Subdued!", "Out!"), last && "That was the last enemy."], "damage", "out");
}

/**
 * Deal the waiting hit's damage. Of two weapons, the higher roll strikes.
 * @param {Game} game
 * @param {World} world
 * @param {Table} table
 * @param {number} [given] Damage that the player rolled.
 * @returns {Outcome}
 */
export function land(game, world, table, given) {
  const { hit } = world.state;
  const [by, target] = [hit?.by, hit?.target].map((key) => memberOf(game, world, key ?? ""));
  if (hit) hit.dodge = false;
  if (hit?.blows === null && given === undefined) return outcome(["Roll the damage."], "damage");
  world.state.hit = null;
  if (!hit || !by || !target) return outcome(["That attack is over."]);
  if (hit.blows?.length === 0) return outcome([`It takes effect on ${target.name}.`]);
  const totals = given === undefined ? (hit.blows ?? []).map((blow) => table.roll(by.character, blow)) : [given];
  const damage = Math.max(...totals);
  return together(
    totals.length > 1 && outcome([`The ${hit.blows?.[totals.indexOf(damage)].name} strikes.`], "dual"),
    hurt(game, world, target, { damage, ignoreArmor: hit.ignoreArmor }, table),
  );
}

/** The target of the waiting hit tries a Dodge. @type {(game: Game, world: World, table: Table) => Outcome} */
export function tryDodge(game, world, table) {
  const target = memberOf(game, world, world.state.hit?.target ?? "");
  if (!target) return land(game, world, table);
  const passed = table.testFate(target.character, "Dodge");
  const told = dodge(game, target.character, passed);
  if (!passed) return together(told, land(game, world, table));
  world.state.hit = null;
  return about(target.name, told);
}

/**
 * Settle accuracy. A hit lands at once, unless the target can Dodge or the player rolls the damage.
 * @type {(game: Game, world: World, by: Member, target: Member, means: Means, options: Options, table: Table) => Outcome}
 */
export function strike(game, world, by, target, means, options, table) {
  const [mine, theirs] = [by, target].map(({ character }) => numbers(game, character));
  const [accuracy, reactions] = [accuracyRow(game, mine("attacks")), mine("reactions")];
  const hits = accuracy.automatic || table.testFate(by.character, accuracy._name, accuracy.edge + (options.edge ?? 0));
  if (options.reaction) by.character.values.reactions = Math.max(0, reactions - 1);
  else endTurn(world, by.fighter.key);
  const costs = together(
    countAttack(game, by.character, means.weapons),
    spendUse(game, by, means),
    options.reaction === true &&
      outcome([reactions < 1 && "The reaction was already used, so the Guide decides."], "counted"),
  );
  const tested = !accuracy.automatic && by.fighter.enemy && "enemy_accuracy";
  if (!hits) return together(outcome([`${by.name} misses ${target.name}.`], "accuracy", tested), costs);
  const able = target.state === "awake" && theirs("dodges") > 0 && theirs("reactions") > 0;
  const waits = able || options.offerDodge === true;
  world.state.hit = {
    ...{ by: by.fighter.key, target: target.fighter.key, ignoreArmor: options.ignoreArmor === true, dodge: waits },
    blows: options.damage ? [{ name: means.name, dice: options.damage }] : means.blows,
  };
  const opening = outcome([`${by.name} hits${waits ? ` ${target.name}` : ""}.`], waits && "dodging", tested);
  return together(opening, !waits && land(game, world, table), costs);
}
