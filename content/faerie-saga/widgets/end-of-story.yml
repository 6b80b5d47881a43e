type: draw
title: Does the child stay?
summary: Refill the deck for each story. Its [[table:cards|counts]] come from a fan's description.
see: end-of-story#the-belief-check
origin: related
asks: [what are the odds of going home]
inputs:
  belief: {type: number, label: Belief, default: 8, min: 0, remember: true}
table: cards
count: copies
value: value
while: {suit: Doom}
outcome:
  under: belief
  success: {label: Stays in Faerie Land}
  failure: {label: Goes home}
