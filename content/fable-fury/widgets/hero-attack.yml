type: roll
title: Roll the Heroes' dice
see: enemies#heroes-attack
asks: [what are our odds of killing it, what is the chance to hit]
inputs:
  dice: {type: number, label: Dice in all, default: 5, min: 1}
  agility: {type: number, label: Enemy's Agility, default: 4}
  health: {type: number, label: Enemy's Health, default: 3, min: 1}
roll: (dice)d(die_sides)cs>=(agility)
outcome:
  successes: health
  success: {label: Enough to defeat it}
  failure: {label: It still stands}
