type: tool
fields:
  [fatigue, max_fatigue, dodges, stamina, spirit, attacks, reactions, protection, death_passes, death_fails, conditions, weapons, edge]
tables:
  enemies: [fatigue, armor, initiative, damage, damage_type, range, dodges, special]
  weapons: [damage_type, hands, range]
  damage-types: [category]
  effects: [kind, attack]
  accuracy: [automatic, edge, hits]
  conditions: []
  premades: []
formulas: [tokens_per_character, end_of_round_tokens, enemy_token_cap, zones_per_move]
widgets: [character, test-of-fate]
links: [sheet]
