// The words that players wrap a question in, and those that they use for one another. None names a game.

import { split, stem } from "./words.js";

/** These count for little, and never for nothing: a game may have a term called Will. */
export const SMALL_WORDS = new Set(
  split(`a about am an and any are as at be been by can cant come comes could did do does doesnt doing dont for from get gets
    getting got had happen happens has have how i if im in into is it its long many me mean means much must my need of
    on or our rule rules should so some someone something than that the their them then there they this to us was we
    were what whats but its myself anything anyone ever also just too very really still when where which while who whos why will with work works would you your`),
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
  odds chance likely probability
  luck lucky fate chance
  hard difficult difficulty tough
  easy simple
  fast quick speed swift
  flee escape retreat leave
  avoid dodge evade prevent
  learn train teach gain
  level advance advancement grow improve
  wake conscious awake revive
  unconscious knocked down
  first order start
  end stop expire last duration
  again reroll repeat another
  extra more additional bonus
  empty none out zero
  same identical duplicate twice
  stack combine cumulative
  kind type sort
  track record count
  help aid assist
  everyone all whole every
  max maximum reach exceed over above
  high highest max maximum cap limit
  low lowest min minimum
  minus negative below under penalty
  plus add bonus positive
  half halve halved
  double twice doubled
  scare frighten intimidate threaten fear afraid
  convince persuade negotiate bargain argue
  lie lying deceive bluff trick
  sneak stealth hide hidden unseen
  notice spot perceive see search find
  know remember recall knowledge lore
  smart clever intelligence wits
  strong strength lift
  break smash destroy broken
  climb jump swim athletics
  drink potion dose
  eat food ration hunger
  ranged shoot bow aim
  armor protection protect
  travel journey trek
  day daily
  turn round
  loot treasure reward
  kill defeat slay
  boss monster
  ghost spirit ethereal
  ability power spell
  add plus modifier
  give hand share trade
  lose lost forfeit
  keep stay remain
  need require must
  ignore bypass skip
  boost raise add
  cancel negate
  change swap switch replace
  zero 0 nothing
  one 1 once single
  two 2 second twice both
  three 3 third
  four 4 fourth
  five 5 fifth
  six 6 sixth
  seven 7
  eight 8
  nine 9
  ten 10
  twelve 12
  twenty 20
  dice die`;

/** @type {Map<string, string[]>} */
const byStem = new Map();
for (const words of ALIKE.split("\n").map(split)) {
  for (const root of words.map(stem)) byStem.set(root, [...(byStem.get(root) ?? []), ...words]);
}

/** @param {string} word */
export const wordsLike = (word) => byStem.get(stem(word)) ?? [];
