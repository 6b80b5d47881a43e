title: Premade Characters
summary: >-
  Fictional adventurers, ready to play. Each also carries the starting kit, and has three
  [[table:premade-abilities|Abilities]] that any new character may borrow.
origin: house
missing: The book promises example characters and prints none. These were made up for this site, from its house tables.
layout: entries
aliases: [pregens, pregenerated characters, example characters, sample characters]
asks: [is there a character I can play right now]
columns:
  name: {type: text, required: true}
  concept: markdown
  spread: {type: ref, table: spreads, required: true}
  token: {type: enum, values: [odd, even], label: Lucky Token, required: true, show: entry}
  skills: {type: list, of: ref, table: skills, label: Basic Skills}
  craft: {type: text, show: entry}
  weapons: {type: list, of: ref, table: weapons}
  weapon_skill: {type: ref, table: weapons, label: Weapon Skill, show: entry}
  armor: {type: ref, table: armor}
rows:
  - name: Brannoch Oathkettle
    concept: A cook who was knighted by mistake and means to deserve it. He stands in front.
    spread: knight
    token: even
    skills: [Force, Presence, Stoicism]
    craft: Blacksmithing
    weapons: [Sword, Spear]
    weapon_skill: Sword
    armor: Scale
  - name: Issary Inkwhistle
    concept: A librarian on the trail of one very overdue book. She burns things from a safe distance.
    spread: tome-hunter
    token: odd
    skills: [Notice, Spellcraft, Haste]
    craft: Bookbinding
    weapons: [Stave, Sling]
    weapon_skill: Stave
    armor: Padded
  - name: Moth Underbough
    concept: A burglar who steals mostly from other burglars. They strike from hiding and leave early.
    spread: infiltrator
    token: odd
    skills: [Grace, Precision, Notice]
    craft: Locksmithing
    weapons: [Dagger, Bow]
    weapon_skill: Dagger
    armor: Leather
  - name: Wenna Rainbarrow
    concept: A hedge doctor with a seed in every pocket. She keeps the others on their feet.
    spread: mender
    token: even
    skills: [Empathy, Endure, Spellcraft]
    craft: Alchemy
    weapons: [Mace, Crossbow]
    weapon_skill: Mace
    armor: Mail
