title: Each card's aura
summary: >-
  Every value not listed is neutral. The tools deal these auras, which keep close to the proportions that a fan
  counted in TSR's deck: three positive to four neutral to three negative. With real cards, use what is printed.
origin: house
missing: Neither the book nor any source found says which card has which aura.
asks: [which cards are positive, which cards are negative]
columns:
  suit: {type: enum, values: [Strength, Agility, Intellect, Willpower, Doom], required: true}
  positive: {type: list, of: int, label: Positive values}
  negative: {type: list, of: int, label: Negative values}
rows:
  - {_id: strength, suit: Strength, positive: [4, 7], negative: [3, 6]}
  - {_id: agility, suit: Agility, positive: [3, 6], negative: [4, 7]}
  - {_id: intellect, suit: Intellect, positive: [1, 5, 9], negative: [2, 4, 8]}
  - {_id: willpower, suit: Willpower, positive: [2, 4, 8], negative: [1, 5, 9]}
  - {_id: doom, suit: Doom, positive: [2, 5, 8], negative: [4, 6, 10]}
