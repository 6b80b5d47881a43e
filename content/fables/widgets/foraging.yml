type: generator
title: A foraging find
summary: Makes the Check, and suggests what grows here. The Guide says which of those are common.
origin: house
see: running#finding-ingredients
aliases: [random ingredients, herb generator]
asks: [what do I find when I forage]
inputs:
  notice: {type: number, label: Notice bonus, default: 0}
parts:
  haul: {table: foraging, modifier: notice}
  plants: {table: ingredients, where: {kind: plant}, count: 3, unique: true, label: Growing here}
text: "**[[part:haul]].** [[part:haul.find]] Growing here: [[part:plants]]."
