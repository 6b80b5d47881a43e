// The combatants of a tracker widget's fight: how they are stored, join, and are hurt and healed.

import { findRow } from "../core/game.js";
import { hasDice } from "../dice/tree.js";
import { isPick, nameOf } from "../saves/characters.js";
import { areTexts, isCount, isRecord, newKey, Refusal } from "../state/slots.js";
import { readSheet } from "../widgets/sheet/reader.js";
import { fieldsOf, itemsOf } from "../widgets/sheet/values.js";
import { labelOf, rowScope } from "../widgets/values.js";
import { freeName } from "./roster.js";

/** @typedef {import("../saves/characters.js").Item} Item */
/** @typedef {import("../kit/dice.js").Dice} Dice */
/** @typedef {{game: import("../core/game.js").Game, widget: import("../core/game.js").Widget}} Rules */

/**
 * @typedef {object} Fighter
 * @property {string} key For a saved character, its id.
 * @property {string} name
 * @property {boolean} enemy
 * @property {boolean} saved Then its counters and armor are those of its sheet.
 * @property {string} row Of the foes' table, or "".
 * @property {Record<string, number>} most By counter. One that is left out, it does not have.
 * @property {Record<string, number>} values
 * @property {number} armor
 * @property {Item[]} conditions
 * @property {number | null} place Its roll or its card's value.
 * @property {string} card
 */

/** `turns` lists the keys, sides or tokens that have come up this round. @typedef {{name: string, fighters: Fighter[], round: number, turns: string[], foesFirst: boolean}} Fight */
/** @typedef {{fight: Fight, roster?: import("../saves/characters.js").Roster, prepared?: any, local?: any}} World */

/** @param {{fighters: Fighter[]}} setup */
export const isSetup = ({ fighters }) =>
  fighters.every(
    ({ key, name, row, card, enemy, saved, most, values, armor, place, conditions }) =>
      areTexts([key, name, row, card]) &&
      [enemy, saved].every((value) => typeof value === "boolean") &&
      [...Object.values(most), ...Object.values(values), armor, place ?? 0].every(Number.isFinite) &&
      conditions.every((item) => areTexts([item.key]) && isRecord(item.values) && isPick(item)),
  );

/** @type {(gameId: string) => import("../state/slots.js").Format<Fight>} */
export const fightFormat = (gameId) => ({
  key: `${gameId}/tracker`,
  label: "fight",
  empty: () => ({ name: "", fighters: [], round: 0, turns: [], foesFirst: false }),
  valid: (fight) => isSetup(fight) && areTexts([fight.name, ...fight.turns]) && isCount(fight.round),
  counter([, key, part, counter], { fighters }) {
    if (part === "values") return { max: fighters.find((fighter) => fighter.key === key)?.most[counter] };
    return part === "conditions" ? { unset: 0 } : undefined;
  },
});

/** @type {(world: World, fighter: Fighter) => import("../saves/characters.js").Character | undefined} */
export const characterOf = ({ roster }, { key, saved }) =>
  saved ? roster?.characters.find(({ id }) => id === key) : undefined;

/** Those who are in the fight, less any whose saved character was deleted. @param {World} world */
export const present = (world) => world.fight.fighters.filter((each) => !each.saved || characterOf(world, each));

/** @type {(world: World, fighter: Fighter) => string} */
export function nameIn(world, fighter) {
  const character = characterOf(world, fighter);
  return character ? nameOf(character) : fighter.name;
}

const NO_SHEET = /** @type {any} */ ({ sections: [], values: {} });

/** Reads a character's sheet. For anyone else, a sheet's variables are 0. @type {(rules: Rules, character?: import("../saves/characters.js").Character) => import("../widgets/sheet/reader.js").Reader} */
export const readerOf = ({ game, widget }, character) =>
  character ? readSheet(game, game.widgets[widget.sheet], character) : readSheet(game, NO_SHEET, NO_SHEET);

/** The numbers of a foe's row. @type {(rules: Rules, id: string) => import("../dice/tree.js").Scope} */
export function cellsOfFoe({ game, widget }, id) {
  const table = game.tables[widget.foes];
  const row = table && findRow(table, id);
  return row ? rowScope(table, row) : {};
}

/** @type {(rules: Rules, key: string) => string} */
export function counterLabel({ game, widget }, key) {
  const onSheet = widget.sheet ? fieldsOf(game.widgets[widget.sheet])[key].label : null;
  return labelOf(key, { label: widget.counters[key].label ?? onSheet });
}

/** `left` is how much more it can lose. @type {(rules: Rules, world: World, fighter: Fighter) => {key: string, label: string, value: number, max: number, left: number}[]} */
export function countersOf(rules, world, fighter) {
  const character = characterOf(world, fighter);
  const { number } = readerOf(rules, character);
  return Object.entries(rules.widget.counters)
    .filter(([key]) => character || Object.hasOwn(fighter.most, key))
    .map(([key, { counts }]) => {
      const [value, max] = character ? [number(key), number(`${key}.max`)] : [fighter.values[key], fighter.most[key]];
      const room = max > 0 ? max - value : Infinity;
      return { key, label: counterLabel(rules, key), value, max, left: Math.max(0, counts === "up" ? room : value) };
    });
}

