title: Suits
summary: The book names the suits and leaves their look to the Narrator. The colours are those of TSR's deck.
origin: related
source: deck
aliases: [card colours, card colors]
asks: [which colour is which suit]
columns:
  name: {type: text, label: Colour}
  suit: {type: enum, values: [Strength, Agility, Intellect, Willpower, Doom]}
  trump: {type: markdown, label: Trump for}
rows:
  - {name: Green, suit: Strength, trump: Strength actions}
  - {name: Red, suit: Agility, trump: Agility actions}
  - {name: Blue, suit: Intellect, trump: Intellect actions}
  - {name: Purple, suit: Willpower, trump: "Willpower actions, Belief and Faerie Magic"}
  - {suit: Doom, _id: doom, trump: "Only the [[End of Story]] check"}
