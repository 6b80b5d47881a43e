type: tool
title: Run a fight
see: enemies
aliases: [combat tracker, enemy tracker, fight tracker]
module: fable-fury/fight
links:
  heroes: heroes
  setup: enemies#setup
  attack: enemies#heroes-attack
  moves: enemies#enemy-moves
  reward: enemies#reward
  knocked_out: knocked-out
  ending: round#winning-and-losing
  dice: ruling:six-sided-dice
  sheet: tools/character
tables: {enemy-moves: [name, effect]}
formulas: [one_die, die_sides, core_dice, enemy_moves, monster_moves, enemy_health, damage_taken]
widgets: [hero-attack, hero]
