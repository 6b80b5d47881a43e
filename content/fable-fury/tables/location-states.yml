title: States of a Location
terms: true
columns:
  name: {type: text, label: State}
  meaning: markdown
rows:
  - name: Unexplored
    meaning: The party has not been there. The card is face down, or else only Revealed.
    _aliases: [face down, unrevealed, unvisited]
  - name: Revealed
    meaning: Turned face up, with a Crystal Ball on it to show that it is neither Active nor Cleared. It still counts as Unexplored.
    _aliases: [reveal, scouted]
    _asks: [does a revealed location count as explored]
  - name: Active
    meaning: The party is Exploring it now. Only one Location is ever in this state. Any Crystal Ball on it goes back to the supply.
    _aliases: [active location, current location]
  - name: Cleared
    meaning: Finished, and no longer Active. Put a Cleared Token on the face-up card, turn all Skill Cards face up, and discard whatever you have no room for.
    _aliases: [clear, cleared token, completed, finished location]
    _asks: [when is a location cleared, what happens when we clear a location, what do we do after a location]
