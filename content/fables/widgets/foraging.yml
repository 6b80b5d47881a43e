type: generator
title: A foraging find
summary: Makes the Check, and suggests what the land gives. The Guide says which of those are common.
origin: house
see: running#finding-ingredients
aliases: [random ingredients, herb generator]
asks: [what do I find when I forage]
inputs:
  notice: {type: number, label: Notice bonus, default: 0}
parts:
  haul: {table: foraging, modifier: notice}
  plants: {table: ingredients, where: {kind: plant}, count: 3, unique: true, label: To be had here}
text: "**[[part:haul]].** [[part:haul.find]] To be had here: [[part:plants]]."
