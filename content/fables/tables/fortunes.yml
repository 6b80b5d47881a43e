title: Galaeffan Fortunes
summary: >-
  The powers that bless characters at birth. Each offers two [[table:spreads|spreads]] of Traits. The die is
  [[ruling:rolling-a-fortune|a ruling]].
source: book
terms: true
layout: entries
roll: 1d12
aliases: [list of fortunes, gods, deities, pantheon, constellations, zodiac]
asks: [what are the twelve fortunes, which gods are there]
columns:
  roll: range
  name: {type: text, required: true}
  epithet: {type: text, label: Title}
  nature: {type: markdown, label: Those born to it}
  sign: {type: markdown, show: entry}
  birth: {type: markdown, label: Time or birth, show: entry}
  lore: {type: markdown, show: entry}
rows:
  - roll: 1
    name: Tilg’ningh
    epithet: Aspect of Lightning
    nature: Very fast natural leaders, who break new ground and sometimes leap without looking.
    sign: A constellation shaped like a bolt with three forks.
    birth: Clearest in Zotul, when the hot season is at its height.
    lore: Also called the Titan of Lightning, they embody wrath, fury and the ancient dread of being unable to see.
    _id: tilgningh
    _aliases: [Aspect of Lightning, Titan of Lightning, god of lightning, lightning god]
  - roll: 2
    name: Thredün
    epithet: Mother of Thunder
    nature: Deeply empathetic and charitable. They are dependable carers who work methodically.
    sign: A ring of nine stars, seen either as her drum or as her belly, swollen with laughter.
    birth: Clearest as the hot season closes.
    lore: Goddess of companionship, laughter, waking and warning.
    _id: thredun
    _aliases: [Mother of Thunder, goddess of thunder, thunder god]
  - roll: 3
    name: Githl
    epithet: Lord of the Light
    nature: Bookish seekers of knowledge, in tune with their surroundings, who tend to forget how frail they are.
    sign: The dawn star, a white sun. Before daybreak it shines on Gaella and Laeffa, and gives Yoreth its gentle morning glow.
    birth: His month is Stoneturn, when the evenstar is hardest to see.
    lore: Those who worship him prize light, clarity, vision and plant life.
    _aliases: [Lord of the Light, god of light, dawn star, white sun, sun god]
  - roll: 4
    name: Nira
    epithet: Spirit of Rain
    nature: Highly perceptive, quiet and often gentle, with a bent for kindness and healing.
    sign: A teardrop of five stars, from which all of Yoreth's rain falls.
    birth: Claims those born in Godspout, as the rainy season opens.
    lore: Stands for water, soothing, harvest and plenty.
    _aliases: [Spirit of Rain, god of rain, goddess of water]
  - roll: 5
    name: Kard
    epithet: Aspect of Darkness
    nature: Remarkably graceful, and drawn to secrets and spying. They would rather keep to the shadows than keep company.
    sign: The great void, a stretch of sky with no light in it at all, which can be seen in every season.
    birth: Claims those born at a half moon.
    lore: Stands for sleep, evening, obscurity and deep water.
    _aliases: [Aspect of Darkness, god of darkness, great void]
  - roll: 6
    name: Locd
    epithet: The Lady of Frost
    nature: Exceptionally hardy, sociable and methodical, and at home on the front line.
    sign: A star of twelve points, seen as an ice crystal or a snowflake.
    birth: Claims those born in Driftsmark, the month when her constellation is clearest.
    lore: Stands for frost, hardship, preservation and death.
    _aliases: [Lady of Frost, goddess of ice, god of death, goddess of winter]
  - roll: 7
    name: Reykrict
    epithet: The Mortal Trickster
    nature: Very clever talkers who gravitate to social power or entertainment, and often choose words over deeds.
    sign: A diamond of seven stars, seen as an eye that winks.
    birth: His month is Ugiel, the time of harvest, because the harvest is an emblem of the mortal cycle.
    lore: God of trickery, illusion and the mortal races. The book also spells him Reycrict.
    _aliases: [Reycrict, Mortal Trickster, trickster god, god of illusion]
  - roll: 8
    name: Reif
    epithet: The Fire of Passion
    nature: Exceptionally bold, and reputed to be so passionate and pleased with themselves that they lack empathy.
    sign: The hot evenstar, which scorches Yoreth late in the day.
    lore: A titan. He and his followers stand for love, hate, heat, passion and emotion without restraint.
    _aliases: [Fire of Passion, god of fire, god of love, evenstar]
  - roll: 9
    name: Ence
    epithet: The Bone Peddler
    nature: Graceful, efficient and scornful of authority. Often weak, they favor stealth and tricks over the direct way.
    sign: A constellation of eight stars, held to be the skeleton of a fish.
    birth: Favors those who defy people in authority.
    lore: By legend once a mortal, and cunning enough to sell people the bones they stood in.
    _aliases: [Bone Peddler]
  - roll: 10
    name: Oajiry
    epithet: The Fae Sovereign
    nature: Uncannily magnetic. They often seem slow, or baffled by how mortals live and what they want.
    birth: Blesses those born in the wild, in a fae ring, beyond the mortal sphere, or on the day that honors Oajiry.
    lore: >-
      Oajiry's chosen stand apart from the mortal races, even when mortals bring them up. It was Oajiry who stole
      the moon Aellaef.
    _aliases: [Fae Sovereign, fey, fairy queen, fairy king]
  - roll: 11
    name: Aellaef
    epithet: The Lost Brother
    nature: Hearty but quiet, and free of the whims of moons, fates and gods. Choose either spread.
    birth: Blesses those born when the wandering twins, Gaella and Laeffa, come together.
    lore: >-
      The story goes that Aellaef was a moon, and Oajiry envied how close he was to his two sisters. So Oajiry
      carried him off and made him the heart of Draem, the fae realm.
    _aliases: [Lost Brother, third moon, stolen moon]
  - roll: 12
    name: The Unknown
    nature: Made very tough by how they grew up, though not especially sensitive or alert.
    sign: None. Their own passion is all that they steer by.
    birth: >-
      Anyone whose parents are a complete mystery: a child of the wilds, a wanderer out of the mists, or someone who
      rose from the earth full-grown.
    lore: No god guides them, so their road is hard, and whatever they win comes of their own toughness and will.
    _id: the-unknown
    _aliases: [Unknown, godless, orphan]
