type: tool
fields: [type, edge, hand_size, hinderances]
tables:
  cards: [suit, value, copies]
  card-auras: [suit, positive, negative]
  auras: [effect]
  abilities: []
  types: [mortal]
  powers: [type, intensity, trump]
  skills: []
  hinderances: []
formulas: [overconfident_minimum, overconfident_until, panicky_maximum]
widgets: [character, narrator]
links: [hand, narrator, bank, shuffle]
