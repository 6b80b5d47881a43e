// What a fight keeps. Its Heroes are those of the Hero sheet, so both pages show the same numbers.

import { fits, nameOf, sheetOf } from "rulesite/kit";

/** @import {Character, Format, Game, Roster, Tool} from "rulesite/kit" */
/** @import {Bout, Card, Hero} from "./rules.js" */

/**
 * While the card is being corrected, `paused` is how the fight would have begun by the card as it was.
 * @typedef {{card: Card, bout: Bout | null, paused?: Bout, absent: string[]}} Fight
 */

/** @typedef {{fight: Fight, roster: Roster, local: {adding: boolean}}} World */
/** @typedef {Tool<World> & {fight: Fight, heroes: Hero[], party: Hero[]}} Scene `party` is the Heroes who are playing. */

const COUNTS = { health: "count", agility: "count", damage: "count" };
const BOUT = { ...COUNTS, side: "text", turns: "count", faces: ["count"] };
const FIGHT = { card: { ...COUNTS, name: "text", moves: ["text"] }, "bout?": BOUT, "paused?": BOUT, absent: ["text"] };

/** @type {(absent?: string[]) => Fight} */
export function noFight(absent = []) {
  const card = { name: "", health: 1, agility: 1, damage: 1, haste: false, monster: false, moves: [] };
  return { card, bout: null, absent };
}

/** @type {(game: Game) => Format<Fight>} */
export const fightFormat = (game) => ({
  key: `${game.id}/fight`,
  label: "fight",
  empty: noFight,
  valid: (fight) => fits(fight, FIGHT),
});

/** @type {(game: Game, world: World) => Hero[]} */
export const heroesOf = (game, { roster }) =>
  roster.characters.map((character) => {
    const { number } = sheetOf(game).read(character);
    const keys = ["health", "armor", "attack_dice", "space"];
    const [health, armor, dice, space] = keys.map((key) => Math.max(0, Math.floor(number(key))));
    return { id: character.id, name: nameOf(character), health, armor, dice, space };
  });

/** @type {(game: Game, world: World) => void} On the first empty space of the Target Track. */
export function addHero(game, world) {
  const heroes = heroesOf(game, world);
  let space = 1;
  while (heroes.some((hero) => hero.space === space)) space += 1;
  const character = { ...sheetOf(game).fresh(), made: true };
  Object.assign(character.values, { name: `Hero ${heroes.length + 1}`, space });
  world.roster.characters.push(character);
  world.local.adding = true;
}

/** @type {(world: World, hero: Hero) => Character[]} None, if the Hero has been deleted. */
export const savedAs = ({ roster }, hero) => roster.characters.filter(({ id }) => id === hero.id);

/** @type {(game: Game, world: World, hero: Hero, key: string, step: number) => void} */
export function moveOnHero(game, world, hero, key, step) {
  for (const character of savedAs(world, hero)) sheetOf(game).move(character, key, step);
}

/** @type {(game: Game, world: World) => string} Put those who are playing back to what their mats say. */
export function newGame(game, world) {
  world.fight = noFight(world.fight.absent);
  const party = world.roster.characters.filter(({ id }) => !world.fight.absent.includes(id));
  for (const character of party) sheetOf(game).reset(character, "game");
  return "A new game. Every Hero is back to the starting numbers on their sheet, with a new Backpack.";
}
