# One tap rolls every part. 'rulesite roll my-game/passenger' does the same in a terminal.
type: generator
title: A passenger
parts:
  gear: {table: gear, count: 2, unique: true}
  fare: 2d6 * 5
text: "A passenger offers [[part:fare]] coins, and carries: [[part:gear]]."
