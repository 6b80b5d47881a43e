type: roll
title: Roll a Rest
see: journeys#resting
inputs:
  level: {type: number, default: 1, min: 1, remember: true}
  fatigue: {type: number, default: 0, min: 0, remember: true}
  hope_spent: {type: number, label: Hope spent, default: 0, min: 0}
roll: max(0, rest_hp - fatigue_loss + hope_spent)
