title: Foraging
summary: >-
  Search for half a day and make a [[skills/Notice]] Check. You may take a day's food in place of any common portion.
  The Guide says which [[table:ingredients|ingredients]] the land can give.
origin: house
missing: The book says that ingredients are found while traveling, and not how. This table was written for this site.
roll: 1d20
modifier: Notice bonus
aliases: [gathering, herb gathering, hunting]
asks: [how do I find ingredients, how do I find food in the wild]
columns:
  total: {type: range, required: true}
  name: {type: text, label: Haul, required: true}
  find: {type: markdown, label: You find}
rows:
  - {total: 4 or less, name: Empty hands, find: "Nothing, and the Guide adds a complication."}
  - {total: 5-11, name: A handful, find: "One portion of a common ingredient, which the Guide picks."}
  - {total: 12-15, name: A pouchful, find: "Three portions of a common ingredient, which the Guide picks."}
  - {total: 16-19, name: A basketful, find: Four portions of common ingredients of your choice.}
  - {total: 20+, name: A rare find, find: Two portions of a rare ingredient of your choice.}
