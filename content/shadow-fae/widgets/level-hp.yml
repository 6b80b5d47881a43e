type: roll
title: Roll a new level's HP
see: levels#what-a-level-gives
inputs:
  might: {type: number, default: 1}
roll: level_hp
