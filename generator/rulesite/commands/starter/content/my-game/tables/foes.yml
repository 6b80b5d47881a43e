title: Foes
columns: {name: text, nerve: int, damage: dice, habit: markdown}
rows:
  - {name: Toll guard, nerve: 4, damage: 1d6, habit: Looks away for 2d6 coins.}
  - {name: Giant pike, nerve: 7, damage: 1d8, habit: "Whoever it bites is [[Soaked]]."}
