type: tool
title: The Narrator's cards
summary: Shares its deck with [[page:tools/hand|your hand]]. The [[table:card-auras|auras]] are house rules.
module: faerie-saga/narrator
see: combat#narrator-draw
aliases: [flip the narrator card, next exchange]
links:
  hand: page:tools/hand
  narrator: combat#narrator-draw
  bank: doom#doom-bank
  healing: ruling:healing-from-the-aura
  panicky-healing: ruling:panicky-and-the-narrator-card
  refill: ruling:when-hands-refill
  outside: ruling:narrator-cards-outside-a-fight
  shuffle: ruling:an-empty-deck
tables:
  cards: [suit, value, copies]
  card-auras: [suit, positive, negative]
  auras: [effect]
formulas: [panicky_maximum]
widgets: [character]
