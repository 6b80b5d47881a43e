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
