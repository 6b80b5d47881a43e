type: roll
title: Roll a rest
summary: Uses this site's readings of the rest rulings.
see: rest#resting-and-recovery
aliases: [rest roller, rest calculator]
inputs:
  token: {type: choice, label: Lucky Token, options: {Odd: 1, Even: 0}, remember: true}
  fatigue: {type: number, label: Current Fatigue, default: 8, min: 0}
  care: {type: switch, label: Had medical care}
  armored: {type: switch, label: Slept in armor}
  hungry: {type: switch, label: Did not eat}
roll: fate_die
outcome:
  parity: token
  automatic:
    - {when: "care * (1 - max(armored, hungry))", result: success, label: Automatic success}
    - {when: "(1 - care) * max(armored, hungry)", result: failure, label: Automatic failure}
  success:
    label: Success
    then: {label: Fatigue left, value: fatigue - rest_removal_passed}
  failure:
    label: Failure
    then: {label: Fatigue left, value: fatigue - rest_removal_failed}
