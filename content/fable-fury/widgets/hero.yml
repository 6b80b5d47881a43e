type: sheet
title: Fable Fury Hero
aliases: [character sheet, health tracker, hero tracker]
sections:
  - id: hero-mat
    title: Hero Mat
    see: heroes
    fields:
      health: {type: counter, max: max_health, start: "if(mat_health, mat_health, max_health)", reset: game}
      armor: {type: counter, start: mat_armor, reset: game}
      attack_dice: {type: counter, label: Attack Dice, start: mat_dice, reset: game}
    buttons:
      - label: Take Damage
        see: enemies#damage-and-armor
        ask: {damage: {type: number, label: Damage before Armor, default: 1, min: 0, whole: true}}
        set: {health: health - damage_taken}
      - {label: Core Roll, roll: one_die}
      - label: Drink a potion
        when: (potions > 0) * (health > 0) * (health < health.max)
        see: items#tokens
        set: {health: health + potion_health, potions: potions - 1}
    warnings:
      - {when: health <= 0, text: You are Knocked Out until you gain Health. Only your Core Skill works.}
      - when: (armor_limit > 0) * (armor > armor_limit) + (dice_limit > 0) * (attack_dice > dice_limit)
        text: Your mat cannot hold all of this. Discard the extras when this Location is Cleared.

  - id: backpack
    title: Backpack
    see: heroes#backpack
    fields:
      coins: {type: counter, start: starting_coins, reset: game}
      loot: {type: counter, label: Loot Cards, counts: up, reset: game}
      crystal_balls: {type: counter, label: Crystal Balls, counts: up, reset: game}
      potions: {type: counter, label: Healing Potions, counts: up, reset: game}
      charms: {type: counter, label: Lucky Charms, counts: up, reset: game}
      free_pouches: {type: formula, label: Empty Pouches, value: pouches - loot - ceil(coins / coins_per_pouch)}
      free_spaces: {type: formula, label: Empty Token spaces, value: token_spaces - crystal_balls - potions - charms}
    warnings:
      - when: free_pouches < 0
        text: Your Coins and Loot need more than [[formula:pouches]] Pouches. Discard the extras when this Location is Cleared.
      - when: free_spaces < 0
        text: You have room for [[formula:token_spaces]] Tokens. Discard the extras when this Location is Cleared.

  - id: gift-shop
    title: Gift Shop
    see: gift-shop
    text: Only at a Portal. A round Token costs [[formula:token_price]], Loot [[formula:loot_price]], an Attack Die [[formula:attack_die_price]] and Armor [[formula:armor_price]].
    buttons:
      - label: Buy a Crystal Ball
        when: coins >= token_price
        set: {coins: coins - token_price, crystal_balls: crystal_balls + 1}
      - label: Buy a Healing Potion
        when: coins >= token_price
        set: {coins: coins - token_price, potions: potions + 1}
      - label: Buy a Lucky Charm
        when: coins >= token_price
        set: {coins: coins - token_price, charms: charms + 1}
      - label: Buy a Loot Card
        when: coins >= loot_price
        set: {coins: coins - loot_price, loot: loot + 1}
      - label: Buy an Attack Die
        when: coins >= attack_die_price
        set: {coins: coins - attack_die_price, attack_dice: attack_dice + 1}
      - label: Buy Armor
        when: coins >= armor_price
        set: {coins: coins - armor_price, armor: armor + 1}
      - label: Sell a Loot Card
        when: loot > 0
        set: {coins: coins + loot_sale_price, loot: loot - 1}

  - id: your-hero
    title: Your Hero
    see: heroes#your-hero-mat
    text: Copy these from your Hero Mat.
    setup: true
    fields:
      name: text
      hero_type: {type: text, label: Type}
      core_skill: {type: text, label: Core Skill}
      mat_health: {type: number, label: Starting Health, min: 1, max: max_health}
      mat_armor: {type: number, label: Starting Armor, min: 0}
      mat_dice: {type: number, label: Starting Attack Dice, min: 0}
      armor_limit: {type: number, label: Armor cutouts, min: 0}
      dice_limit: {type: number, label: Attack Dice cutouts, min: 0}
      space: {type: number, label: Target Track space, min: 1, max: die_sides, whole: true}
    buttons:
      - {label: Start a new game, reset: game}
