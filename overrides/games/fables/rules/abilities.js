// An Ability: its three Elements with their Ranks, its Upgrades and its uses.

import { findRow, isPick, newKey, pickOf } from "rulesite/kit";

/** @import {Character, Game, Pick, Row, Tree} from "rulesite/kit" */
/** @typedef {<T>(options: T[], what: string) => T} Choose */
/** @typedef {"effect" | "limit" | "toll"} Kind */

/**
 * Kept in a character's `extra.abilities`. `spent` counts the uses that are gone.
 * @typedef {{key: string, name: string, upgrades: Pick[], spent: number, damage_type?: Pick} & Record<Kind, Pick & {rank: number}>} Ability
 */

/** @type {Kind[]} */
export const KINDS = ["effect", "limit", "toll"];

export const KIND_NAMES = { effect: "Effect", limit: "Limit", toll: "Toll" };

/** There is one Rank for each Element. */
export const RANKS = KINDS.map((_, index) => index + 1);

/**
 * @param {any} ability
 * @returns {ability is Ability}
 */
export const isAbility = (ability) =>
  typeof ability?.key === "string" &&
  typeof ability.name === "string" &&
  Number.isFinite(ability.spent) &&
  (!ability.damage_type || isPick(ability.damage_type)) &&
  Array.isArray(ability.upgrades) &&
  ability.upgrades.every(isPick) &&
  KINDS.every((kind) => RANKS.includes(ability[kind]?.rank) && isPick(ability[kind]));

/** @type {(character: Character) => Ability[]} */
export const abilitiesOf = ({ extra }) => (Array.isArray(extra.abilities) ? extra.abilities.filter(isAbility) : []);

/** @type {(game: Game, ability: Ability, kind: Kind) => Row | undefined} */
export const elementRow = (game, ability, kind) => findRow(game.tables[`${kind}s`], ability[kind].id);

/** @type {(game: Game, ability: Ability) => string} */
export const abilityName = (game, ability) =>
  ability.name.trim() || (elementRow(game, ability, "effect")?._name ?? ability.effect.name);

/** @type {(game: Game, ability: Ability) => number} */
export const maxUses = (game, ability) =>
  Number((elementRow(game, ability, "limit") ?? ability.limit.cells)?.[`uses_${ability.limit.rank}`]) || 0;

/** @type {(game: Game, ability: Ability) => number} */
export const usesLeft = (game, ability) => Math.max(0, maxUses(game, ability) - ability.spent);

/** @type {(game: Game, ability: Ability) => Tree | undefined} */
export const diceOf = (game, ability) => elementRow(game, ability, "effect")?.dice[ability.effect.rank - 1];

/** @type {(game: Game, ability: Ability) => Row[]} */
export const upgradesFor = (game, ability) =>
  game.tables.upgrades.rows.filter((row) => row.effect === elementRow(game, ability, "effect")?._id);

/** The types that the Effect's damage may be given. @type {(game: Game, ability: Ability) => Row[]} */
export const damageTypesFor = (game, ability) =>
  game.tables["damage-types"].rows.filter((row) => row.category === elementRow(game, ability, "effect")?.category);

/** Whether the Effect's type is fixed when the Ability is built, and none is chosen. @type {(game: Game, ability: Ability) => boolean} */
export const lacksType = (game, ability) =>
  !ability.damage_type && !elementRow(game, ability, "effect")?.any_type && damageTypesFor(game, ability).length > 0;

/**
 * Give an Element a Rank. The Element that had that Rank takes its old one, so each Rank is always used once.
 * @param {Ability} ability
 * @param {Kind} kind
 * @param {number} rank
 */
export function setRank(ability, kind, rank) {
  const holder = KINDS.find((other) => ability[other].rank === rank);
  if (holder) ability[holder].rank = ability[kind].rank;
  ability[kind].rank = rank;
}

/**
 * Choose an Element. A new Effect drops the old one's Upgrades and damage type.
 * @param {Ability} ability
 * @param {Kind} kind
 * @param {Row} row
 */
export function setElement(ability, kind, row) {
  ability[kind] = { ...pickOf(row), rank: ability[kind].rank };
  if (kind !== "effect") return;
  ability.upgrades = [];
  delete ability.damage_type;
}

/**
 * @param {Game} game
 * @param {Choose} choose Picks each Element's row and Rank.
 * @param {Row[]} [effects] Those to choose from.
 * @returns {Ability}
 */
export function newAbility(game, choose, effects = game.tables.effects.rows) {
  let ranks = RANKS.toReversed();
  const [effect, limit, toll] = KINDS.map((kind) => {
    const row = choose(kind === "effect" ? effects : game.tables[`${kind}s`].rows, KIND_NAMES[kind]);
    const rank = choose(ranks, `Rank of ${row._name}`);
    ranks = ranks.filter((other) => other !== rank);
    return { ...pickOf(row), rank };
  });
  return { key: newKey(), name: "", effect, limit, toll, upgrades: [], spent: 0 };
}

/**
 * @param {Game} game
 * @param {Row} premade A row of the premade Abilities.
 * @returns {Ability}
 */
export function premadeAbility(game, premade) {
  /** @type {(table: string, id: string) => Pick} */
  const pick = (table, id) => pickOf(/** @type {Row} */ (findRow(game.tables[table], id)));
  const [effect, limit, toll] = KINDS.map((kind) => ({
    ...pick(`${kind}s`, premade[kind]),
    rank: premade[`${kind}_rank`],
  }));
  const upgrades = premade.upgrades.map((/** @type {string} */ id) => pick("upgrades", id));
  const typed = premade.damage_type && { damage_type: pick("damage-types", premade.damage_type) };
  return { key: newKey(), name: premade._name, effect, limit, toll, upgrades, spent: 0, ...typed };
}

/**
 * Add an Ability to a character, or change the one that has its key, whose spent uses stay spent.
 * @param {Character} character
 * @param {Ability} ability
 */
export function learn(character, ability) {
  const known = abilitiesOf(character).find(({ key }) => key === ability.key);
  if (known && !ability.damage_type) delete known.damage_type;
  if (known) Object.assign(known, ability, { spent: known.spent });
  else character.extra.abilities = [character.extra.abilities ?? [], { ...ability, spent: 0 }].flat();
}
