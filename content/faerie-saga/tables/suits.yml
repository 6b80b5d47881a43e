title: Suits
summary: The book names the suits and leaves their look to the Narrator. The colours are those of TSR's deck.
origin: related
source: deck
aliases: [card suits, card colours, card colors]
asks: [which colour is which suit]
columns:
  suit: {type: enum, values: [Strength, Agility, Intellect, Willpower, Doom]}
  colour: text
  trump: {type: markdown, label: Trump for}
rows:
  - {_id: strength, suit: Strength, colour: Green, trump: Strength actions}
  - {_id: agility, suit: Agility, colour: Red, trump: Agility actions}
  - {_id: intellect, suit: Intellect, colour: Blue, trump: Intellect actions}
  - {_id: willpower, suit: Willpower, colour: Purple, trump: "Willpower actions, Belief and Faerie Magic"}
  - {_id: doom, suit: Doom, trump: "Only the [[End of Story]] check"}
