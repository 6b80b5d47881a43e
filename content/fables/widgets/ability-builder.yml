type: tool
title: Ability builder
module: fables/abilities
see: abilities#building-an-ability
aliases: [ability maker, spell builder, ability generator]
links:
  ranks: ruling:which-rank-is-best
  upgrades: ruling:what-an-upgrade-does
  effect: table:effects
  limit: table:limits
  toll: table:tolls
  points: advancement#ability-points
  sheet: page:tools/character
tables:
  effects: [rule, dice, rank_1, rank_2, rank_3, kind, attack]
  limits: [rule, uses_1, uses_2, uses_3]
  tolls: [rule, regain, rank_1, rank_2, rank_3, event]
  upgrades: [effect, rule]
  premade-abilities: [premade, effect, effect_rank, limit, limit_rank, toll, toll_rank, upgrades]
widgets: [character]
