type: tool
fields: [name, achievement, crafts, weapons, weapon_skills]
formulas: [craft_second_point_months, craft_third_point_years, weapon_training_months]
widgets: [character]
