# Every number of the rules that is not a table cell. Pages, rollers and tools all read them from here.

# Dice. A Test of Fate may use any die with as many odd faces as even ones.
fate_die: 1d6
check_die: 1d20
crafting_die: crafting_results.roll
alchemy_die: alchemy_results.roll
highest_roll: 28

# Traits and the numbers that come from them, over the variables grit, tempo, moxie and vision.
trait_offset: 5
grit_modifier: grit - trait_offset
tempo_modifier: tempo - trait_offset
moxie_modifier: moxie - trait_offset
vision_modifier: vision - trait_offset
max_fatigue: 10 + grit_modifier
carrying_capacity: grit * 10
max_dodges: max(1, tempo_modifier)
max_stamina: max(1, moxie_modifier)
max_spirit: max(1, vision_modifier + 1)

# A new character.
starting_achievement: 1 # a ruling: the book gives none
starting_basic_skills: 3
starting_skill_rank: 1
starting_craft_skills: 1
starting_weapon_skills: 1
starting_abilities: 3
starting_upgrades: 1
starting_weapons: 2
starting_armor: 1
starting_ammunition: 10

# Spirit and Abilities.
spirit_per_ability: 2
spirit_cost: 1 # a ruling: the book gives none

# Initiative and combat. damage_taken is over the variables damage and armor_value.
tokens_per_character: 3
end_of_round_tokens: 1
enemy_token_cap: 20
reactions_per_round: 1 # a ruling: the book gives none
zones_per_move: 1
zone_meters: 5
zone_feet: 16
damage_floor: 1
damage_taken: max(damage_floor, damage - armor_value)

# Recovery, over the variables fatigue, fatigue_limit and armored.
healing_stamina_cost: 1
rest_percent_passed: 50
rest_percent_failed: 25
rest_total: if(ruling.total_fatigue_at_rest == 1, fatigue, fatigue_limit)
rest_wasted: armored * (ruling.sleeping_in_armor == 1)
rest_removal_passed: min(fatigue, ceil(rest_total * rest_percent_passed / 100))
rest_removal_failed: min(fatigue, ceil(rest_total * rest_percent_failed / 100))

# Death.
death_successes: 2
death_failures: 2
death_stamina: -10
stamina_per_hit: 1 # only under the first reading of "Attacks on the subdued"
stable_hours: 1
stable_fatigue_removed: 1
ethereal_weeks: 1

# Crafting, alchemy and training.
tool_weight: 5
portions_per_dose: 3
craft_second_point_months: 1d4
craft_third_point_years: 1d4
weapon_training_months: 3

# Advancement. The points that each achievement gives are in tables/advancement.yml.
quota_low: 1
quota_high: 5
trade_ratio: 2
trait_cap: 10
fatigue_gain: 5 + grit_modifier
final_fatigue_gain: 5 + grit
