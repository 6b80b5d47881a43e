title: Difficulty levels
summary: From easiest to hardest. A skill moves an action up this list, and each active wish moves a Belief action down it.
origin: house
missing: >-
  The book names easy, average and challenging, and gives no numbers. The numbers and the other levels were written for
  this site.
terms: true
autolink: false
aliases: [difficulty numbers, difficulty table, difficulty ladder]
columns:
  name: {type: text, label: Level}
  number: {type: int, required: true}
  example: {type: text, label: Such as}
rows:
  - {name: Trivial, number: 0, example: An easy thing that you are skilled in, _aliases: [automatic]}
  - {name: Easy, number: 4, example: "Dodging, a first wish, casting a spell", _aliases: [easy action]}
  - {name: Average, number: 8, example: Most things done in a fight, _aliases: [average action, medium, normal difficulty]}
  - {name: Challenging, number: 12, example: Teaching a child a hard truth, _aliases: [challenging action, hard]}
  - {name: Daunting, number: 16, example: Climbing a tower of glass, _aliases: [very hard]}
  - {name: Desperate, number: 20, example: Outrunning a dragon}
  - {name: Legendary, number: 24, example: Stealing the moon, _aliases: [impossible]}
