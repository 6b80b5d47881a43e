type: tracker
title: Run a fight
origin: house
see: damage#taking-damage
aliases: [combat tracker, turn tracker, encounter tracker]
asks: [how do I track a fight]
sheet: character
section: guard-and-wounds
counters:
  guard: {}
  wounds: {counts: up, takes: "if(ruling.wounds_from_one_hit == 2, damage, 1)"}
armor: reduction
order: sides
