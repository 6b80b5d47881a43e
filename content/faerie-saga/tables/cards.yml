title: Cards in the Fate Deck
summary: >-
  The book does not list the cards. These counts come from a fan's description of TSR's deck. The four ability suits
  are alike, and bunch in the middle; Doom is spread more evenly.
origin: related
source: deck
aliases: [card list, card counts, deck list, card distribution]
asks: [how many of each card are there, what is the highest card]
columns:
  name: {type: text, label: Card}
  suit: {type: enum, values: [Strength, Agility, Intellect, Willpower, Doom], required: true}
  value: {type: int, required: true}
  copies: {type: int, required: true, bar: 4}
rows:
  - {name: 1 of Strength, suit: Strength, value: 1, copies: 1}
  - {name: 2 of Strength, suit: Strength, value: 2, copies: 1}
  - {name: 3 of Strength, suit: Strength, value: 3, copies: 2}
  - {name: 4 of Strength, suit: Strength, value: 4, copies: 4}
  - {name: 5 of Strength, suit: Strength, value: 5, copies: 4}
  - {name: 6 of Strength, suit: Strength, value: 6, copies: 4}
  - {name: 7 of Strength, suit: Strength, value: 7, copies: 2}
  - {name: 8 of Strength, suit: Strength, value: 8, copies: 1}
  - {name: 9 of Strength, suit: Strength, value: 9, copies: 1}
  - {name: 1 of Agility, suit: Agility, value: 1, copies: 1}
  - {name: 2 of Agility, suit: Agility, value: 2, copies: 1}
  - {name: 3 of Agility, suit: Agility, value: 3, copies: 2}
  - {name: 4 of Agility, suit: Agility, value: 4, copies: 4}
  - {name: 5 of Agility, suit: Agility, value: 5, copies: 4}
  - {name: 6 of Agility, suit: Agility, value: 6, copies: 4}
  - {name: 7 of Agility, suit: Agility, value: 7, copies: 2}
  - {name: 8 of Agility, suit: Agility, value: 8, copies: 1}
  - {name: 9 of Agility, suit: Agility, value: 9, copies: 1}
  - {name: 1 of Intellect, suit: Intellect, value: 1, copies: 1}
  - {name: 2 of Intellect, suit: Intellect, value: 2, copies: 1}
  - {name: 3 of Intellect, suit: Intellect, value: 3, copies: 2}
  - {name: 4 of Intellect, suit: Intellect, value: 4, copies: 4}
  - {name: 5 of Intellect, suit: Intellect, value: 5, copies: 4}
  - {name: 6 of Intellect, suit: Intellect, value: 6, copies: 4}
  - {name: 7 of Intellect, suit: Intellect, value: 7, copies: 2}
  - {name: 8 of Intellect, suit: Intellect, value: 8, copies: 1}
  - {name: 9 of Intellect, suit: Intellect, value: 9, copies: 1}
  - {name: 1 of Willpower, suit: Willpower, value: 1, copies: 1}
  - {name: 2 of Willpower, suit: Willpower, value: 2, copies: 1}
  - {name: 3 of Willpower, suit: Willpower, value: 3, copies: 2}
  - {name: 4 of Willpower, suit: Willpower, value: 4, copies: 4}
  - {name: 5 of Willpower, suit: Willpower, value: 5, copies: 4}
  - {name: 6 of Willpower, suit: Willpower, value: 6, copies: 4}
  - {name: 7 of Willpower, suit: Willpower, value: 7, copies: 2}
  - {name: 8 of Willpower, suit: Willpower, value: 8, copies: 1}
  - {name: 9 of Willpower, suit: Willpower, value: 9, copies: 1}
  - {name: 1 of Doom, suit: Doom, value: 1, copies: 1}
  - {name: 2 of Doom, suit: Doom, value: 2, copies: 1}
  - {name: 3 of Doom, suit: Doom, value: 3, copies: 2}
  - {name: 4 of Doom, suit: Doom, value: 4, copies: 2}
  - {name: 5 of Doom, suit: Doom, value: 5, copies: 2}
  - {name: 6 of Doom, suit: Doom, value: 6, copies: 2}
  - {name: 7 of Doom, suit: Doom, value: 7, copies: 2}
  - {name: 8 of Doom, suit: Doom, value: 8, copies: 2}
  - {name: 9 of Doom, suit: Doom, value: 9, copies: 1}
  - {name: 10 of Doom, suit: Doom, value: 10, copies: 1}
