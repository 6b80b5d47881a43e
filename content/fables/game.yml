title: Fables of Galaeffa
summary: A d20 fantasy game under twin moons, with odd-or-even Tests of Fate and turns drawn from a bag.
aliases: [Fables of the Twin Moons, Fables]
accent: "#5a48c8"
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
