title: Modifier Levels
columns:
  level: int
  cards: {type: text, label: Cards in play}
rows:
  - {_id: level-1, level: 1, cards: Level 1}
  - {_id: level-2, level: 2, cards: Levels 1 and 2}
  - {_id: level-3, level: 3, cards: "Levels 1, 2 and 3"}
