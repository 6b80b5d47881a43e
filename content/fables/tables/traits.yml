title: The four Traits
source: book
terms: true
columns:
  name: {type: text, required: true}
  use: {type: markdown, label: Use it to}
  sets: {type: markdown, label: It sets}
rows:
  - name: Grit
    use: Smash a barred door, cross pits of fuming gas, cow a tavern with your size, or shoulder what nobody else can.
    sets: Maximum Fatigue, [[formula:max_fatigue]], and Carrying Capacity, [[formula:carrying_capacity]].
    _aliases: [strength, STR, constitution, CON, toughness, might, brawn, vitality, Grit Modifier]
    _asks: [what does grit do, which stat is strength, which trait makes me tough]
  - name: Tempo
    use: Read the trees ahead and duck a branch, slip into a gala with no invitation, or cut a chandelier's rope with a thrown knife.
    sets: Dodges each day, [[formula:max_dodges]].
    _aliases: [dexterity, DEX, agility, AGI, reflexes, quickness, Tempo Modifier]
    _asks: [what does tempo do, which stat is dexterity, which trait makes me fast]
  - name: Moxie
    use: Calm a mob with torches, hold out under torture, or thrill a crowd with a hero's tale.
    sets: Stamina, [[formula:max_stamina]].
    _aliases: [charisma, CHA, charm, personality, social stat, Moxie Modifier]
    _asks: [what does moxie do, which stat is charisma, which trait is for talking]
  - name: Vision
    use: Learn from a scared animal which way the hunters went, see where dust on a floor was disturbed, or know a spell that you once studied.
    sets: Starting Spirit, [[formula:max_spirit]].
    _aliases: [wisdom, WIS, intelligence, INT, intellect, wits, Vision Modifier]
    _asks: [what does vision do, which stat is wisdom, which trait is for being smart]
