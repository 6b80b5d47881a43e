title: Alchemy Results
summary: How a mix of [[formula:portions_per_dose]] portions turns out.
origin: house
missing: The book gives the roll and prints no outcomes. All of these were written for this site.
roll: 1d20
modifier: Alchemy Skill
aliases: [alchemy outcome, alchemy table, brewing results]
asks: [did my potion work]
columns:
  total: {type: range, required: true}
  name: {type: text, label: Outcome, required: true}
  effect: markdown
  doses: {type: int, label: Doses made, show: never}
  in_use: {type: markdown, label: Written on each dose, show: never}
  edge: {type: int, label: "Its dice have Boon (1) or Bane (-1)", show: never}
rows:
  - total: 1 or less
    name: Spoiled
    effect: You get no dose, and the portions are lost.
    doses: 0
  - total: 2-7
    name: Cloudy
    effect: You get one dose, which goes off in a day. Roll its dice with Bane.
    doses: 1
    in_use: It goes off a day after brewing. Roll its dice with Bane.
    edge: -1
  - total: 8-16
    name: Clear
    effect: You get one dose, which works as its ingredients say.
    doses: 1
  - total: 17-20
    name: Potent
    effect: You get one dose. Roll its dice with Boon.
    doses: 1
    in_use: Roll its dice with Boon.
    edge: 1
  - total: 21+
    name: Flawless
    effect: You get two doses. Roll their dice with Boon.
    doses: 2
    in_use: Roll its dice with Boon.
    edge: 1
