type: roll
title: Roll damage
summary: The total is the Fatigue that the target takes.
see: combat#dealing-and-taking-damage
aliases: [damage roller, damage calculator]
asks: [what is my average damage]
inputs:
  weapon: {type: choice, label: Weapon, table: weapons, default: Shortsword}
  armor_value: {type: number, label: Target’s armor value, default: 0, min: 0}
roll: max(damage_floor, weapon.damage - armor_value)
