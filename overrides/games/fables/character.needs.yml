type: sheet
sections: [dying, right-now, attacks, checks, abilities, inventory, growth, 1-lucky-token, 2-fortune, 3-traits,
  5-basic-skills, 6-abilities, 7-inventory, 8-advanced-skills, 9-identity]
fields: [death_passes, death_fails, spirit_damage, stable, dead, fatigue, dodges, stamina, spirit, edge, attacks,
  reactions, skills, conditions, load, armor, worn, protection, weapons, gear, achievement, spirit_bought, crafts,
  weapon_skills, gains, token, fortune, spread, grit, tempo, moxie, vision, max_fatigue, carrying_capacity,
  max_dodges, max_stamina, starting_spirit, max_spirit, name]
tables:
  accuracy: [automatic, edge, hits]
  armor: [weight]
  features: [effect]
  skill-features: [effect]
  advancement: [achievement, trait_points, skill_points, ability_points, fatigue_formula]
  conditions: []
  fortunes: [roll]
  premades: [spread, token, skills, craft, weapons, weapon_skill, armor]
  skills: [trait]
  spreads: [fortune, moon, grit, tempo, moxie, vision]
  starting-kit: [quantity]
  traits: []
  weapons: [damage, weight, hands, ammunition, features, skill_feature, damage_type, range]
  damage-types: [category]
  spirit-uses: [success, failure]
formulas: [fate_die, grit_modifier, tempo_modifier, moxie_modifier, vision_modifier, trait_cap, starting_achievement,
  starting_basic_skills, starting_skill_rank, starting_craft_skills, starting_weapon_skills, starting_abilities,
  starting_upgrades, starting_weapons, starting_armor, starting_ammunition, spirit_cost, damage_taken,
  healing_stamina_cost, rest_wasted, rest_removal_passed, rest_removal_failed, death_stamina, stamina_per_hit,
  stable_hours, stable_fatigue_removed, ethereal_weeks, fatigue_gain, final_fatigue_gain, craft_second_point_months,
  craft_third_point_years, weapon_training_months, check_die]
widgets: [test-of-fate, skill-roll, ability-builder]
links: [damage, accuracy, edge, dual, dodge, reaction, heal, barred, rest, armored, share, poor, care, exhausted,
  subdued, hit, tests, stable, dead, ghost, spirit, spirit_uses, check, cap, gain, swap, ability, moons]
