type: table
title: Roll to craft
summary: The roll is the book's, and the results are house rules.
origin: house
see: crafting#the-crafting-roll
aliases: [crafting roller]
asks: [what are my odds of a masterwork]
table: crafting-results
inputs:
  skill: {type: number, label: Craft Skill, default: 1, min: 0}
  other: {type: number, label: Other modifiers, default: 0}
modifier: skill + other
