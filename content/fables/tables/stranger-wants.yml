title: What a stranger wants
origin: house
missing: The book has no such table. It was written for this site.
roll: 1d10
columns:
  want: markdown
rows:
  - want: company as far as the next town
  - want: some [[roll:ingredients]], before tomorrow night
  - want: news of [[roll:stranger-names]], who left a year ago
  - want: to repay a debt to [[roll:stranger-callings]]
  - want: a witness to a promise
  - want: to sell something before its owner notices
  - want: the way out of a bargain made in Draem
  - want: a letter read aloud, and then forgotten
  - want: to be somewhere else when [[roll:stranger-names]] arrives
  - want: one night of unbroken sleep
