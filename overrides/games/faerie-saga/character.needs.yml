type: sheet
sections: [your-cards, your-real-cards, pick-skills, take-hinderances, abilities, belief-and-knowledge, faerie-powers]
fields:
  [type, strength_cards, strength_code, agility_cards, agility_code, intellect_cards, intellect_code, willpower_cards,
   willpower_code, edge_cards, belief_cards, edge, hand_size, belief, knowledge, skills, hinderances]
tables:
  cards: [suit, value, copies]
  card-auras: [suit, positive, negative]
  abilities: []
  codes: [card, skills]
  types: [mortal]
  powers: [type, intensity, trump]
  skills: [ability, use]
  hinderances: [effect]
formulas:
  [creation_cards, edge_card_minimum, ability_ceiling, hinderance_limit, belief_limit, starting_belief,
   overconfident_minimum, overconfident_until, panicky_maximum]
links: [abilities, edge, ceiling, auras, hand]
