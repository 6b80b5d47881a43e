title: Shadow & Fae
summary: An old-school d20 game of journeys into the wild, where Hope saves you and Fatigue fills your pack.
aliases: [Shadow and Fae, Shadow & Fae 2e, S&F]
accent: "#4d7c0f"
logo: art/emblem.svg
cover: art/cover.svg
fonts: {heading: classic, text: classic}
order: 3
sources:
  book:
    title: "Shadow & Fae 2e: Core Rules"
    author: Not stated
    url: https://shadowandfae.blogspot.com/2024/03/shadow-fae-2e-core-rules.html
    terms: No reuse licence was found, so these pages restate the rules in their own words.
credits: |
  Shadow & Fae belongs to its author, whom our copy does not name. No reuse licence was found, and this site is
  unofficial. The table of rolled scores and the list of Passions are house content. They and the
  [[page:rulings|rulings]] are model-written, and are not the author's.

  The address comes from a stored copy and may have moved. The core rules say that the full book is on itch.io; it was
  not used here. The post opens with Walter Crane's picture of the Redcrosse Knight, which is not reproduced.
nav:
  - index
  - Playing: [tests, hope, combat, hit-points]
  - Adventuring: [journeys, exploration, gear]
  - Characters: [characters, levels]
  - Tools: [tools/character, tools/fight]
  - gaps
screen:
  - widget:test
  - widget:save
  - Tests
  - Advantage
  - Saves
  - Hope
  - Fatigue
  - Combat
  - table:combat-actions
  - Hit Points
  - table:below-zero
  - table:day-activities
  - table:exploration-actions
  - table:item-bulk
  - table:xp-awards
