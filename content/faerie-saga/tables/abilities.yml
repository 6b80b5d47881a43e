title: The four abilities
terms: true
columns:
  name: text
  use: {type: markdown, label: What the rules use it for}
rows:
  - name: Strength
    use: The ability for brawling, weapons, climbing and wrestling. It is also the usual defense, taken off each hit.
    _aliases: [str, might, muscle, brawn, constitution]
  - name: Agility
    use: The ability for dodging, shooting, throwing, sneaking up on foes and changing distance.
    _aliases: [agi, dex, dexterity, reflexes]
  - name: Intellect
    use: The ability for knowing things, avoiding surprise and teaching a child. It counts toward a child's Knowledge.
    _aliases: [int, intelligence, smarts, brains]
  - name: Willpower
    use: >-
      The ability for persuading, performing and noticing, and sometimes the defense against a hit. Its suit is trump
      for Belief and Faerie Magic.
    _aliases: [will, wil, wisdom, charisma, will power]
