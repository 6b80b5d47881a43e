title: Fable Fury
summary: A cooperative board game. Explore three Realms together, and then beat the Monster.
accent: "#c2410c"
logo: art/emblem.svg
cover: art/cover.svg
fonts: {heading: slab, text: sans}
order: 4
sources:
  book:
    title: Fable Fury Rulebook
    author: Not stated
    terms: No reuse licence was found, so these pages restate the rules in their own words.
credits: |
  Fable Fury belongs to its author, whom our copy does not name. No reuse licence was found, and no address for the
  rulebook. This site is unofficial.

  You need the boxed game to play: its cards, maps, Heroes and Monsters are not here, and none has been invented. There is
  no house content. The [[page:rulings|rulings]] are model-written, and are not the author's.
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
