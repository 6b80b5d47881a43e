title: Somnium
summary: A light fantasy roleplaying game in which a better attribute means more d6s to choose from.
aliases: [Somnium Core Concepts]
accent: "#0f766e"
logo: art/emblem.svg
cover: art/cover.svg
fonts: {heading: geometric, text: sans}
order: 2
sources:
  book:
    title: Somnium, "Core Concepts"
    author: Not stated
    url: https://jaredlotti.com/somnium/rules/characters
    terms: No reuse licence was found, so these pages restate the rules in their own words.
credits: |
  Somnium belongs to its author. No reuse licence was found, and this site is unofficial. There is no house content. The
  [[page:rulings|rulings]] are model-written, and are not the author's.

  The text carries no title and names no author. The name Somnium is read off its address, which comes from a stored
  copy and may have moved.
nav:
  - index
  - Playing: [attributes, damage, fate-points, movement]
  - Characters: [characters, proficiencies, levels, alignment]
  - Tools: [tools/character, tools/fight]
  - gaps
screen:
  - widget:check
  - table:ratings
  - table:attributes
  - Guard
  - Wounds
  - Damage Reduction
  - Fate Points
  - Movement Rate
  - table:proficiency-levels
  - table:adventuring-levels
