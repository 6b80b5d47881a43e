type: roll
title: Roll two weapons
summary: The total uses the higher roll, but you may pick the other weapon for its effects.
see: combat#dual-wielding
aliases: [two-weapon roller]
inputs:
  first: {type: choice, label: First weapon, table: weapons, where: {hands: 1}, default: Shortsword}
  second: {type: choice, label: Other weapon, table: weapons, where: {hands: 1}, default: Dagger}
  armor_value: {type: number, label: Target’s armor value, default: 0, min: 0}
roll: max(damage_floor, max(first.damage, second.damage) - armor_value)
