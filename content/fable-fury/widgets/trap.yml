type: roll
title: Try to dodge
see: traps#dodging
asks: [what is my chance to dodge]
inputs:
  requirement: {type: number, label: Dodge Requirement, default: 4, min: 1}
  damage: {type: number, label: Trap's Damage, default: 2, min: 0}
  armor: {type: number, label: Your Armor, default: 0, min: 0}
roll: one_die
outcome:
  target: requirement
  success: {label: Dodged}
  failure:
    label: Caught
    then: {label: Health lost, value: damage_taken}
