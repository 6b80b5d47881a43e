type: roll
title: Roll accuracy
see: combat#attacking-with-accuracy
aliases: [accuracy roller]
asks: [what are my odds of hitting]
inputs:
  token: {type: choice, label: Lucky Token, options: {Odd: 1, Even: 0}, remember: true}
  attack: {type: choice, label: Attack this Round, table: accuracy, default: Second attack}
roll: fate_die
edge: attack.edge
outcome:
  parity: token
  automatic:
    - {when: attack.automatic, result: success, label: Automatic hit}
  success: {label: Hit}
  failure: {label: Miss}
