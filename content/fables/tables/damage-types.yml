title: Damage Types Table
summary: >-
  A type changes no numbers by itself. Mundane damage cannot hurt the [[conditions/Ethereal]], and otherwise the Guide
  applies common sense.
origin: house
missing: >-
  The book has a heading for this table and no rows. It names the three categories and the types Fire, Frost and
  Lunar. The author's Ability and alchemy tools add Lightning, Verdant, Solar, Unholy and Mind. The Mundane types, and
  every type's category and description, were written for this site.
terms: true
autolink: false
aliases: [elemental damage, kinds of damage]
columns:
  name: {type: text, required: true}
  category: {type: enum, values: [Mundane, Natural, Cosmic], label: House category, required: true}
  description: {type: markdown, label: House description}
  book: {type: markdown, label: What the book says, origin: book}
rows:
  - name: Blunt
    category: Mundane
    description: Clubs, fists, falls and flung stones. It breaks doors and bare bones.
    _aliases: [bludgeoning, crushing]
  - name: Piercing
    category: Mundane
    description: Points, arrows and fangs. It finds gaps, and does little to a thing with no organs.
    _aliases: [stabbing]
  - name: Slashing
    category: Mundane
    description: Edges and claws. It parts rope, cloth and vines.
    _aliases: [cutting]
  - name: Fire
    category: Natural
    description: Flame and scalding heat. It lights whatever will burn.
    book: Works well on plants and plant creatures.
    _aliases: [flame, fire damage]
  - name: Frost
    category: Natural
    description: Biting cold. It puts out flames and skins water with ice.
    book: Works well on plants and plant creatures.
    _aliases: [cold, ice]
  - name: Lightning
    category: Natural
    description: Sparks and thunderbolts. It runs through water and metal.
    _aliases: [electric, shock]
  - name: Verdant
    category: Natural
    description: Venom, thorn and rot. It harms only what lives.
    _aliases: [poison damage, toxic, acid]
  - name: Lunar
    category: Cosmic
    description: The cold light of the twin moons. Spirits and shapechangers dread it.
    book: A weapon that deals it might need iron mined and forged under a blue moon, or dire wolf leather.
    _aliases: [moonlight]
  - name: Mind
    category: Cosmic
    description: Terror and waking nightmare. It leaves no mark, and passes over the mindless.
    _aliases: [psychic]
  - name: Solar
    category: Cosmic
    description: The glare of the suns. It sears the undead and things that live in the dark.
    _aliases: [radiant, holy]
  - name: Unholy
    category: Cosmic
    description: The touch of the grave and the pit. It withers flesh and spirit alike.
    _aliases: [necrotic]
