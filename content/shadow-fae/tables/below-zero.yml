title: Below 0 HP
roll: 1d8
modifier: Damage past 0
aliases: [death table, injury table, death and dismemberment, wound table]
asks: [what is my chance of dying]
columns:
  roll: {type: range, label: Total}
  result: markdown
  fatigue: {type: int, label: Fatigue}
  injury: {type: bool, show: never}
  fatal: {type: bool, show: never}
rows:
  - {roll: 3 or less, result: Live., fatigue: 1}
  - {roll: 4-6, result: Live., fatigue: 2}
  - {roll: 7-9, result: "Live, with a Permanent Injury.", fatigue: 3, injury: yes}
  - {roll: 10+, result: Die., fatal: yes}
