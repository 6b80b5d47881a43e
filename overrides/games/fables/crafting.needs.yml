type: tool
fields: [name, gear, crafts, weapons]
tables: {weapons: [damage, weight, ammunition], armor: [weight]}
widgets: [crafting, character]
formulas: [tool_weight, starting_skill_rank]
links: [needs, first_tool, magic, roll, penalties, bonuses]
