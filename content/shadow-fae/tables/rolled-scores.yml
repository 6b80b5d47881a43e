title: Rolled scores
origin: house
missing: The core rules call for a d6 table of scores, but our copy does not print it. These rows are the six orders of one spread, with the same total as chosen scores.
roll: 1d6
aliases: [score table, random stats, roll for stats]
asks: [how do I roll my ability scores]
columns:
  roll: range
  might: int
  grace: int
  will: int
rows:
  - {roll: 1, might: 2, grace: 1, will: 0}
  - {roll: 2, might: 2, grace: 0, will: 1}
  - {roll: 3, might: 1, grace: 2, will: 0}
  - {roll: 4, might: 0, grace: 2, will: 1}
  - {roll: 5, might: 1, grace: 0, will: 2}
  - {roll: 6, might: 0, grace: 1, will: 2}
