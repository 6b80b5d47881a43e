type: roll
title: Roll a Check
summary: The targets are house numbers, and the Guide may set any other.
see: checks#passive-opposition
aliases: [Check roller]
asks: [what are my odds on a check]
inputs:
  bonus: {type: number, label: Your bonus, default: 0}
  task: {type: choice, label: Difficulty, table: opposition, default: Tricky, when: own == 0}
  target: {type: number, label: Target, default: 12, when: own}
  own: {type: switch, label: The Guide names the target}
  edge: {type: edge, label: Boon or Bane, better: Boon, worse: Bane}
roll: check_die + bonus
outcome:
  target: if(own, target, task.target)
  success: {label: Success}
  failure: {label: Failure, text: The Guide adds a complication.}
