type: table
title: Roll below 0 HP
see: hit-points#below-0-hp
asks: [what is my chance of dying]
table: below-zero
inputs:
  excess: {type: number, label: Damage past 0, default: 1, min: 1}
modifier: excess
