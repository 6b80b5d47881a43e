type: tool
tables:
  effects: [rule, dice, rank_1, rank_2, rank_3, kind, attack]
  limits: [rule, uses_1, uses_2, uses_3]
  tolls: [rule, regain, rank_1, rank_2, rank_3, event]
  upgrades: [effect, rule]
  damage-types: [category]
  advancement: [ability_points]
  spreads: []
  starting-kit: []
  premade-abilities: [premade, effect, effect_rank, limit, limit_rank, toll, toll_rank, upgrades]
formulas: [starting_achievement, starting_abilities, starting_upgrades]
widgets: [character]
links: [ranks, upgrades, effect, limit, toll, points, sheet]
