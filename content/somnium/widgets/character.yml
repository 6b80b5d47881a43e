type: sheet
title: Somnium character
aliases: [character builder, tracker]
sections:
  - id: guard-and-wounds
    title: Guard and Wounds
    see: damage#taking-damage
    fields:
      guard: {type: counter, max: starting_guard + extra_guard, reset: rest}
      wounds: {type: counter, max: starting_wounds + extra_wounds, counts: up}
      temporary_guard: {type: counter, label: Temporary Guard, counts: up}
      reduction: {type: counter, label: Damage Reduction, counts: up}
    buttons:
      - label: Take damage
        when: alive
        see: damage#taking-damage
        ask:
          damage: {type: number, default: 1, min: 0, whole: true}
          reduced: {type: switch, label: My Damage Reduction applies, default: yes}
          bypass: {type: switch, label: It bypasses Guard}
        set:
          temporary_guard: temporary_guard - harm_to_guard
          guard: guard - max(0, harm_to_guard - temporary_guard)
          wounds: wounds + if(ruling.wounds_from_one_hit == 2, harm_past_guard, harm_past_guard > 0)
      - {label: Long rest, when: alive, see: "damage#guard", reset: rest}
      - label: Week of rest
        when: alive
        see: damage#healing
        set: {wounds: wounds - wounds_healed_a_week}
        reset: rest
    warnings:
      - {when: 1 - alive, text: You have taken your last Wound and are dead.}
      - when: alive * (wounds > 0)
        text: You are wounded, so hard work may bring Exhaustion.

  - id: attributes
    title: Attributes
    see: attributes#ability-checks-and-resistance
    fields:
      might: &attribute
        type: choice
        table: ratings
        default: Ordinary
        buttons: [{label: Roll, roll: might.dice}]
      precision: {<<: *attribute, buttons: [{label: Roll, roll: precision.dice}]}
      vitality: {<<: *attribute, buttons: [{label: Roll, roll: vitality.dice}]}
      wits: {<<: *attribute, buttons: [{label: Roll, roll: wits.dice}]}
      resolve: {<<: *attribute, buttons: [{label: Roll, roll: resolve.dice}]}

  - id: level-and-fate
    title: Level and Fate
    see: fate-points
    fields:
      level: {type: choice, label: Adventuring Level, table: adventuring-levels, default: None}
      fate: {type: counter, label: Fate Points, max: level.fate_points}

  - id: proficiencies-and-abilities
    title: Proficiencies and Abilities
    see: proficiencies
    fields:
      proficiencies:
        type: list
        each:
          rank: {type: choice, label: Level, options: {Competent: 1, Expert: 2, Mastery: 3}, default: Competent}
        sums:
          experts: item.rank >= 2
          masteries: item.rank == 3
      abilities: list
    warnings:
      - when: proficiencies.experts > expert_slots
        text: The guideline is [[formula:expert_slots]] Expert slots, and a Mastery fills one.
      - when: proficiencies.masteries > mastery_slots
        text: You may hold only [[formula:mastery_slots]] Mastery.

  - id: notes
    title: Notes
    fields:
      notes: {type: text, label: Gear and notes, long: true}

  - id: who-you-are
    title: Who you are
    see: characters#making-a-character
    text: Rate your attributes below, in a way that you agree with the Game Master.
    setup: true
    fields:
      name: text
      appearance: {type: text, long: true}
      beliefs: text

  - id: training
    title: Training
    see: damage#raising-guard-and-wounds
    fields:
      extra_guard: {type: number, label: Extra Guard, default: 0}
      extra_wounds: {type: number, label: Extra Wounds, default: 0}
