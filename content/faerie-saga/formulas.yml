# Making a character
creation_cards: 6
starting_edge: 0
starting_hand_size: 2
edge_card_minimum: 7
edge_step: 1
starting_belief: 8
starting_magic: 1
starting_wings: 1
hinderance_limit: 2
ability_ceiling: 10

# Hinderances
overconfident_minimum: 7
overconfident_until: min(hand_size / 2, 2)
panicky_maximum: 4

# Actions and fights
skill_levels: 1  # a ruling: the book gives no amount
aimed_difficulty: 0
pile_on_bonus: 1
pile_on_penalty: 1
wounds_dealt: max(0, action_score - defense)
wounds_taken: max(0, foe_score + modifiers + narrator_card + doom_cards - defense)

# Belief, Knowledge and magic
knowledge: intellect + edge + knowledge_gained
belief_limit: 20
levels_per_effect: 1
permanent_multiple: 2
knowledge_step: 1
greater_magic: 10
