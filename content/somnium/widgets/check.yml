type: roll
title: Roll an attribute
see: attributes#ability-checks-and-resistance
aliases: [check roller, compare ratings]
asks: [what are my odds, what is the chance of rolling a 6, how much better is each rating]
inputs:
  rating: {type: choice, label: Rating, table: ratings, default: Ordinary}
roll: rating.dice
compare: rating
