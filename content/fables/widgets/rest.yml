type: roll
title: Roll a rest
see: rest#resting-and-recovery
aliases: [rest roller, rest calculator]
inputs:
  token: {type: choice, label: Lucky Token, options: {Odd: 1, Even: 0}, remember: true}
  fatigue: {type: number, label: Current Fatigue, default: 8, min: 0}
  fatigue_limit: {type: number, label: Maximum Fatigue, default: 10, min: 1, when: ruling.total_fatigue_at_rest == 2}
  care: {type: switch, label: Had medical care}
  armored: {type: switch, label: Slept in armor}
  hungry: {type: switch, label: Did not eat}
roll: fate_die
outcome:
  parity: token
  automatic:
    - {when: rest_wasted, result: failure, label: No recovery in armor}
    - {when: "care * (1 - max(armored, hungry))", result: success, label: Automatic success}
    - {when: "(1 - care) * max(armored, hungry)", result: failure, label: Automatic failure}
  success:
    label: Success
    then: {label: Fatigue left, value: fatigue - rest_removal_passed}
  failure:
    label: Failure
    then: {label: Fatigue left, value: "fatigue - if(rest_wasted, 0, rest_removal_failed)"}
