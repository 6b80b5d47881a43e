type: sheet
title: Your characters
module: faerie-saga/character
see: creation
aliases: [character sheet, random character]
links:
  abilities: creation#4-set-your-abilities
  edge: creation#6-edge-and-hand-size
  spare: ruling:spare-cards-and-edge
  powers: ruling:cards-on-powers
  ceiling: ruling:highest-and-lowest-scores
  auras: table:card-auras
  hand: page:tools/hand
tables:
  cards: [suit, value, copies]
  card-auras: [suit, positive, negative]
  abilities: []
  codes: [card, skills]
  types: [strength, agility, mortal]
  powers: [type, intensity]
  skills: [ability, use]
  hinderances: [effect]
formulas: [creation_cards, edge_card_minimum, ability_ceiling, hinderance_limit]
sections:
  - id: who-you-are
    title: Who you are
    setup: true
    see: creation#1-origin
    fields:
      name: text
      gender: text
      type: {type: choice, table: types, default: Mortal Child, show: [about], see: creation#2-character-types}
  - id: your-cards
    title: Your cards
    setup: true
    see: creation#3-draw
  - id: your-real-cards
    title: Your real cards
    setup: true
    fields:
      strength_cards: {type: number, label: On Strength, default: 0}
      strength_code: {type: choice, table: codes, label: Strength code}
      agility_cards: {type: number, label: On Agility, default: 0}
      agility_code: {type: choice, table: codes, label: Agility code}
      intellect_cards: {type: number, label: On Intellect, default: 0}
      intellect_code: {type: choice, table: codes, label: Intellect code}
      willpower_cards: {type: number, label: On Willpower, default: 0}
      willpower_code: {type: choice, table: codes, label: Willpower code}
      edge_cards: {type: number, label: Cards spent on Edge, default: 0}
      belief_cards: {type: number, label: On Belief, default: 0}
      faerie_magic_cards: {type: number, label: On Faerie Magic, default: 0}
      wings_cards: {type: number, label: On Wings, default: 0}
  - id: pick-skills
    title: Pick skills
    setup: true
    see: creation#5-read-your-codes-and-pick-skills
  - id: take-hinderances
    title: Take hinderances
    setup: true
    see: hinderances#taking-a-hinderance
  - id: abilities
    title: Abilities
    see: abilities
    fields:
      strength: {type: formula, value: strength_cards + type.strength}
      agility: {type: formula, value: agility_cards + type.agility}
      intellect: {type: formula, value: intellect_cards}
      willpower: {type: formula, value: willpower_cards}
      edge: {type: formula, value: starting_edge + edge_step * edge_cards, see: actions#edge}
      hand_size: {type: formula, label: Hand Size, value: starting_hand_size + edge - starting_edge, see: abilities#hand-size}
    warnings:
      - when: intellect + willpower == 0
        text: These come from your cards. Open “Set-up”, below, to deal them.
      - when: max(strength, agility, intellect, willpower) > ability_ceiling
        text: >-
          An ability is above [[formula:ability_ceiling]]. Check with the Narrator:
          [[ruling:highest-and-lowest-scores]].
      - when: min(strength, agility, intellect, willpower) < min(1, strength_cards)
        text: "An ability is below 1. Check with the Narrator: [[ruling:highest-and-lowest-scores]]."
  - id: belief-and-knowledge
    title: Belief and Knowledge
    see: knowledge
    fields:
      belief:
        type: formula
        value: type.mortal * min(starting_belief + belief_cards - belief_lost, max(0, belief_limit - knowledge.value))
        see: belief
      knowledge: {type: formula, value: type.mortal * knowledge, see: knowledge#your-knowledge-score}
      knowledge_gained: {type: counter, label: Knowledge gained, counts: up, see: ruling:knowledge-gained-in-play}
      belief_lost: {type: counter, label: Belief lost for good, counts: up, see: knowledge#knowledge-limits-belief}
      temporary: {type: list, label: Active wishes, see: belief#temporary-effects}
      permanent: {type: list, label: Permanent wishes, see: belief#permanent-effects}
      barred: {type: list, label: Barred wishes, see: belief#barred-wishes}
    warnings:
      - when: type.mortal * (starting_belief + belief_cards + knowledge.value) > belief_limit
        text: >-
          Knowledge has cut this child's Belief, since the two
          [[page:knowledge#knowledge-limits-belief|cannot pass]] [[formula:belief_limit]] together.
  - id: faerie-powers
    title: Faerie powers
    see: powers
    fields:
      faerie_magic:
        type: formula
        label: Faerie Magic
        value: (1 - type.mortal) * min(starting_magic + faerie_magic_cards, willpower)
        see: faerie-magic
      wings: {type: formula, value: (1 - type.mortal) * (starting_wings + wings_cards)}
    warnings:
      - when: (1 - type.mortal) * faerie_magic_cards > max(0, willpower - starting_magic)
        text: "Willpower is holding this faerie's Magic down: [[ruling:magic-above-willpower]]."
  - id: skills-and-hinderances
    title: Skills and hinderances
    fields:
      skills: {type: list, table: skills, show: [use], see: skills}
      hinderances: {type: list, table: hinderances, show: [effect], see: hinderances}
      notes: {type: text, long: true, label: "Notes, such as your weapon, lore, trivia or phobia"}
    warnings:
      - when: hinderances.count > hinderance_limit
        text: A character takes at most [[formula:hinderance_limit]] hinderances.
