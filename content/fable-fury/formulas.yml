# The rulebook never shows the dice. See the ruling "Six-sided dice".
die_sides: 6
one_die: 1d(die_sides)

realm_size: 14

# Heroes
max_health: 10
core_dice: 1
starting_coins: 2
starting_tokens: 1
token_spaces: 3
pouches: 3
coins_per_pouch: 6
skill_slots: 3

# Healing
potion_health: 1
shrine_health: 1
portal_health: 1

# Shrines
skills_drawn: 3
skills_kept: 1

# Fights
enemy_moves: 3
monster_moves: 5
monster_effects: 2
enemy_health: printed_health * heroes
damage_taken: max(0, damage - armor)

# The Gift Shop
token_price: 1
loot_price: 2
attack_die_price: 4
armor_price: 6
loot_sale_price: 1
shop_attack_dice: 3
shop_armor: 3
