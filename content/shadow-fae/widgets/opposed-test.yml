type: roll
title: Roll an Opposed Test
see: combat#opposed-tests
inputs:
  score: {type: number, label: Your score, default: 1}
  fatigue: {type: number, label: Your Fatigue, default: 0, min: 0, remember: true}
  hope_spent: {type: number, label: Hope spent, default: 0, min: 0}
  theirs: {type: number, label: Their score, default: 1}
  luck: {type: edge, label: Circumstances, better: Advantage, worse: Disadvantage}
roll: test_die + score - fatigue_loss + hope_spent
outcome:
  contest: {against: test_die + theirs, tie: draw}
  success: {label: You win}
  failure: {label: They win}
