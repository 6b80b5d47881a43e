type: roll
title: Roll death Tests
summary: Roll once each time that you would take an Action.
see: death#death-tests
aliases: [death Test roller]
asks: [what are my odds of surviving]
inputs:
  token: {type: choice, label: Lucky Token, options: {Odd: 1, Even: 0}, remember: true}
roll: fate_die
outcome:
  parity: token
  success: {label: Success}
  failure: {label: Failure}
  series: {successes: death_successes, failures: death_failures, won: Stable, lost: Dead}
