type: roll
title: Roll an Attack
see: combat#attacking
asks: [what is my chance to hit]
inputs:
  score: {type: number, label: Weapon's Ability, default: 1}
  ac: {type: number, label: Target's AC, default: 10}
  fatigue: {type: number, default: 0, min: 0, remember: true}
  hope_spent: {type: number, label: Hope spent, default: 0, min: 0}
  unbalanced: {type: switch, label: The target is Unbalanced}
  luck: {type: edge, label: Circumstances, better: Advantage, worse: Disadvantage}
roll: test_die + score - fatigue_loss + hope_spent + unbalanced * unbalance_bonus
outcome:
  target: ac
  naturals:
    - {face: 20, result: success, label: Critical}
    - {face: 1, result: failure, label: Fumble}
  success: {label: Hit}
  failure: {label: Miss}
