// What a combatant can use: each weapon, each pair of one-handed weapons, each dose and each Ability.

import { expression, findRow, isPick, itemsOf, sheetOf } from "rulesite/kit";
import { abilitiesOf, abilityName, diceOf, elementRow, usesLeft } from "./abilities.js";
import { isRow, marksAfter, marksOf } from "./character.js";
import { quantityOf } from "./gear.js";

/** @import {Game, Item, Row} from "rulesite/kit" */
/** @import {Member} from "./character.js" */

/**
 * A row whose mechanics are in force.
 * @typedef {object} Source
 * @property {string} table
 * @property {Row} row
 * @property {number} [rank] An Element's, or an ingredient's portions.
 * @property {number} [edge] The Boon or Bane on a dose's dice.
 * @property {boolean} [byHand] Its mechanics are set aside.
 * @property {boolean} [carried] An Upgrade that was left on someone.
 * @property {string} [owner] The key of the Ability or weapon that it belongs to.
 * @property {string} [eases] The Skill that this set of armor does not hinder.
 * @property {Item} [item] The condition that it is, or that carries it.
 */

/** What kind of damage something is, as far as is known. @typedef {{type?: string, category?: string}} DamageKind */
/** One roll of damage or healing. With "" for dice, the player gives it. @typedef {DamageKind & {name: string, dice: string, sources: Source[]}} Blow */

/**
 * @typedef {object} Means
 * @property {string} id
 * @property {string} name
 * @property {string} dice
 * @property {number | null} left Ammunition or uses.
 * @property {"foe" | "ally" | "self"} side Whom it is meant for.
 * @property {boolean} attack
 * @property {boolean} heals
 * @property {number} most How many targets can be picked.
 * @property {boolean} area Whether it spreads over the Zone of its target.
 * @property {boolean} reaction
 * @property {number | null} range Before its mechanics add to it. Null if it is not known.
 * @property {Blow[]} blows
 * @property {Item[]} weapons
 * @property {import("./abilities.js").Ability} [ability]
 * @property {Item} [dose]
 * @property {boolean} [coats] The dose goes on a weapon.
 * @property {boolean} othersOnly
 * @property {boolean} unpaired
 * @property {Source[]} sources
 */

/** @type {(game: Game, table: string, id: string | null | undefined, more?: Partial<Source>) => Source[]} */
export function sourceFor(game, table, id, more) {
  const row = id && game.tables[table] && findRow(game.tables[table], id);
  return row ? [{ table, row, ...more }] : [];
}

/** @type {(game: Game, type: string | null | undefined) => DamageKind} */
export function kindOf(game, type) {
  const [found] = sourceFor(game, "damage-types", type);
  return found ? { type: found.row._id, category: found.row.category } : {};
}

/** A dose keeps its active ingredients as "id/portions/edge ...", with "/hand" after any that another alters. @type {(game: Game, parts: string, owner: string) => Source[]} */
const ingredientsOf = (game, parts, owner) =>
  parts.split(" ").flatMap((part) => {
    const [id, rank, edge, hand] = part.split("/");
    return sourceFor(game, "ingredients", id, { owner, rank: Number(rank), edge: Number(edge), byHand: Boolean(hand) });
  });

/** The Features of a weapon, its Skill Feature for one who is skilled, and any venom on it. @type {(game: Game, member: Member, item: Item) => Source[]} */
export function featuresOf(game, { character }, item) {
  const row = findRow(game.tables.weapons, item.id);
  const skilled = row && itemsOf(character, "weapon_skills").some((skill) => isRow(skill, row));
  const own = isPick(item.values.feature) ? [item.values.feature.id] : [];
  return [
    ...[...new Set([...(row?.features ?? []), ...own])].flatMap((id) =>
      sourceFor(game, "features", id, { owner: item.key }),
    ),
    ...sourceFor(game, "skill-features", skilled ? row.skill_feature : null, { owner: item.key }),
    ...marksAfter(character, `venom:${item.key}:`).flatMap((parts) => ingredientsOf(game, parts, item.key)),
  ];
}

/** A Feature that two weapons share counts once. @param {Source[]} sources */
const distinct = (sources) => sources.filter((one, at) => sources.findIndex(({ row }) => row === one.row) === at);

/** The weapons in hand are those last attacked with, or else the first. @type {(member: Member) => Item[]} */
export function heldWeapons({ character }) {
  const weapons = itemsOf(character, "weapons");
  const held = weapons.filter(({ key }) => `held:${key}` in marksOf(character));
  return held.length > 0 ? held : weapons.slice(0, 1);
}

/** @type {(game: Game, member: Member) => Source[]} */
export const heldFeatures = (game, member) =>
  distinct(heldWeapons(member).flatMap((item) => featuresOf(game, member, item)));

/** @type {(game: Game, member: Member, item: Item) => Blow} */
export function blowOf(game, member, item) {
  const row = findRow(game.tables.weapons, item.id);
  const reader = sheetOf(game).read(member.character).item("weapons", item);
  const dice = reader.bind({ op: "var", name: "item.damage" });
  const maker = row ?? sourceFor(game, "enemies", member.fighter?.row)[0]?.row;
  return {
    name: String(item.values.title || (row?._name ?? item.name)),
    dice: expression(dice).hasDice || reader.calculate(dice) > 0 ? expression(dice).text : "",
    sources: featuresOf(game, member, item),
    ...kindOf(game, maker?.damage_type),
  };
}

/** The mechanics that a Rank has. @type {(source: Source) => import("./mechanics.js").Mechanic[]} */
export const mechanicsAt = ({ row, rank, byHand }) =>
  ((!byHand && row.mechanics) || []).filter((/** @type {{rank: number}} */ one) => !one.rank || one.rank === rank);

