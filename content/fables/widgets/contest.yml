type: roll
title: Roll a contest
see: checks#active-opposition
aliases: [contest roller]
asks: [what are my odds in a contest]
inputs:
  bonus: {type: number, label: Your bonus, default: 0}
  npc_bonus: {type: number, label: NPC’s bonus, default: 0}
  edge: {type: edge, label: Boon or Bane, better: Boon, worse: Bane}
roll: check_die + bonus
outcome:
  contest: {against: check_die + npc_bonus, tiebreak: bonus - npc_bonus, tie: reroll}
  success: {label: You win}
  failure: {label: The NPC wins}
