# Tests and Saves
test_die: 1d20
usual_dc: 10
hard_dc: 14
epic_dc: 18
save_die: 1d20

# Abilities
starting_score: 1
score_shifts: 3
rolled_score_bonus: 1
max_score: 4

# Hope
starting_hope: 5
first_max_hope: 10
max_hope_per_level: 1
max_hope: first_max_hope + max_hope_per_level * (level - 1)
passion_count: 2
passion_hope: 2
hope_added: max(0, min(hope_offered, hope))

# Gear and Fatigue
capacity: 10 + might
small_bulk: 1/3
one_handed_bulk: 1
hefty_bulk: 2
coins_per_bulk: 100
fatigue_bulk: 1
fatigue_penalty: 1
fatigue_loss: fatigue * fatigue_penalty
deadly_fatigue: 10
coin_bulk: floor(coins / coins_per_bulk)

# Hit Points
starting_hp: 8 + might
unconscious_minutes: 10
waking_hp: 1
alive: (1 - dead) * (fatigue < deadly_fatigue)
out_of_danger: alive * (hp >= 0) * (hits.count == 0)
unconscious: out_of_danger * (hp == 0)

# Journeys and exploration
trek_miles: 12
march_miles: 18
march_fatigue: 1
restless_fatigue: 1
rest_hp: 1d6 + level
rest_fatigue: 1
exploration_minutes: 10
bind_hp: 1d4 + level

# Combat
actions_a_turn: 2
move_feet: 30
unbalance_bonus: 1

# Experience
xp_per_gp: 1
xp_per_hd: 100
xp_per_quest: 500
xp_share: floor((gold * xp_per_gp + hit_dice * xp_per_hd) / max(1, party)) + quests * xp_per_quest
level_cost: 500 * level
max_level: 10
can_level: alive * (level < max_level) * (xp >= level_cost)
next_level_is_even: level - 2 * floor(level / 2)
can_raise: can_level * next_level_is_even * (min(might, grace, will) < max_score)
level_hp: 1d8 + might
level_score_bonus: 1
max_chapters: 4
