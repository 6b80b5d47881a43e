type: tool
fields: [name, health, armor, attack_dice, space]
tables:
  enemy-moves: [name, effect]
formulas: [one_die, die_sides, core_dice, enemy_moves, monster_moves, enemy_health, damage_taken]
widgets: [hero-attack, hero]
links: [heroes, setup, attack, moves, reward, knocked_out, ending, dice, sheet]
