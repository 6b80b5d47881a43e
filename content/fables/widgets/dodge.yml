type: roll
title: Roll a Dodge
see: combat#dodging
aliases: [Dodge roller]
asks: [what are my odds of dodging]
inputs:
  token: {type: choice, label: Lucky Token, options: {Odd: 1, Even: 0}, remember: true}
  edge: {type: edge, label: Boon or Bane, better: Boon, worse: Bane}
roll: fate_die
outcome:
  parity: token
  success: {label: Dodged, text: The attack misses you.}
  failure: {label: Hit, text: The attacker rolls damage.}
