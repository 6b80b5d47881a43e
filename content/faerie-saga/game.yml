title: A Faerie Saga
summary: Children and faeries at play in a land that wishes can reshape. Played with a hand of cards and no dice.
aliases: [Faerie Saga, Fairy Saga, Fae SAGA]
accent: "#a8327f"
logo: art/emblem.svg
cover: art/cover.svg
fonts: {heading: script, text: serif}
order: 5
sources:
  book:
    title: A Faerie Saga
    author: Not stated
    url: "http://www.aspects.org/blue/Fae-SAGA.html"
    terms: >-
      No reuse licence was found. It is a fan's adaptation, for personal use, of TSR's Marvel Super Heroes Adventure
      Game, and claims none of TSR's trademarks.
  deck:
    title: Thoughts on Marvel Super Heroes Adventure Game
    author: A fan, at daily-apocalypse.com
    url: "http://daily-apocalypse.com/rpgs/thoughts-on-marvel-super-heroes-adventure-game"
    terms: No reuse licence was found. Only the colours of the suits and the counts of the cards are taken from it.
  auras:
    title: "The Basics of Marvel SAGA: The Fate Deck"
    author: A fan, at martyrsandmadmen.wordpress.com
    url: "https://martyrsandmadmen.wordpress.com/2009/08/20/the-basics-of-marvel-saga-the-fate-deck/"
    terms: No reuse licence was found. Only the three kinds of aura and their proportions are taken from it.
credits: |
  A Faerie Saga belongs to its author, whom our copy does not name, and the SAGA system is TSR's. No reuse licence was
  found, so this site, which is unofficial, restates the rules in its own words. The addresses come from stored copies
  and may have moved.

  The [[table:difficulties|difficulty numbers]] and [[table:card-auras|each card's aura]] are house content. They and
  the [[page:rulings|rulings]] are model-written, and are not the author's.
nav:
  - index
  - Play: [tools/hand, tools/character]
  - Characters: [creation, abilities, skills, powers, hinderances]
  - Cards and actions: [fate-deck, actions, difficulty, doom]
  - Fights: [combat, tactics, wounds]
  - Wishes and spells: [belief, knowledge, end-of-story, faerie-magic]
  - Background: [setting, gaps]
screen:
  - Actions
  - Trump
  - Edge
  - Doom Bank
  - Skills
  - table:difficulties
  - table:common-actions
  - page:combat#order-of-an-exchange
  - table:auras
  - Surprise
  - Counteractions
  - Damage
  - Wounds
  - Recovery
  - Aiming
  - Pile-Ons
  - Distances
  - Duration
  - Belief
  - table:belief-results
  - Knowledge
  - Faerie Magic
  - table:hinderances
  - End of Story
  - widget:end-of-story
