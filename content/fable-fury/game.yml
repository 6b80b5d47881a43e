title: Fable Fury
summary: A cooperative board game. Explore three Realms together, and then beat the Monster.
accent: "#c2410c"
order: 4
sources:
  book:
    title: Fable Fury Rulebook
    author: Not stated
    terms: No reuse licence was found, so these pages restate the rules in their own words.
credits: |
  No address was found for the rulebook. You need the boxed game to play: its cards, maps, Heroes and Monsters are not
  here, and none has been invented. The rulings are model-written readings, not the author's.
nav:
  - index
  - Starting: [setup, components, modifiers]
  - Playing: [round, locations, events, traps, enemies, shrines, portals, gift-shop, monster]
  - Your Hero: [heroes, items, skills, knocked-out]
  - Tools: [tools/fight, tools/character, tools/realms]
  - gaps
screen:
  - page:round#each-round
  - Core Roll
  - Trap
  - Enemy Health
  - Heroes Attack
  - Haste
  - table:enemy-moves
  - Shrine
  - Portal
  - table:tokens
  - table:prices
  - Backpack
  - Knocked Out
  - Revived
  - widget:hero-attack
