// Whose turn it is in a tracker widget's fight: by sides, by a roll, by cards that are dealt, or by tokens from a bag.

import { sizeOf, without } from "../dice/bag.js";
import { Refusal } from "../state/slots.js";
import { fullBag } from "../widgets/deck.js";
import { scopeOf, valuesOf } from "../widgets/values.js";
import { conditionName, roundsOf } from "./conditions.js";
import { cellsOfFoe, characterOf, conditionsOf, isDown, nameIn, present, readerOf } from "./fighters.js";

/** @typedef {import("./fighters.js").Rules} Rules */
/** @typedef {import("./fighters.js").World} World */
/** @typedef {import("./fighters.js").Dice} Dice */

export const SIDES = { party: "The party", enemy: "The foes" };

/** @type {(rules: Rules) => "sides" | "roll" | "deal" | "bag"} */
export function methodOf({ game, widget }) {
  if (widget.order !== "draw") return widget.order;
  return game.widgets[widget.draw].table ? "deal" : "bag";
}

/** A foe who is down takes no turn. @type {(rules: Rules, world: World) => import("./fighters.js").Fighter[]} */
const active = (rules, world) => present(world).filter((each) => !each.enemy || !isDown(rules, world, each));

/** The draw's inputs `party` and `foes`, if it has them, are the numbers on each side. @type {(rules: Rules, world: World) => ReturnType<typeof fullBag>} */
function bagOf(rules, world) {
  const [{ game, widget }, all] = [rules, active(rules, world)];
  const [draw, foes] = [game.widgets[widget.draw], all.filter(({ enemy }) => enemy).length];
  return fullBag(game, draw, scopeOf(game, draw, valuesOf(game, draw, { foes, party: all.length - foes })));
}

/** First to last. Of two with the same place, the one who joined earlier. @type {<F extends {place: number | null}>(rules: Rules, fighters: F[]) => F[]} */
export function inOrder({ widget }, fighters) {
  /** @param {{place: number | null}} fighter */
  const rank = ({ place }) => (place === null ? Number.MAX_SAFE_INTEGER : widget.lowest_first ? place : -place);
  return fighters.toSorted((one, other) => rank(one) - rank(other));
}

/** Roll or deal for everyone who has no place yet. @type {(rules: Rules, world: World, dice: Dice) => void} */
function givePlaces(rules, world, dice) {
  const { widget } = rules;
  for (const fighter of active(rules, world).filter(({ place }) => place === null)) {
    const label = `Initiative (${nameIn(world, fighter)})`;
    if (methodOf(rules) === "roll") {
      const tree = (fighter.enemy && widget.foe_initiative) || widget.initiative;
      const bound = readerOf(rules, characterOf(world, fighter)).bind(tree, cellsOfFoe(rules, fighter.row));
      fighter.place = dice.roll(bound, label).total;
      continue;
    }
    const deck = bagOf(rules, world).map((card) => ({ ...card, id: card.name }));
    const dealt = world.fight.fighters.map(({ card }) => card);
    const left = without(deck, dealt);
    const card = dice.draw(label, sizeOf(left) > 0 ? left : deck);
    Object.assign(fighter, { place: card?.value ?? 0, card: card?.name ?? "" });
  }
}

/** What comes up next in this round, if anything. @type {(rules: Rules, world: World, dice: Dice) => string | undefined} */
function nextUp(rules, world, dice) {
  const [{ turns, foesFirst }, method] = [world.fight, methodOf(rules)];
  if (method === "sides")
    return (foesFirst ? ["enemy", "party"] : ["party", "enemy"]).find((id) => !turns.includes(id));
  if (method === "bag") {
    const bag = bagOf(rules, world);
    return bag.some(({ id, stop }) => stop && turns.includes(id))
      ? undefined
      : dice.draw("Token", without(bag, turns))?.id;
  }
  givePlaces(rules, world, dice);
  return inOrder(rules, active(rules, world)).find(({ key }) => !turns.includes(key))?.key;
}

/** Count every condition down. @type {(rules: Rules, world: World) => string[]} Those that end. */
function endRound(rules, world) {
  return present(world).flatMap((fighter) => {
    const { items, set } = conditionsOf(rules, world, fighter);
    const ending = items.filter((item) => roundsOf(item) === 1);
    for (const item of items.filter((item) => roundsOf(item) > 1)) item.values.rounds = roundsOf(item) - 1;
    if (ending.length > 0) set(items.filter((item) => !ending.includes(item)));
    if (methodOf(rules) === "deal") Object.assign(fighter, { place: null, card: "" });
    const table = rules.game.tables[rules.widget.conditions];
    return ending.map((item) => `${conditionName(table, item)} ends for ${nameIn(world, fighter)}.`);
  });
}

/** Go to the next turn, and on into a new round if need be. @type {(rules: Rules, world: World, dice: Dice) => string} */
export function nextTurn(rules, world, dice) {
  const { fight } = world;
  let next = fight.round > 0 ? nextUp(rules, world, dice) : undefined;
  const said = [];
  if (next === undefined) {
    if (fight.round > 0) said.push(...endRound(rules, world));
    Object.assign(fight, { round: fight.round + 1, turns: [] });
    said.push(`Round ${fight.round} begins.`);
    next = nextUp(rules, world, dice);
  }
  if (next === undefined) throw new Refusal("Nobody is left to take a turn.");
  fight.turns.push(next);
  return said.join(" ");
}

/** Clear the foes and the order. The party stays. @param {World} world */
export function endFight({ fight }) {
  const party = fight.fighters.filter(({ enemy }) => !enemy).map((each) => ({ ...each, place: null, card: "" }));
  Object.assign(fight, { name: "", round: 0, turns: [], fighters: party });
  return "The fight is over.";
}
