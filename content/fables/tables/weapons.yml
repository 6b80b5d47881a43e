title: Weapons Table
summary: >-
  A new character picks [[formula:starting_weapons]], and is skilled with [[formula:starting_weapon_skills]] weapon.
  Range counts Zones, and 0 is your own. A weapon that needs ammunition uses one piece for each attack.
origin: house
missing: >-
  The book has a heading for this table and no rows. It mentions a shortsword, dagger, stave, sword, bow, knife and
  throwing knife in passing. The other names, and every die, range, weight and Feature, were written for this site.
aliases: [weapon list, arms]
asks: [how much damage does my weapon do, which weapon should I pick, how far can I shoot]
columns:
  name: {type: text, required: true}
  damage: {type: dice, required: true}
  damage_type: {type: ref, table: damage-types, label: Type}
  hands: int
  range: int
  weight: {type: int, label: Units}
  ammunition: {type: bool, label: Ammo}
  features: {type: list, of: ref, table: features}
  skill_feature: {type: ref, table: skill-features, label: Skill Feature}
rows:
  - name: Knife
    damage: 1d4
    damage_type: Slashing
    hands: 1
    range: 0
    weight: 1
    ammunition: no
    features: [Concealable, Utility, Thrown]
    skill_feature: Hamstring
    _aliases: [hunting knife]
  - name: Dagger
    damage: 1d4
    damage_type: Piercing
    hands: 1
    range: 0
    weight: 1
    ammunition: no
    features: [Concealable, Swift, Sundering]
    skill_feature: Backstab
    _aliases: [dirk, stiletto]
  - name: Whip
    damage: 1d4
    damage_type: Slashing
    hands: 1
    range: 0
    weight: 2
    ammunition: no
    features: [Toppling, Utility, Merciful]
    skill_feature: Snatch
    _aliases: [lash]
  - name: Shortsword
    damage: 1d6
    damage_type: Piercing
    hands: 1
    range: 0
    weight: 3
    ammunition: no
    features: [Swift, Parrying]
    skill_feature: Riposte
    _aliases: [short sword, rapier]
  - name: Hand Axe
    damage: 1d6
    damage_type: Slashing
    hands: 1
    range: 0
    weight: 3
    ammunition: no
    features: [Thrown, Utility]
    skill_feature: Deep Bite
    _aliases: [hatchet, axe]
  - name: Mace
    damage: 1d6
    damage_type: Blunt
    hands: 1
    range: 0
    weight: 4
    ammunition: no
    features: [Sundering, Merciful]
    skill_feature: Ring the Bell
    _aliases: [club, hammer]
  - name: Spear
    damage: 1d6
    damage_type: Piercing
    hands: 1
    range: 0
    weight: 4
    ammunition: no
    features: [Thrown, Guarding, Versatile]
    skill_feature: Hold at Bay
    _aliases: [javelin, trident]
  - name: Stave
    damage: 1d6
    damage_type: Blunt
    hands: 2
    range: 0
    weight: 3
    ammunition: no
    features: [Utility, Parrying, Merciful]
    skill_feature: Vault
    _aliases: [staff, quarterstaff]
  - name: Sword
    damage: 1d8
    damage_type: Slashing
    hands: 1
    range: 0
    weight: 5
    ammunition: no
    features: [Parrying, Hefty]
    skill_feature: Measured Cut
    _aliases: [longsword, sabre]
  - name: Flail
    damage: 1d8
    damage_type: Blunt
    hands: 1
    range: 0
    weight: 6
    ammunition: no
    features: [Toppling, Sundering, Unwieldy]
    skill_feature: Wraparound
    _aliases: [morningstar]
  - name: Halberd
    damage: 1d10
    damage_type: Slashing
    hands: 2
    range: 0
    weight: 10
    ammunition: no
    features: [Guarding, Toppling]
    skill_feature: Hook and Haul
    _aliases: [polearm, glaive]
  - name: Maul
    damage: 1d12
    damage_type: Blunt
    hands: 2
    range: 0
    weight: 14
    ammunition: no
    features: [Sundering, Toppling, Unwieldy]
    skill_feature: Send Flying
    _aliases: [warhammer, sledgehammer]
  - name: Greatsword
    damage: 2d6
    damage_type: Slashing
    hands: 2
    range: 0
    weight: 12
    ammunition: no
    features: [Cleaving, Unwieldy]
    skill_feature: Reaping Arc
    _aliases: [claymore, greataxe]
  - name: Throwing Knife
    damage: 1d4
    damage_type: Piercing
    hands: 1
    range: 1
    weight: 1
    ammunition: yes
    features: [Concealable, Swift, Silent]
    skill_feature: Fan of Blades
    _aliases: [dart, shuriken]
  - name: Sling
    damage: 1d4
    damage_type: Blunt
    hands: 1
    range: 2
    weight: 1
    ammunition: yes
    features: [Concealable, Scavenging, Merciful]
    skill_feature: Ricochet
    _aliases: [slingshot]
  - name: Bow
    damage: 1d8
    damage_type: Piercing
    hands: 2
    range: 3
    weight: 3
    ammunition: yes
    features: [Silent, Cramped]
    skill_feature: Pinning Arrow
    _aliases: [longbow, shortbow]
  - name: Crossbow
    damage: 1d10
    damage_type: Piercing
    hands: 2
    range: 3
    weight: 7
    ammunition: yes
    features: [Sundering, Loading]
    skill_feature: Held Bolt
    _aliases: [arbalest]
