type: tool
title: Play your cards
module: faerie-saga/hand
see: actions#taking-an-action
aliases: [deal a hand, card simulator, online deck]
asks: [can I play without a deck, what are my chances, which card should I play]
links:
  sheet: page:tools/character
  opposition: difficulty#the-number-to-beat
  difficulties: table:difficulties
  skill: ruling:how-much-a-skill-helps
  aiming: tactics#aiming
  pile-ons: tactics#pile-ons
  hinderances: hinderances#hinderance-list
  zeroed: ruling:zeroed-cards-and-edge
  edge: actions#edge
  trump: actions#trump
  ties: ruling:ties
  bank: doom#doom-bank
  replace: ruling:replacing-cards
  damage: wounds#dealing-damage
  wish: belief#making-a-wish
  spell: faerie-magic#casting-a-spell
  wounds: wounds#taking-wounds
  discard: wounds#discarding-for-wounds
  excess: ruling:too-few-or-too-many-wounds
  unconscious: wounds#falling-unconscious
  story: end-of-story#the-belief-check
tables:
  abilities: []
  powers: [type, intensity, trump]
  difficulties: [number]
  common-actions: [ability, power, difficulty, opposed, deals_wounds]
  belief-results: [effect]
  hinderances: [effect]
formulas:
  - skill_levels
  - aimed_difficulty
  - pile_on_bonus
  - levels_per_effect
  - permanent_multiple
  - knowledge_step
  - overconfident_minimum
  - overconfident_until
  - panicky_maximum
  - wounds_dealt
  - wounds_taken
widgets: [character, narrator]