/** Its last counter is used up. @type {(rules: Rules, world: World, fighter: Fighter) => boolean} */
export const isDown = (rules, world, fighter) => countersOf(rules, world, fighter).at(-1)?.left === 0;

/** A character's conditions are those on their sheet, if it has a list of that table. @type {(rules: Rules, world: World, fighter: Fighter) => {items: Item[], set: (items: Item[]) => unknown}} */
export function conditionsOf({ game, widget }, world, fighter) {
  const character = characterOf(world, fighter);
  const fields = character && widget.conditions ? Object.entries(fieldsOf(game.widgets[widget.sheet])) : [];
  const [key] = fields.find(([, { type, table }]) => type === "list" && table === widget.conditions) ?? [];
  if (!character || !key)
    return { items: fighter.conditions, set: (conditions) => Object.assign(fighter, { conditions }) };
  return { items: itemsOf(character, key), set: (items) => Object.assign(character.values, { [key]: items }) };
}

/** @type {(rules: Rules, world: World, given: Partial<Fighter> & {name: string}) => string} */
export function join({ widget }, world, { most = {}, ...given }) {
  const { fighters } = world.fight;
  if (fighters.some(({ key }) => key === given.key)) throw new Refusal(`${given.name} is in already.`);
  const name = freeName(
    fighters.map((each) => nameIn(world, each)),
    given.name,
  );
  const values = Object.entries(most).map(([key, max]) => [key, widget.counters[key].counts === "up" ? 0 : max]);
  fighters.push({
    ...{ key: newKey(), enemy: false, saved: false, row: "", armor: 0, conditions: [], place: null, card: "" },
    ...{ ...given, name, most, values: Object.fromEntries(values) },
  });
  return `${given.saved ? given.name : name} joins.`;
}

/** @type {(rules: Rules, world: World, id: string, dice: Dice) => string} */
export function joinFoe(rules, world, id, dice) {
  const { game, widget } = rules;
  const row = widget.foes && findRow(game.tables[widget.foes], id);
  if (!row) throw new Refusal("That foe is no longer in the rules.");
  /** @type {(tree: import("../dice/tree.js").Tree, label: string) => number} */
  function work(tree, label) {
    const { bind, calculate } = readerOf(rules);
    const bound = bind(tree, cellsOfFoe(rules, id));
    return hasDice(bound) ? dice.roll(bound, `${label} (${row._name})`).total : calculate(bound);
  }
  const most = Object.entries(widget.counters).flatMap(([key, { foe }]) => {
    const max = foe ? work(foe, counterLabel(rules, key)) : 0;
    return max > 0 ? [[key, max]] : [];
  });
  const armor = widget.foe_armor ? work(widget.foe_armor, "Armor") : 0;
  return join(rules, world, { name: row._name, enemy: true, row: row._id, most: Object.fromEntries(most), armor });
}

/** @type {(rules: Rules, world: World, fighter: Fighter) => number} */
export function armorOf(rules, world, fighter) {
  const character = characterOf(world, fighter);
  return character && rules.widget.armor ? readerOf(rules, character).calculate(rules.widget.armor) : fighter.armor;
}

/** Lose some of a counter, or with less than 0 regain it. @type {(rules: Rules, world: World, fighter: Fighter, counter: ReturnType<typeof countersOf>[number], lost: number) => string} */
function lose({ widget }, world, fighter, { key, label, value }, lost) {
  const now = widget.counters[key].counts === "up" ? value + lost : value - lost;
  (characterOf(world, fighter) ?? fighter).values[key] = now;
  return `${label} ${value} → ${now}`;
}

/** What armor leaves uses up each counter in turn. @type {(rules: Rules, world: World, fighter: Fighter, damage: number, armored: boolean) => string} */
export function hurt(rules, world, fighter, damage, armored) {
  const armor = armored ? armorOf(rules, world, fighter) : 0;
  const { calculate } = readerOf(rules);
  let rest = damage - armor;
  const changes = countersOf(rules, world, fighter).flatMap((counter) => {
    const { takes } = rules.widget.counters[counter.key];
    const due = rest > 0 && takes ? calculate(takes, { damage: rest }) : rest;
    const lost = Math.min(counter.left, due);
    rest = due - lost;
    return lost > 0 ? lose(rules, world, fighter, counter, lost) : [];
  });
  const sum = armor > 0 ? `${damage} damage, less ${armor} for armor` : `${damage} damage`;
  const end = changes.length > 0 && isDown(rules, world, fighter) ? " Down!" : "";
  return `${nameIn(world, fighter)}: ${sum}. ${changes.join(", ") || "Nothing is lost"}.${end}`;
}

/** Healing restores the first counter, up to its start. @type {(rules: Rules, world: World, fighter: Fighter, amount: number) => string} */
export function heal(rules, world, fighter, amount) {
  const [counter] = countersOf(rules, world, fighter);
  const isUp = counter && rules.widget.counters[counter.key].counts === "up";
  const gained = counter ? Math.min(amount, isUp ? counter.value : (counter.max || Infinity) - counter.value) : 0;
  const told = gained > 0 ? lose(rules, world, fighter, counter, -gained) : "nothing to heal";
  return `${nameIn(world, fighter)}: ${told}.`;
}
