type: roll
title: Roll a Save
see: hope#saves
asks: [what are my odds on a save]
inputs:
  hope: {type: number, label: Current Hope, default: 5, min: 0, remember: true}
  fatigue: {type: number, default: 0, min: 0, remember: true}
roll: save_die
outcome:
  under: hope - fatigue_loss
  success: {label: Save made}
  failure: {label: Save failed}
