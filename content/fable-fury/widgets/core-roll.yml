type: roll
title: Make a Core Roll
see: locations#core-roll
inputs:
  needed: {type: number, label: Number on the card, default: 4, min: 1}
roll: one_die
outcome:
  target: needed
