type: roll
title: Roll a Test
see: tests#making-a-test
asks: [what are my odds on a test]
inputs:
  score: {type: number, label: Ability score, default: 1}
  dc:
    type: choice
    label: Difficulty
    options: {Usual: usual_dc, Harder: hard_dc, Epic: epic_dc}
    default: Usual
  fatigue: {type: number, default: 0, min: 0, remember: true}
  hope_spent: {type: number, label: Hope spent, default: 0, min: 0}
  luck: {type: edge, label: Circumstances, better: Advantage, worse: Disadvantage}
roll: test_die + score - fatigue_loss + hope_spent
outcome:
  target: dc
  naturals:
    - {face: 20, result: success, label: Critical}
    - {face: 1, result: failure, label: Fumble}
