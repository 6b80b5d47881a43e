// Who is in a fight. Enemies and guests take a character's shape, so that the sheet's rules play them too.

import { nameOf, newItem, newKey, toText } from "rulesite/kit";
import { outcome } from "../character/rules.js";
import { numbers, stateOf } from "../character/state.js";

/** @typedef {import("./format.js").Fighter} Fighter */
/** @typedef {import("./format.js").World} World */
/** @typedef {import("../character/state.js").Game} Game */
/** @typedef {import("../character/state.js").Character} Character */
/** @typedef {import("../character/state.js").Outcome} Outcome */

/**
 * A fighter with its character, wherever that is kept, and its state when it was looked up.
 * @typedef {{fighter: Fighter, character: Character, name: string, state: import("../character/state.js").State | "out"}} Member
 */

const MAX_FIGHTERS = 60;
export const FIRST_ZONE = 1;

/** @type {(world: World, key: string) => Character | undefined} */
export function characterOf({ state, characters }, key) {
  const fighter = state.fighters.find((other) => other.key === key);
  return fighter?.character ?? (fighter && Object.hasOwn(characters, key) ? characters[key] : undefined);
}

/** Nothing for one who was removed, or whose saved character was deleted. @type {(game: Game, world: World, key: string) => Member | undefined} */
export function memberOf(game, world, key) {
  const [fighter, character] = [world.state.fighters.find((other) => other.key === key), characterOf(world, key)];
  if (!fighter || !character) return undefined;
  const state = stateOf(game, character);
  const out = fighter.out || (fighter.enemy && state !== "awake");
  return { fighter, character, name: nameOf(character), state: out ? "out" : state };
}

/** @type {(game: Game, world: World) => Member[]} */
export const membersOf = (game, world) => world.state.fighters.flatMap(({ key }) => memberOf(game, world, key) ?? []);

/** The subdued and the stable are still in. @param {Member} member */
const isIn = ({ state }) => state !== "dead" && state !== "out";

/** @type {(game: Game, world: World, enemy: boolean) => Member[]} One side, less the dead. */
export const sideOf = (game, world, enemy) =>
  membersOf(game, world).filter((member) => member.fighter.enemy === enemy && isIn(member));

/**
 * @typedef {object} Numbers What is left out takes the sheet's default.
 * @property {string} name
 * @property {number} [fatigue] The maximum.
 * @property {number} [armor]
 * @property {number} [dodges]
 * @property {number} [stamina]
 * @property {string} [damage] Dice.
 */

/** @type {(given: Numbers) => Character} */
export function fromNumbers({ name, fatigue, armor, dodges, stamina, damage }) {
  const given = { max_fatigue: fatigue, protection: armor, max_dodges: dodges, max_stamina: stamina };
  const weapons = [{ ...newItem("Attack"), values: Object.fromEntries(damage ? [["damage", damage]] : []) }];
  const values = Object.entries(given).filter(([, value]) => value !== undefined);
  return { id: newKey(), made: true, values: { name, weapons, ...Object.fromEntries(values) }, extra: {} };
}

/** @type {(row: import("../../../js/core/game.js").Row) => Character} */
export const fromRow = ({ _name, fatigue, armor, dodges, damage }) =>
  fromNumbers({ name: _name, fatigue, armor: armor ?? 0, dodges: dodges ?? 0, damage: damage ? toText(damage) : "" });

/**
 * Add a saved character, or else keep a copy here. A copy whose name is taken gets a number.
 * @param {Game} game
 * @param {World} world
 * @param {Character} character
 * @param {{saved?: boolean, enemy?: boolean, initiative?: number, row?: string}} how
 * @returns {Outcome}
 */
export function join(game, world, character, { saved = false, enemy = false, initiative = 0, row = "" }) {
  const { fighters, stack } = world.state;
  if (fighters.length >= MAX_FIGHTERS) return outcome([`A fight holds at most ${MAX_FIGHTERS} combatants.`]);
  if (saved && fighters.some(({ key }) => key === character.id))
    return outcome([`${nameOf(character)} is in already.`]);
  const taken = membersOf(game, world).map((member) => member.name);
  let name = nameOf(character);
  for (let copy = 2; !saved && taken.includes(name); copy++) name = `${nameOf(character)} ${copy}`;
  const key = saved ? character.id : newKey();
  const waiting = stack.length > 0;
  fighters.push({
    ...{ key, name, enemy, row, initiative, waiting },
    character: saved ? null : { ...character, id: key, values: { ...character.values, name } },
    ...{ zone: FIRST_ZONE, actions: 0, bonus: 0, lastBonus: 0, out: false },
  });
  return outcome([`${name} joins${waiting ? ", with tokens from the next Round" : ""}.`], "stack");
}

/** @type {(world: World, key: string, name: string) => Outcome} */
export function leave({ state }, key, name) {
  state.fighters = state.fighters.filter((fighter) => fighter.key !== key);
  state.stack = state.stack.filter(({ id }) => id !== key);
  return outcome([`${name} leaves the fight.`]);
}

/** Change Zone, and say who may strike at the one leaving. @type {(game: Game, world: World, mover: Member, zone: number) => Outcome} */
export function move(game, world, { fighter, name }, zone) {
  if (zone < FIRST_ZONE) return outcome([`Zones are counted from ${FIRST_ZONE}.`]);
  const foes = sideOf(game, world, !fighter.enemy).filter(
    (foe) =>
      foe.fighter.zone === fighter.zone && foe.state === "awake" && numbers(game, foe.character)("reactions") > 0,
  );
  const threatened = foes.length > 0 && world.state.round > 0;
  fighter.zone = zone;
  const threat = `${foes.map((foe) => foe.name).join(", ")} may make an Attack of Opportunity: open their row.`;
  return outcome([`${name} moves to Zone ${zone}.`, threatened && threat], "zones", threatened && "opportunity");
}
