type: tool
fields: [name, gear, crafts]
tables:
  ingredients: [name, light, medium, heavy]
widgets: [alchemy, character]
formulas: [portions_per_dose, starting_skill_rank]
links: [mixing, roll, untrained]
