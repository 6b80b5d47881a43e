title: Fables of Galaeffa
summary: A d20 fantasy game under twin moons, with odd-or-even Tests of Fate and turns drawn from a bag.
aliases: [Fables of the Twin Moons, Fables]
accent: "#5a48c8"
logo: art/emblem.svg
cover: art/cover.svg
fonts: {heading: serif, text: serif}
order: 1
sources:
  book:
    title: Fables of Galaeffa, the guide
    author: Brian Ericson, OmniMyth
    url: https://omnimyth.press/guides/fables-guide/
    terms: No reuse licence was found. This site restates the rules in its own words.
  ability-tool:
    title: Fables Ability Tool (May 2023)
    author: Brian Ericson
    url: https://github.com/BrianAndersEricson/fablesAbilityTool
    terms: No reuse licence was found. It may not match the guide's edition, and may be incomplete.
  alchemy-tool:
    title: Fables Alchemy (May 2023)
    author: Brian Ericson
    url: https://github.com/BrianAndersEricson/fablesAlchemy
    terms: No reuse licence was found. It may not match the guide's edition, and may be incomplete.
credits: |
  Fables of Galaeffa belongs to its author, Brian Ericson. No reuse licence was found, and this site is unofficial. The
  addresses come from stored copies and may have moved.

  Everything marked house, such as the weapons, armor, enemies and premade characters, is model-written. So are the
  [[page:rulings|rulings]]. None of it is the author's: see [[page:gaps|what the book lacks]].
nav:
  - index
  - Tools: [tools/character, tools/abilities, tools/initiative, tools/crafting, tools/party]
  - Characters: [creation, fortunes, traits, skills, abilities, spirit, advancement, table:premades]
  - Playing: [dice, checks, initiative, zones, combat, conditions, rest, death]
  - For the Guide: [starter-scene, examples, running, generators, table:enemies]
  - Gear and crafts: [gear, weapons, armor, crafting, alchemy]
  - Background: [introduction, world, gaps]
screen:
  - Test of Fate
  - Boon
  - Bane
  - widget:test-of-fate
  - Check
  - Active Opposition
  - table:opposition
  - Using Spirit
  - Initiative Stack
  - End of Round
  - Action
  - Zones
  - Attacking with Accuracy
  - Dealing and Taking Damage
  - Dodging
  - Attacks of Opportunity
  - Dual Wielding
  - table:conditions
  - Resting and Recovery
  - Rebound Sickness
  - Subdued
  - Death Tests
  - Stable
  - Carrying Capacity
