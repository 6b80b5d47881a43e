type: tool
fields: [type, edge, hand_size, belief, knowledge, knowledge_gained, temporary, permanent, barred, skills, hinderances]
tables:
  abilities: []
  powers: [type, intensity, trump]
  difficulties: [number]
  common-actions: [ability, power, difficulty, opposed, deals_wounds]
  belief-results: [effect]
  hinderances: [effect]
formulas:
  [skill_levels, aimed_difficulty, pile_on_bonus, levels_per_effect, permanent_multiple, knowledge_step, wounds_dealt,
   wounds_taken]
widgets: [character, narrator]
rulings: [ties, zeroed-cards-and-edge]
links:
  [sheet, opposition, zeroed, edge, trump, ties, bank, replace, damage, wish, spell, wounds, discard, excess,
   unconscious, story]
