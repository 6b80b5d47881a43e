// The words that players wrap a question in, and those that they use for one another. None names a game.

import { split, stem } from "./words.js";

/** These count for little, and never for nothing: a game may have a term called Will. */
export const SMALL_WORDS = new Set(
  split(`a about am an and any are as at be been by can cant come comes could did do does doesnt doing dont for from get gets
    getting got had happen happens has have how i if im in into is it its long many me mean means much must my need of
    on or our rule rules should so some someone something than that the their them then there they this to us was we
    were what whats when where which while who whos why will with work works would you your`),
);

/** Each line is a set of words that may stand in for one another. */
const ALIKE = `
  armor armour
  color colour
  defense defence defend
  maneuver manoeuvre
  fairy faerie fae fey
  die dying death dead killed
  heal recover regain restore refresh replenish regenerate cure recharge back
  cost price buy purchase pay
  money gold coin cash currency
  enemy foe monster opponent
  ally friend teammate companion
  fight combat battle
  hit attack strike
  damage dmg hurt harm
  wound injury injured
  hp health
  xp exp experience
  gm dm referee narrator gamemaster
  pc character hero
  move movement walk run speed
  far distance range
  carry hold
  heavy weight weigh
  make create build craft
  start begin initial
  max maximum highest cap limit most
  min minimum lowest least
  gain earn acquire
  raise increase improve better
  reduce lower decrease
  remove rid clear
  use spend
  choose pick select
  sleep rest
  tie tied equal
  fail failure miss
  success succeed pass
  check test roll
  stat attribute
  gear equipment item
  spell magic
  big size large
  two 2 second
  three 3 third
  one 1
  zero 0
  dice die`;

/** @type {Map<string, string[]>} */
const byStem = new Map();
for (const words of ALIKE.split("\n").map(split)) {
  for (const root of words.map(stem)) byStem.set(root, [...(byStem.get(root) ?? []), ...words]);
}

/** @param {string} word */
export const wordsLike = (word) => byStem.get(stem(word)) ?? [];
