type: tool
title: Run a fight or task
module: fables/initiative
see: initiative
aliases: [initiative tracker, combat tracker, turn tracker, encounter tracker, token bag]
asks: [how do I track a fight, why did I get no action this round]
links:
  stack: initiative#the-initiative-stack
  turns: initiative#taking-turns
  end: initiative#end-of-round
  limit: initiative#enemy-initiative-limit
  task: initiative#initiative-outside-of-combat
  actions: combat#actions
  dodging: combat#dodging
  opportunity: combat#attacks-of-opportunity
  zones: zones#moving-and-reach
  conditions: conditions#conditions
  use: abilities#using-an-ability
  death_tests: death#death-tests
  sheet: tools/character
  pooled: ruling:sharing-enemy-tokens
  fallen: ruling:tokens-of-the-dead
  enemy_accuracy: ruling:enemy-accuracy
  counted: ruling:opportunity-and-accuracy
  out: ruling:killed-outright
  bonus: ruling:bonus-tokens-in-a-task
  finish: ruling:finishing-a-task
tables:
  enemies: [fatigue, armor, initiative, damage, damage_type, range, dodges, special]
  weapons: [damage_type, hands, range]
  damage-types: [category]
  effects: [kind, attack]
  accuracy: [automatic, edge, hits]
  premades: []
formulas: [tokens_per_character, end_of_round_tokens, enemy_token_cap, zones_per_move]
widgets: [character]
