- name: What a check must reach
  question: The text says which dice to roll, but never what a result means.
  readings:
    - The kept die is compared with a target number.
    - The kept die is compared with an opposing roll.
    - The site shows the kept die and its odds, and the Game Master judges it.
  taken: 3
  why: Nothing in the text favors either method, and any target would be an invention.
  affects: [attributes#ability-checks-and-resistance]

- name: Five rated attributes
  question: The text calls everything about a character an attribute, and lists Appearance straight after Resolve.
  readings:
    - Only Might, Precision, Vitality, Wits and Resolve have a rating.
    - Appearance has a rating too.
  taken: 1
  why: Appearance is a description, with no better or worse.
  affects: [attributes#the-five-attributes, characters#appearance]

- name: Who counts as a novice
  question: Guard and Wounds are given for a novice, but no Adventuring Level has that name.
  readings:
    - A novice is a character of level None.
    - A novice is a Neophyte.
    - Characters of level None and Neophytes both use the novice's numbers.
  taken: 3
  why: Guard and Wounds grow by training, and no level is said to raise them.
  affects: [characters#making-a-character]

- name: Counting Wounds up
  question: Wounds are described as harm already taken, yet a character dies by running out of them.
  readings:
    - Start with no Wounds, and die on reaching your maximum.
    - Start at your maximum, and die on reaching zero.
  taken: 1
  why: The two kill at the same moment, and the text speaks of a maximum and of recovering from a Wound.
  affects: [damage#wounds]

- name: Wounds from one hit
  question: Damage is counted in points, but damage past your Guard is said to turn into a single Wound.
  readings:
    - A hit that gets past Guard causes one Wound, however large it is.
    - Each point that gets past Guard causes one Wound.
  taken: 1
  why: It follows the wording. The other reading is far deadlier, and the sheet has a switch for it.
  asks: [is it one wound per hit or per point, does extra damage carry over]
  switch: true
  affects: [damage#taking-damage]

- name: Reduction or extra Guard
  question: Armor and magic are said to give either Damage Reduction or more Guard, with no rule for which.
  readings:
    - Each item or spell says whether it gives reduction or Guard.
    - The wearer chooses.
  taken: 1
  why: The leather armor and the shield spell are each described by what they give.
  affects: [damage#damage-reduction]

- name: The size of the Fate pool
  question: Each level lists one number of Fate Points, though points are spent and regained.
  readings:
    - Your level's number is the most Fate Points that you can hold.
    - The number is a gift on reaching the level.
  taken: 1
  why: The text sets a pool that grows with experience apart from your current points.
  affects: [fate-points#how-many-you-have]

- name: The benefit of being proficient
  question: Expert and Mastery multiply a benefit that the text never states.
  readings:
    - The benefit is extra dice.
    - The benefit is a flat bonus.
    - The Game Master decides what the benefit is, and the rollers add nothing.
  taken: 3
  why: Either of the others would be an invention.
  affects: [proficiencies#levels-of-proficiency]

- name: Mastery and the Expert limit
  question: The limit on Expert skills is only a guideline, and so is counting a Mastery toward it.
  readings:
    - You have [[formula:expert_slots]] slots in all, and a Mastery fills one.
    - You have [[formula:expert_slots]] Expert slots, and a Mastery besides.
  taken: 1
  why: The text's own guideline says so. As it is only a guideline, the sheet warns and does not forbid.
  affects: [proficiencies#limits]

- name: The starting level
  question: Everyone is said to begin as a non-adventurer, yet it is the Neophyte who is just starting out.
  readings:
    - A new character starts at level None.
    - Start as a Neophyte.
  taken: 1
  why: It is the only direct statement of where characters begin.
  affects: [levels#the-five-levels, characters#making-a-character]

- name: Gold or milestones
  question: The text describes experience points earned from gold, and then levels earned at milestones.
  readings:
    - Levels come at milestones.
    - Levels come from gold.
  taken: 1
  why: Gold is mentioned as the way that older games did it, and no amounts are given.
  affects: [levels#gaining-a-level]
