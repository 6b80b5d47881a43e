type: table
title: Roll to brew
summary: The roll is the book's, and the results are house rules.
origin: house
see: alchemy#determining-the-outcome
aliases: [alchemy roller]
table: alchemy-results
inputs:
  skill: {type: number, label: Alchemy Skill, default: 1, min: 0}
modifier: skill
