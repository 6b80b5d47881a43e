type: roll
title: Roll a Skill
summary: Tell the Guide your total.
see: checks#making-a-check
aliases: [Skill roller, d20 roller]
inputs:
  bonus: {type: number, label: Your bonus, default: 0}
  edge: {type: edge, label: Boon or Bane, better: Boon, worse: Bane}
roll: check_die + bonus
