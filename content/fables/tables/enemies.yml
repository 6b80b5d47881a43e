title: Enemies
summary: >-
  Initiative is the number of tokens that an enemy adds to the Stack. Its name leads to the rest of its numbers.
  To [[page:running#how-hard-is-a-fight|judge a fight]], add up the enemies' Threat. Four new characters are well
  matched by about 25, and at 40 one of them falls in half of all fights.
origin: house
missing: The book gives enemies an Initiative number and prints no enemy. All of these were written for this site.
layout: entries
aliases: [monsters, bestiary, stat blocks, foes]
asks: [what can the party fight, how many enemies make a fair fight]
action: {label: Add to the fight, page: tools/initiative, parameter: add}
card:
  subtitle: [threat, achievement]
  numbers: [fatigue, armor, dodges, initiative, damage, damage_type, range, bonus]
columns:
  name: {type: text, required: true}
  threat: int # written by benchmark/fables/threat.js
  achievement: {type: int, label: From achievement, show: entry}
  fatigue: {type: int, label: Max Fatigue, required: true}
  armor: int
  initiative: {type: int, required: true}
  damage: dice
  damage_type: {type: ref, table: damage-types, label: Type}
  range: {type: int, label: Range (Zones), show: entry}
  dodges: {type: int, show: entry}
  bonus: {type: int, label: Bonus in a contest, show: entry}
  special: markdown
  yields: {type: list, of: ref, table: ingredients, label: Ingredients to harvest, show: entry}
  mechanics: {like: conditions}
rows:
  - name: Wild Hog
    threat: 2
    achievement: 1
    fatigue: 4
    armor: 0
    initiative: 1
    damage: 1d4
    damage_type: Piercing
    range: 0
    dodges: 0
    bonus: 0
    special: If it has changed Zone this Round, its hit also knocks the target [[conditions/Prone]]. There are always more.
    yields: [Pork Lard]
    mechanics:
      - {when: hit, do: inflict, conditions: [Prone], if: [moved]}
    _aliases: [boar]
  - name: Bandit
    threat: 3
    achievement: 1
    fatigue: 7
    armor: 1
    initiative: 1
    damage: 1d6
    damage_type: Slashing
    range: 0
    dodges: 1
    bonus: 1
    special: It runs or bargains once half its band is down.
    mechanics:
      - {when: turn, do: remind}
    _aliases: [thug, guard]
  - name: Poacher
    threat: 4
    achievement: 1
    fatigue: 6
    armor: 0
    initiative: 1
    damage: 1d6
    damage_type: Piercing
    range: 2
    dodges: 1
    bonus: 1
    special: It lies in wait, and starts the fight [[conditions/Hidden]].
    mechanics:
      - {when: join, do: inflict, conditions: [Hidden]}
    _aliases: [archer]
  - name: Bogle
    threat: 4
    achievement: 1
    fatigue: 6
    armor: 0
    initiative: 2
    damage: 1d4
    damage_type: Mind
    range: 1
    dodges: 2
    bonus: 2
    special: In place of damage, its hit may steal one small object and leave the owner [[conditions/Baffled]].
    yields: [Bogle Tail]
    mechanics:
      - {when: damage, do: forbid, may: yes}
      - {when: hit, do: inflict, conditions: [Baffled], may: yes, note: It steals one small object.}
    _aliases: [goblin, imp]
  - name: Dire Wolf
    threat: 8
    achievement: 1
    fatigue: 12
    armor: 0
    initiative: 2
    damage: 1d6+1
    damage_type: Piercing
    range: 0
    dodges: 1
    bonus: 2
    special: It rolls damage with Boon while another wolf shares its Zone.
    mechanics:
      - {when: damage, do: boon, if: [pack]}
    _aliases: [wolf]
  - name: Corrupted Spirit
    threat: 6
    achievement: 1
    fatigue: 10
    armor: 0
    initiative: 2
    damage: 1d6
    damage_type: Unholy
    range: 0
    dodges: 0
    bonus: 2
    special: It is [[conditions/Ethereal]], so Mundane weapons pass through it. Death rites, which take three Actions in its Zone, end it.
    yields: [Ghost Sweat]
    mechanics:
      - {when: join, do: inflict, conditions: [Ethereal]}
      - {when: turn, do: remind, note: "Death rites, which take three Actions in its Zone, end it."}
    _aliases: [wraith, undead]
  - name: Thorn Shambler
    threat: 7
    achievement: 1
    fatigue: 16
    armor: 1
    initiative: 2
    damage: 1d6
    damage_type: Verdant
    range: 1
    dodges: 0
    bonus: 1
    special: A target that it hits is [[conditions/Rooted]] unless they pass a Test of Fate. [[damage-types/Fire]] and [[damage-types/Frost]] damage to it is doubled.
    yields: [Poison Ivy, Pine Sap]
    mechanics:
      - {when: hit, do: inflict, conditions: [Rooted], test: resist}
      - {when: damage, by: them, do: double, types: [Fire, Frost]}
    _aliases: [plant creature]
  - name: Bandit Captain
    threat: 15
    achievement: 1
    fatigue: 16
    armor: 2
    initiative: 3
    damage: 1d8
    damage_type: Slashing
    range: 0
    dodges: 2
    bonus: 3
    special: Once a Round, it may use its reaction to move an ally 1 Zone.
    mechanics:
      - {when: turn, do: remind}
    _aliases: [bandit leader]
  - name: Wild Bear
    threat: 17
    achievement: 1
    fatigue: 24
    armor: 1
    initiative: 3
    damage: 1d10
    damage_type: Slashing
    range: 0
    dodges: 0
    bonus: 3
    special: At half its [[Max Fatigue]] it roars, and all in its Zone are [[conditions/Frightened]] unless they pass a Test of Fate.
    yields: [Honey]
    mechanics:
      - {when: hurt, do: inflict, conditions: [Frightened], to: zone, if: [wounded], unless: [felled], test: resist, once: fight}
    _aliases: [bear]
  - name: Basilisk
    threat: 30
    achievement: 2
    fatigue: 36
    armor: 2
    initiative: 6
    damage: 1d10
    damage_type: Piercing
    range: 0
    dodges: 0
    bonus: 4
    special: A target that it hits meets its stare. Unless they pass a Test of Fate, they are [[conditions/Encumbered]], and [[conditions/Stunned]] too if they were already.
    yields: [Basilisk Eye Jelly]
    mechanics:
      - {when: hit, do: inflict, conditions: [Stunned], they_are: [Encumbered], test: resist}
      - {when: hit, do: inflict, conditions: [Encumbered], test: resist}
  - name: Mire Troll
    threat: 28
    achievement: 2
    fatigue: 44
    armor: 1
    initiative: 4
    damage: 2d6
    damage_type: Blunt
    range: 0
    dodges: 0
    bonus: 4
    special: A target that it hits falls [[conditions/Prone]] unless they pass a Test of Fate. [[damage-types/Fire]] damage to it is doubled.
    yields: [Powdered Leech]
    mechanics:
      - {when: hit, do: inflict, conditions: [Prone], test: resist}
      - {when: damage, by: them, do: double, types: [Fire]}
    _aliases: [troll, ogre]
  - name: Draem Knight
    threat: 35
    achievement: 3
    fatigue: 34
    armor: 3
    initiative: 4
    damage: 2d6
    damage_type: Lunar
    range: 0
    dodges: 3
    bonus: 5
    special: When it Dodges an attack from its own Zone, it rolls its damage against the attacker. It cannot refuse a duel.
    yields: [Dræm Droppings, Moonflower]
    mechanics:
      - {when: dodge, do: harm, to: them, if: [near]}
      - {when: join, do: remind, note: It cannot refuse a duel.}
    _aliases: [fae knight, elf]
  - name: Barrow King
    threat: 39
    achievement: 4
    fatigue: 50
    armor: 2
    initiative: 5
    damage: 2d6+1
    damage_type: Unholy
    range: 1
    dodges: 1
    bonus: 6
    special: A target that it hits is [[conditions/Sapped]] unless they pass a Test of Fate. [[damage-types/Solar]] damage to it is doubled.
    yields: [Ghost Sweat, Black Pearl]
    mechanics:
      - {when: hit, do: inflict, conditions: [Sapped], test: resist}
      - {when: damage, by: them, do: double, types: [Solar]}
    _aliases: [lich, wight]
  - name: Storm Roc
    threat: 50
    achievement: 5
    fatigue: 64
    armor: 1
    initiative: 6
    damage: 2d8
    damage_type: Lightning
    range: 2
    dodges: 2
    bonus: 7
    special: At each End of Round, its wings deal 1d6 [[damage-types/Blunt]] damage to every enemy in its Zone. [[damage-types/Lightning]] does not harm it.
    yields: [Roc Feather, Green Pearl]
    mechanics:
      - {when: round, do: harm, amount: 1d6, type: Blunt, to: zone}
      - {when: damage, by: them, do: forbid, types: [Lightning]}
    _aliases: [dragon, giant bird]
