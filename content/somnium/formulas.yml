starting_guard: 3
starting_wounds: 3
wounds_healed_a_week: 1
leather_reduction: 1
shield_spell_guard: 5
shield_spell_reduction: 2
combat_feet: 40
miles_an_hour: 3
miles_a_day: 24
expert_slots: 3
mastery_slots: 1

# Taking a hit, on the sheet
alive: wounds < starting_wounds + extra_wounds
harm: max(0, damage - reduction * reduced)
harm_to_guard: if(bypass, 0, harm)
harm_past_guard: if(bypass, harm, max(0, harm - temporary_guard - guard))
