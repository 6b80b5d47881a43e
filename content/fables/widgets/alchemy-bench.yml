type: tool
title: Brew a dose
module: fables/alchemy
see: alchemy
aliases: [potion mixer, recipe finder, potion recipes]
asks: [which ingredients heal, what does this mix of ingredients do]
links:
  mixing: alchemy#mixing-a-dose
  roll: alchemy#determining-the-outcome
  untrained: ruling:alchemy-as-a-craft
