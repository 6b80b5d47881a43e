type: sheet
title: Shadow & Fae character
aliases: [character builder, tracker]
module: shadow-fae/character
tables: {below-zero: [roll, result, fatigue, fatal], rolled-scores: [might, grace, will]}
formulas: [rolled_score_bonus]
sections:
  - id: body-and-heart
    title: Body and heart
    see: hit-points
    fields:
      excess: {type: number, label: Excess damage, default: 0}
      hits: {type: list, label: Hits to roll for, each: {excess: number}}
      hp: {type: counter, label: HP, max: "if(grown_hp, grown_hp, starting_hp)"}
      fatigue: {type: counter, max: deadly_fatigue, counts: up, see: "gear#fatigue"}
      hope: {type: counter, max: max_hope, start: starting_hope, see: "hope#hope"}
      hope_offered: {type: counter, label: Hope to add, counts: up, max: hope, see: "hope#spending-hope"}
      dead: switch
    buttons:
      - label: Take damage
        when: alive
        see: hit-points#hit-points
        ask: {damage: {type: number, default: 1, min: 0, whole: true}}
        set: {hp: "hp - max(0, damage)", excess: "max(0, damage - max(0, hp))"}
      - {label: Save, widget: save, inputs: {hope: hope, fatigue: fatigue}}
      - {label: Follow a Passion, when: alive, see: "hope#passions", set: {hope: hope + passion_hope}}
      - label: Eat and Rest
        when: out_of_danger
        see: journeys#resting
        widget: rest
        inputs: {level: level, fatigue: fatigue, hope_spent: hope_added}
        set:
          <<: &spend-hope {hope: hope - hope_added, hope_offered: 0}
          hp: hp + roll
          fatigue: fatigue - rest_fatigue
      - label: Bind Wounds
        when: out_of_danger
        see: exploration#binding-wounds
        widget: bind-wounds
        inputs: {level: level, fatigue: fatigue, hope_spent: hope_added}
        set: {<<: *spend-hope, hp: hp + roll}
      - {label: Wake up, when: unconscious, see: "hit-points#at-exactly-0-hp", set: {hp: waking_hp}}
    warnings:
      - when: unconscious
        text: You are Unconscious for [[formula:unconscious_minutes]] minutes.
      - {when: dead, text: You are dead. Say your last words.}
      - {when: (1 - dead) * (1 - alive), text: You are dead. This much Fatigue kills you.}

  - id: tests
    title: Tests
    see: tests#making-a-test
    fields:
      might: &score
        type: number
        default: 1
        max: max_score
        buttons:
          - &test
            label: Test
            widget: test
            inputs: &test-inputs {score: might, dc: dc, fatigue: fatigue, luck: luck, hope_spent: hope_added}
            set: *spend-hope
      grace:
        <<: *score
        buttons: [{<<: *test, inputs: {<<: *test-inputs, score: grace}}]
      will:
        <<: *score
        buttons: [{<<: *test, inputs: {<<: *test-inputs, score: will}}]
      dc:
        type: choice
        label: Difficulty
        options: {Usual: usual_dc, Harder: hard_dc, Epic: epic_dc}
        default: Usual
      luck: {type: choice, label: Circumstances, options: {Disadvantage: -1, Even: 0, Advantage: 1}, default: Even}
    warnings:
      - when: (level == 1) * (might + grace + will > 3 * starting_score + rolled_score_bonus)
        text: These scores add up to more than a new character's [[Abilities]] can.

  - id: weapons
    title: Weapons
    see: combat#attacking
    fields:
      ac: {type: number, label: Your AC}
      target_ac: {type: number, label: Target's AC, default: 10}
      weapons:
        type: list
        each:
          dmg: {type: dice, label: Dice, default: 1d6}
          ability: {type: choice, options: {Might: might, Grace: grace, Will: will}, default: Might}
        buttons:
          - label: Attack
            widget: attack
            inputs: {score: item.ability, ac: target_ac, fatigue: fatigue, luck: luck, hope_spent: hope_added}
            set: *spend-hope
          - {label: DMG, roll: "max(0, item.dmg - fatigue_loss + hope_added)", set: *spend-hope}
          - {label: Critical, roll: "max(0, item.dmg + item.dmg.dice - fatigue_loss + hope_added)", set: *spend-hope}

  - id: bag
    title: Bag
    see: gear#bulk
    fields:
      load: {type: formula, label: Bulk carried, value: bag.bulk + coin_bulk + fatigue * fatigue_bulk}
      capacity: {type: formula, label: Bag holds, value: capacity}
      coins: {type: number, default: 0, min: 0}
      bag:
        type: list
        label: Items
        each:
          size:
            type: choice
            options: {Small: small_bulk, One-handed: one_handed_bulk, Hefty: hefty_bulk}
            default: One-handed
          quantity: {type: number, default: 1, min: 0}
        sums:
          bulk: item.size * item.quantity
        buttons: [{label: Use one, when: item.quantity > 0, set: {item.quantity: item.quantity - 1}}]
    warnings:
      - {when: load > capacity.value, text: "Your bag is [[ruling:a-bag-too-full|too full]]. Fatigue takes room too."}

  - id: experience
    title: Experience
    see: levels
    fields:
      level: {type: number, default: 1, min: 1, max: max_level}
      xp: {type: number, label: XP to spend, default: 0, min: 0}
      level_cost: {type: formula, label: Next level costs, value: level_cost}
      chapters: {type: formula, value: "min(level, max_chapters)"}
      grown_hp: {type: number, label: Maximum HP}
    buttons:
      - label: Earn XP
        see: levels#earning-xp
        ask:
          gold: {type: number, label: GP recovered, default: 0, min: 0, whole: true}
          hit_dice: {type: number, label: HD of foes, default: 0, min: 0, whole: true}
          quests: {type: number, label: Dangerous quests, default: 0, min: 0, whole: true}
          party: {type: number, label: Party size, default: 4, min: 1, whole: true}
        set: {xp: xp + xp_share}
      - &level-up
        label: Level up
        when: can_level * (1 - can_raise)
        see: levels#what-a-level-gives
        roll: level_hp + hope_added
        set: &new-level
          <<: *spend-hope
          level: level + 1
          xp: xp - level_cost.value
          grown_hp: hp.max + roll
          hp: hp  # An untouched counter would follow its maximum up.
      - <<: *level-up
        label: Level up and raise Might
        when: can_raise * (might < max_score)
        set: {<<: *new-level, might: "min(max_score, might + level_score_bonus)"}
      - <<: *level-up
        label: Level up and raise Grace
        when: can_raise * (grace < max_score)
        set: {<<: *new-level, grace: "min(max_score, grace + level_score_bonus)"}
      - <<: *level-up
        label: Level up and raise Will
        when: can_raise * (will < max_score)
        set: {<<: *new-level, will: "min(max_score, will + level_score_bonus)"}

  - id: passions-and-notes
    title: Passions and notes
    see: hope#passions
    fields:
      passions: {type: list, table: simple-passions, free: true, show: [urge]}
      injuries:
        type: list
        label: Permanent Injuries
        see: hit-points#below-0-hp
        each: {harm: {type: text, label: What it is}}
      notes: {type: text, label: "Chapters, Skills and notes", long: true}
    warnings:
      - when: passions.count > passion_count
        text: A character has [[formula:passion_count]] Passions.

  - id: who-you-are
    title: Who you are
    see: characters#making-a-character
    text: Set your three scores below, by choice or by a roll, and add [[formula:passion_count]] Passions.
    setup: true
    fields:
      name: text
      tale: text
