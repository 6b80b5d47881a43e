title: Examples of protection
columns:
  source: text
  effect: markdown
rows:
  - _id: leather-armor
    source: Leather armor
    effect: Takes [[formula:leather_reduction]] off incoming damage.
  - _id: shield-spell
    source: A shield spell
    effect: For a set time, might give [[formula:shield_spell_guard]] temporary Guard, or else take up to [[formula:shield_spell_reduction]] off incoming damage.
