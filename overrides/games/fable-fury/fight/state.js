// What a fight keeps in the browser. Its Heroes are those of the Hero sheet, so both pages show the same numbers.

import {
  areTexts,
  changeCharacter,
  isCount,
  moveCounter,
  nameOf,
  newCharacter,
  openCharacters,
  openSlot,
  readSheet,
} from "rulesite/kit";

/** @typedef {import("./rules.js").Game} Game */
/** @typedef {import("./rules.js").Hero} Hero */
/** @typedef {{card: import("./rules.js").Card, bout: import("./rules.js").Bout | null, absent: string[]}} Fight */

/** @param {any} dials */
const hasDials = ({ health, agility, damage }) => [health, agility, damage].every(isCount);

/** @param {any} bout */
const isBout = (bout) =>
  hasDials(bout) &&
  ["heroes", "enemy"].includes(bout.side) &&
  [bout.turns, ...bout.faces].every(isCount) &&
  areTexts([bout.last]);

/** @returns {import("./rules.js").Card} */
export const blankCard = () => ({
  name: "",
  health: 1,
  agility: 1,
  damage: 1,
  haste: false,
  monster: false,
  moves: [],
});

/**
 * @param {Game} game
 * @returns {import("../../../js/state/slots.js").Slot<Fight>}
 */
export const openFight = (game) =>
  openSlot({
    key: `${game.id}/fight`,
    label: "fight",
    empty: () => /** @type {Fight} */ ({ card: blankCard(), bout: null, absent: [] }),
    valid: ({ card, bout, absent }) =>
      hasDials(card) && areTexts([card.name, ...card.moves]) && areTexts(absent) && (bout === null || isBout(bout)),
  });

/** @type {(game: Game) => Hero[]} Every saved Hero. */
export const savedHeroes = (game) =>
  openCharacters(game.id)
    .read()
    .characters.map((character) => {
      const { number, held } = readSheet(game, game.widgets.hero, character);
      const [health, armor, dice, space] = ["health", "armor", "attack_dice", "space"].map((key) =>
        Math.max(0, Math.floor(number(key))),
      );
      return { id: character.id, name: nameOf(character), typedName: held("name"), health, armor, dice, space };
    });

/** @type {(game: Game) => void} Save a new Hero, on the first empty space of the Target Track. */
export function addHero(game) {
  const heroes = savedHeroes(game);
  let space = 1;
  while (heroes.some((hero) => hero.space === space)) space += 1;
  const character = { ...newCharacter(game, game.widgets.hero), made: true };
  Object.assign(character.values, { name: `Hero ${heroes.length + 1}`, space });
  openCharacters(game.id).update((roster) => void roster.characters.push(character));
}

/** @type {(game: Game, hero: Hero, key: string, value: string | number) => void} */
export const setOnHero = (game, hero, key, value) =>
  void changeCharacter(game.id, hero.id, ({ values }) => {
    values[key] = value;
  });

/** @type {(game: Game, hero: Hero, key: string, step: number) => () => void} Moves a counter, and returns its undoing. */
export const moveOnHero = (game, hero, key, step) =>
  changeCharacter(game.id, hero.id, (character) =>
    moveCounter({ game, sheet: game.widgets.hero }, character, key, (now) => now + step),
  ).undo;
