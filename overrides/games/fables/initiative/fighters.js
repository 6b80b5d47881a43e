// Who is in a fight. Enemies and guests take a character's shape, so that the sheet's rules play them too.

import { findRow, freeName, nameOf, newKey, Refusal } from "rulesite/kit";
import { readingsOf } from "../report.js";
import { fromRow, play, standingOf } from "../rules/index.js";

/** @import {Character, Game} from "rulesite/kit" */
/** @import {World} from "./stored.js" */
/** @typedef {{fighter: import("./stored.js").Fighter, character: Character, name: string, state: ReturnType<typeof standingOf>}} Member */

/** Nothing for one who was removed, or whose saved character was deleted. @type {(game: Game, world: World, key?: string) => Member | undefined} */
export function memberOf(game, { fight, roster }, key) {
  const fighter = fight.fighters.find((other) => other.key === key);
  const character = fighter?.character ?? roster.characters.find(({ id }) => id === key);
  if (!fighter || !character) return undefined;
  return { fighter, character, name: nameOf(character), state: standingOf(game, { fighter, character }) };
}

/** @type {(game: Game, world: World) => Member[]} */
export const membersOf = (game, world) => world.fight.fighters.flatMap(({ key }) => memberOf(game, world, key) ?? []);

/** One side, with its subdued and stable but not its dead. @type {(game: Game, world: World, enemy: boolean) => Member[]} */
export const sideOf = (game, world, enemy) =>
  membersOf(game, world).filter(({ fighter, state }) => fighter.enemy === enemy && state !== "dead" && state !== "out");

/** @type {(game: Game, world: World) => import("../rules/index.js").Scene} */
export function sceneOf(game, world) {
  const { fight } = world;
  const zones = fight.zones.map((_, index) => zoneName(fight, index + 1));
  return { fight, zones, members: membersOf(game, world), readings: readingsOf(game) };
}

/** @type {(fight: import("./stored.js").Fight, zone: number) => string} */
export const zoneName = ({ zones }, zone) => zones[zone - 1]?.trim() || `Zone ${zone}`;

/** The named Zones, or else those in use and one beyond. @param {import("./stored.js").Fight} fight */
export function zonesOf({ zones, fighters }) {
  const furthest = Math.max(1, ...fighters.map(({ zone }) => zone));
  const length = Math.min(99, zones.length > 0 ? Math.max(zones.length, furthest) : furthest + 1);
  return Array.from({ length }, (_, index) => index + 1);
}

/**
 * Add a saved character, or else keep a copy here.
 * @param {Game} game
 * @param {World} world
 * @param {Character} character
 * @param {{saved?: boolean, enemy?: boolean, initiative?: number, row?: string, zone?: number}} [how]
 */
export function join(
  game,
  world,
  character,
  { saved = false, enemy = false, initiative = 0, row = "", zone = 1 } = {},
) {
  const { fighters, stack } = world.fight;
  const known = fighters.some(({ key }) => key === character.id);
  if (known && !enemy) throw new Refusal(`${nameOf(character)} is in already.`);
  const free = freeName(
    membersOf(game, world).map(({ name }) => name),
    nameOf(character),
  );
  const name = saved ? nameOf(character) : free;
  const isTwin = !saved && (known || world.roster.characters.some(({ id }) => id === character.id));
  const [key, waiting] = [isTwin ? newKey() : character.id, stack.length > 0];
  fighters.push({
    ...{ key, name, enemy, row, initiative, waiting, zone, actions: 0, bonus: 0, lastBonus: 0, out: false },
    character: saved ? null : { ...character, id: key, values: { ...character.values, name } },
  });
  const { summary } = play(game, sceneOf(game, world), { type: "join", by: key }, {});
  return {
    text: `${name} joins${waiting ? ", with tokens from the next Round" : ""}. ${summary}`.trim(),
    rules: ["stack"],
  };
}

/** @type {(game: Game, world: World, id: string, zone?: number) => ReturnType<typeof join>} */
export function joinEnemy(game, world, id, zone) {
  const row = findRow(game.tables.enemies, id);
  if (!row) throw new Refusal("That enemy is no longer in the rules.");
  return join(game, world, fromRow(row), { enemy: true, initiative: row.initiative, row: row._id, zone });
}

/** A guest becomes one of this browser's characters, and stays in the fight. @type {(world: World, member: Member) => string} */
export function keep({ roster }, { fighter, character, name }) {
  if (!fighter.character) throw new Refusal(`${name} is kept already.`);
  roster.characters = [...roster.characters.filter(({ id }) => id !== fighter.key), character];
  fighter.character = null;
  return `${name} is now saved in this browser.`;
}
