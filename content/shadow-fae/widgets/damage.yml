type: roll
title: Roll DMG
see: combat#damage
inputs:
  dice: {type: number, label: Number of dice, default: 1, min: 1, max: 20}
  sides: {type: choice, label: Die, options: {d4: 4, d6: 6, d8: 8, d10: 10, d12: 12}, default: d6}
  fatigue: {type: number, default: 0, min: 0, remember: true}
  hope_spent: {type: number, label: Hope spent, default: 0, min: 0}
  critical: {type: switch}
roll: max(0, (dice + dice * critical)d(sides) - fatigue_loss + hope_spent)
