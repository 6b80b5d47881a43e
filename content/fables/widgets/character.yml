type: sheet
title: Fables character
module: fables/character
aliases: [character sheet, character builder, character generator, random character]
asks: [where do I track my fatigue, how do I print a character sheet]

sections:
  - id: dying
    title: Dying
    see: death
    fields:
      death_passes: {type: counter, label: Successes, counts: up, max: death_successes, reset: waking, see: "death#death-tests"}
      death_fails: {type: counter, label: Failures, counts: up, max: death_failures, reset: waking, see: "death#death-tests"}
      spirit_damage: {type: counter, label: Damage to the spirit, counts: up, max: max_fatigue.value, see: "ruling:harming-a-spirit"}
      stable: switch
      dead: switch

  - id: right-now
    title: Right now
    fields:
      fatigue: {type: counter, counts: up, max: max_fatigue.value, see: "combat#dealing-and-taking-damage"}
      dodges: {type: counter, max: max_dodges.value, reset: rest, see: "combat#dodging"}
      stamina: {type: counter, min: death_stamina, max: max_stamina.value, reset: [rest, sleep], see: "rest#rebound-sickness"}
      spirit: {type: counter, max: max_spirit.value, reset: session, see: "spirit#using-spirit"}
      edge: {type: choice, label: Next roll, default: Plain, options: {Bane: -1, Plain: 0, Boon: 1}}

  - id: attacks
    title: Attacks
    see: combat#attacking-with-accuracy
    fields:
      attacks: {type: counter, label: Attacks this Round, counts: up, reset: round}
      reactions: {type: counter, label: Reactions left, max: reactions_per_round, reset: round, see: "ruling:reactions-in-a-round"}

  - id: checks
    title: Checks
    see: checks#making-a-check
    fields:
      skills: {type: list, label: Basic Skills, table: skills, each: {rank: number}, sums: {ranks: item.rank}}

  - id: abilities
    title: Abilities
    see: abilities#using-an-ability

  - id: conditions
    title: Conditions
    see: conditions#conditions
    fields:
      conditions:
        type: list
        table: conditions
        free: true
        show: [effect, ends]
        each:
          amount: {type: number, label: Strength, whole: true}
          rounds: {type: number, label: Rounds left, whole: true}

  - id: inventory
    title: Inventory
    see: gear
    fields:
      load: {type: formula, label: Load (Units), value: weapons.weight + armor.weight - armor_lighter + gear.weight, see: "ruling:what-has-weight"}
      armor: {type: choice, table: armor, show: [value, weight, drawback], see: "armor#what-armor-does"}
      worn: {type: switch, label: Armor on, default: yes}
      protection: {type: formula, label: Armor value now, value: (armor.value + armor_bonus) * worn}
      armor_name: {type: text, label: Its own name}
      armor_bonus: {type: number, label: Added to its value, whole: true}
      armor_lighter: {type: number, label: Units lighter}
      armor_eases: {type: choice, label: Skill that it does not hinder, table: skills}
      armor_fragile: {type: switch, label: It may break after a fight}
      weapons:
        type: list
        table: weapons
        free: true
        see: weapons
        show: [damage_type, hands, range, features, skill_feature]
        each:
          title: {type: text, label: Its own name}
          damage: dice
          weight: {type: number, label: Units}
          ammo: number
          feature: {type: choice, label: Feature from crafting, table: features}
          fragile: {type: switch, label: May break after a fight}
        sums: {weight: item.weight}
      gear:
        type: list
        table: starting-kit
        free: true
        see: gear#types-of-items
        show: [unit]
        each:
          quantity: {type: number, default: 1}
          weight: {type: number, label: Units each}
        sums: {weight: item.weight * item.quantity}
    warnings:
      - when: load > carrying_capacity.value
        text: You are over your [[Carrying Capacity]], which makes you [[conditions/Exhausted]].

  - id: growth
    title: Growth
    see: advancement#character-growth
    fields:
      achievement: {type: formula, value: starting_achievement + gains.count, see: "ruling:the-starting-achievement"}
      spirit_bought: {type: counter, label: Ability Points spent on Spirit, counts: up, see: "spirit#gaining-more-spirit"}
      crafts:
        type: list
        label: Craft Skills
        see: crafting#honing-your-craft
        each:
          rank: {type: number, default: 1, max: achievement}
          trained: {type: number, label: Ranks from downtime}
        sums: {bought: item.rank - item.trained}
      weapon_skills:
        type: list
        label: Weapon Skills
        table: weapons
        free: true
        see: weapons#weapon-skill
        show: [skill_feature]
        each:
          trained: {type: switch, label: Learned by training}
        sums: {bought: 1 - item.trained}
      gains:
        type: list
        label: Max Fatigue gained
        see: ruling:grit-and-maximum-fatigue
        each: {fatigue: {type: number, label: Gain}}
        sums: {fatigue: item.fatigue}

  - id: 1-lucky-token
    title: 1. Lucky Token
    see: creation#step-1-lucky-token
    setup: true
    fields:
      token: {type: choice, label: Lucky Token, options: {Odd: 1, Even: 0}, see: "ruling:odd-even-and-the-moons"}

  - id: 2-fortune
    title: 2. Fortune
    see: creation#step-2-fortune
    setup: true
    fields:
      fortune: {type: choice, table: fortunes, see: "ruling:rolling-a-fortune"}
      spread: {type: choice, table: spreads, see: "fortunes#choosing-a-spread"}

  - id: 3-traits
    title: 3. Traits
    see: creation#step-3-trait-modifiers
    setup: true
    fields:
      grit: {type: number, default: 5, max: trait_cap}
      tempo: {type: number, default: 5, max: trait_cap}
      moxie: {type: number, default: 5, max: trait_cap}
      vision: {type: number, default: 5, max: trait_cap}

  - id: 4-numbers
    title: 4. Numbers
    see: creation#step-4-your-five-numbers
    text: These follow your Traits. Type over one to set it by hand.
    setup: true
    fields:
      max_fatigue: {type: formula, label: Max Fatigue, value: max_fatigue + gains.fatigue}
      carrying_capacity: {type: formula, label: Carrying Capacity, value: carrying_capacity}
      max_dodges: {type: formula, label: Max Dodges, value: max_dodges}
      max_stamina: {type: formula, label: Max Stamina, value: max_stamina}
      starting_spirit: {type: formula, label: Starting Spirit, value: max_spirit, see: "ruling:raising-a-trait"}
      max_spirit: {type: formula, label: Max Spirit, value: starting_spirit + spirit_bought * spirit_per_ability}

  - {id: 5-basic-skills, title: 5. Basic Skills, see: "creation#step-5-basic-skills", setup: true}
  - {id: 6-abilities, title: 6. Abilities, see: "creation#step-6-abilities", setup: true}
  - {id: 7-inventory, title: 7. Inventory, see: "creation#step-7-inventory", setup: true}
  - {id: 8-advanced-skills, title: 8. Advanced Skills, see: "creation#step-8-advanced-skills", setup: true}

  - id: 9-identity
    title: 9. Identity
    see: creation#step-9-identity
    setup: true
    fields:
      name: text
      looks: {type: text, long: true}
      story: {type: text, label: "Dreams, fears and past careers", long: true}
      notes: {type: text, long: true}

links:
  damage: combat#dealing-and-taking-damage
  accuracy: combat#attacking-with-accuracy
  edge: ruling:boon-with-bane
  dual: ruling:two-weapons-one-attack
  dodge: ruling:spending-a-dodge
  reaction: ruling:reactions-in-a-round
  heal: rest#rebound-sickness
  barred: ruling:healing-below-zero-stamina
  rest: rest#resting-and-recovery
  armored: ruling:sleeping-in-armor
  share: ruling:total-fatigue-at-rest
  poor: ruling:what-a-poor-rest-restores
  care: ruling:medical-care-in-a-poor-rest
  exhausted: ruling:ending-exhausted
  subdued: death#subdued
  hit: ruling:attacks-on-the-subdued
  tests: ruling:who-makes-death-tests
  stable: death#stable
  dead: death#after-death
  ghost: ruling:harming-a-spirit
  spirit: ruling:spending-spirit
  spirit_uses: table:spirit-uses
  check: ruling:skill-plus-trait
  cap: ruling:level-means-achievement
  gain: ruling:grit-and-maximum-fatigue
  swap: ruling:spirit-for-a-starting-ability
  ability: ruling:abilities-that-miss
  fight: tools/initiative
  moons: ruling:odd-even-and-the-moons
