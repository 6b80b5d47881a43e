title: Premade Abilities
summary: The Abilities of the [[table:premades|premade characters]]. Mix and match any [[formula:starting_abilities]], keeping [[formula:starting_upgrades]] Upgrade among them.
origin: house
missing: The book promises sample Abilities and prints none. These were put together for this site.
aliases: [sample abilities, example abilities]
columns:
  name: {type: text, required: true}
  premade: {type: ref, table: premades, label: Character}
  effect: {type: ref, table: effects, required: true}
  damage_type: {type: ref, table: damage-types, label: Type}
  effect_rank: {type: int, label: Effect Rank, required: true}
  limit: {type: ref, table: limits, required: true}
  limit_rank: {type: int, label: Limit Rank, required: true}
  toll: {type: ref, table: tolls, required: true}
  toll_rank: {type: int, label: Toll Rank, required: true}
  upgrades: {type: list, of: ref, table: upgrades}
rows:
  - name: Tenderizer
    damage_type: Blunt
    premade: Brannoch Oathkettle
    effect: Vital Shot
    effect_rank: 3
    limit: Standard
    limit_rank: 1
    toll: Hearty Fare
    toll_rank: 2
    upgrades: [Damaging Boon]
  - name: Pot Lid
    premade: Brannoch Oathkettle
    effect: Aegis
    effect_rank: 2
    limit: Reflex
    limit_rank: 1
    toll: Rested
    toll_rank: 3
  - name: Dinner Bell
    premade: Brannoch Oathkettle
    effect: Rally
    effect_rank: 3
    limit: Opening Move
    limit_rank: 1
    toll: Tale-Telling
    toll_rank: 2
  - name: Burn Notice
    damage_type: Fire
    premade: Issary Inkwhistle
    effect: Wild Burst
    effect_rank: 3
    limit: Standard
    limit_rank: 1
    toll: Moon Vigil
    toll_rank: 2
    upgrades: [Careful Aim]
  - name: Final Reminder
    damage_type: Solar
    premade: Issary Inkwhistle
    effect: Star Lance
    effect_rank: 2
    limit: Standard
    limit_rank: 1
    toll: Rested
    toll_rank: 3
  - name: Read the Room
    premade: Issary Inkwhistle
    effect: Second Sight
    effect_rank: 2
    limit: Ritual
    limit_rank: 1
    toll: Tale-Telling
    toll_rank: 3
  - name: Lights Out
    premade: Moth Underbough
    effect: Veil
    effect_rank: 2
    limit: Standard
    limit_rank: 1
    toll: Kleptomancy
    toll_rank: 3
    upgrades: [Ambusher]
  - name: Upstairs Window
    premade: Moth Underbough
    effect: Far Step
    effect_rank: 1
    limit: Reflex
    limit_rank: 2
    toll: Rested
    toll_rank: 3
  - name: Parting Gift
    damage_type: Piercing
    premade: Moth Underbough
    effect: Vital Shot
    effect_rank: 3
    limit: Desperate
    limit_rank: 1
    toll: Trophy
    toll_rank: 2
  - name: Spring Rain
    premade: Wenna Rainbarrow
    effect: Mending Touch
    effect_rank: 3
    limit: Standard
    limit_rank: 1
    toll: Arba Vita
    toll_rank: 2
    upgrades: [Distant Mercy]
  - name: Bindweed
    premade: Wenna Rainbarrow
    effect: Snare
    effect_rank: 2
    limit: Standard
    limit_rank: 1
    toll: Rested
    toll_rank: 3
  - name: Bitter Tea
    premade: Wenna Rainbarrow
    effect: Cleanse
    effect_rank: 2
    limit: Downtime
    limit_rank: 1
    toll: Good Turn
    toll_rank: 3
