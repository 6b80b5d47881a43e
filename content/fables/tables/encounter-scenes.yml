title: How an encounter begins
origin: house
missing: The book has no such table. It was written for this site.
roll: 1d8
columns:
  scene: markdown
rows:
  - scene: The party sees the enemy first, two Zones off, at a meal.
  - scene: The enemy holds the only dry crossing.
  - scene: Fog hides everything beyond the next Zone.
  - scene: The enemy has cornered [[roll:stranger-callings]].
  - scene: It is night, and the party's fire has drawn the enemy in.
  - scene: The enemy is fleeing something worse, straight toward the party.
  - scene: The party has walked into the enemy's lair, and the way out is behind it.
  - scene: Both sides round a corner into the same Zone.
