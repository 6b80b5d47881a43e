title: Below 0 HP
roll: 1d8
modifier: Damage past 0
aliases: [death table, injury table, death and dismemberment, wound table]
columns:
  roll: {type: range, label: Total}
  result: markdown
  fatigue: {type: int, label: Fatigue gained}
  fatal: {type: bool, show: never}
rows:
  - {roll: 3 or less, result: You survive., fatigue: 1}
  - {roll: 4-6, result: You survive., fatigue: 2}
  - {roll: 7-9, result: "You survive, with a Permanent Injury that fits what hurt you.", fatigue: 3}
  - {roll: 10+, result: You die. Say your last words., fatal: yes}