/** What a button needs to know of the mechanics. @param {Source[]} sources */
function outline(sources) {
  const all = sources.flatMap(mechanicsAt);
  /** @type {(when: string, verb: string) => typeof all} */
  const found = (when, verb) => all.filter((one) => one.when === when && one.do === verb);
  return {
    sources,
    most: found("targets", "add").reduce((most, { amount }) => most + (amount ? expression(amount).highest : 0), 1),
    area: found("targets", "spread").length > 0,
    reaction: found("use", "instant").length > 0,
    heals: found("hit", "heal").length > 0,
    othersOnly: found("range", "forbid").some((one) => one.unless.join() === "ally"),
    unpaired: found("use", "forbid").some((one) => one.if.join() === "paired"),
  };
}

/** @param {Item[]} weapons */
const idOf = (weapons) => weapons.map(({ key }) => key).join("+");

/** @type {(game: Game, member: Member, weapons: Item[]) => Means} */
function weaponMeans(game, member, weapons) {
  const blows = weapons.map((item) => blowOf(game, member, item));
  const enemy = sourceFor(game, "enemies", member.fighter?.row)[0]?.row;
  const ranges = weapons.map(({ id }) => (findRow(game.tables.weapons, id) ?? enemy)?.range ?? Infinity);
  const stocks = weapons.filter(({ values }) => "ammo" in values).map(({ values }) => Number(values.ammo) || 0);
  return {
    id: idOf(weapons),
    name: blows.map(({ name }) => name).join(" and "),
    dice: blows
      .map(({ dice }) => dice)
      .filter(Boolean)
      .join(" or "),
    left: stocks.length > 0 ? Math.min(...stocks) : null,
    range: Number.isFinite(Math.min(...ranges)) ? Math.min(...ranges) : null,
    ...{ side: "foe", attack: true, blows, weapons },
    ...outline(distinct(blows.flatMap(({ sources }) => sources))),
  };
}

/** @type {(game: Game, ability: import("./abilities.js").Ability) => Means} */
function abilityMeans(game, ability) {
  const [name, tree, effect] = [abilityName(game, ability), diceOf(game, ability), elementRow(game, ability, "effect")];
  const owner = ability.key;
  const sources = [
    ...sourceFor(game, "limits", ability.limit.id, { owner, rank: ability.limit.rank }),
    ...sourceFor(game, "effects", ability.effect.id, { owner, rank: ability.effect.rank }),
    ...ability.upgrades.flatMap(({ id }) => sourceFor(game, "upgrades", id, { owner, rank: ability.effect.rank })),
  ];
  const dice = tree ? expression(tree).text : "";
  const kind = { category: effect?.category ?? undefined, ...kindOf(game, ability.damage_type?.id) };
  const { most, ...rest } = outline(sources);
  const alone = !effect || (effect.kind === "utility" && most === 1);
  const known = effect?.mechanics?.length > 0;
  return {
    ...{ id: owner, name, dice, left: usesLeft(game, ability), ability, weapons: [], ...rest },
    side: effect?.attack ? "foe" : alone ? "self" : "ally",
    attack: effect?.attack === true,
    heals: effect?.kind === "healing",
    // An Effect without mechanics leaves its range and its number of targets to the Guide.
    most: known || alone || dice ? most : Infinity,
    range: known ? 0 : null,
    blows: dice ? [{ name, dice, sources, ...kind }] : [],
  };
}

/** A dose can be given, put on a weapon, or either. @type {(game: Game, member: Member, dose: Item) => Means[]} */
function doseMeans(game, { character }, dose) {
  const { key, name, values } = dose;
  const ways = String(values.ways ?? "").split(" ");
  const shared = { dose, dice: "", left: quantityOf(game, character, dose), range: 0, blows: [], weapons: [] };
  /** @type {Means} */
  const given = {
    ...shared,
    ...outline(ingredientsOf(game, `${values.dose}`, key)),
    id: key,
    name,
    side: "ally",
    attack: false,
  };
  /** @type {Means} */
  const coat = { ...given, ...outline([]), id: `${key}:venom`, name: `Coat with ${name}`, side: "self", coats: true };
  return [...new Set(ways.map((way) => (way === "venom" ? coat : given)))];
}

/** All of them, or only the one with an id. @type {(game: Game, member: Member, id?: string) => Means[]} */
export function meansOf(game, member, id) {
  const weapons = itemsOf(member.character, "weapons");
  const light = weapons.filter(({ id }) => findRow(game.tables.weapons, id)?.hands === 1);
  const pairs = light.flatMap((first, index) => light.slice(index + 1).map((second) => [first, second]));
  const grips = [...weapons.map((item) => [item]), ...pairs].filter((items) => id === undefined || idOf(items) === id);
  const abilities = abilitiesOf(member.character).filter(({ key }) => id === undefined || key === id);
  const arms = grips.map((items) => weaponMeans(game, member, items));
  const usable = arms.filter((one) => id !== undefined || one.weapons.length < 2 || !one.unpaired);
  const doses = itemsOf(member.character, "gear")
    .flatMap((item) => ("dose" in item.values ? doseMeans(game, member, item) : []))
    .filter((one) => id === undefined || one.id === id);
  return [...usable, ...abilities.map((one) => abilityMeans(game, one)), ...doses];
}

/** The armor that is being worn. @type {(game: Game, member: Member) => Source[]} */
export const wornArmor = (game, { character: { values } }) =>
  isPick(values.armor) && values.worn !== false
    ? sourceFor(game, "armor", values.armor.id, {
        eases: isPick(values.armor_eases) ? values.armor_eases.id : undefined,
      })
    : [];
