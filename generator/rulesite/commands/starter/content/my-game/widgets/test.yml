# A roller with live odds. The other types of widget are table, draw, generator, tracker and sheet.
type: roll
title: Make a Test
see: playing#tests
# Each input is a control, and a name that the formulas below can use.
inputs:
  knack: {type: number, default: 1, min: 0, max: 3}
roll: test_dice + knack
outcome:
  target: usual_target
