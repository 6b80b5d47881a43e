title: Task numbers
summary: >-
  For [[page:initiative#initiative-outside-of-combat|a task in Initiative]]. The chance is for four characters with no
  bonus tokens. About half of the task's tokens come out as setbacks each Round.
origin: house
missing: The book leaves a task's tokens and goal to the Guide. These numbers were written for this site.
aliases: [task difficulty, skill challenge numbers]
asks: [how many tokens does a task get, how much progress does a task need]
columns:
  name: {type: text, label: Task, required: true}
  tokens: {type: int, label: Its tokens, required: true}
  progress: {type: int, label: Progress for each character, required: true}
  rounds: {type: int, required: true}
  chance: {type: int, label: Chance (%), required: true}
rows:
  - {name: A chore, tokens: 2, progress: 2, rounds: 3, chance: 95}
  - {name: A scramble, tokens: 4, progress: 3, rounds: 3, chance: 83}
  - {name: A crisis, tokens: 6, progress: 4, rounds: 3, chance: 64}
  - {name: A long shot, tokens: 8, progress: 5, rounds: 3, chance: 41}
