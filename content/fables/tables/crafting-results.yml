title: Crafting Results
summary: The quality of a crafted item. The results are for Equipment; for a curio, agree on something of like worth with the Guide.
origin: house
missing: >-
  The book gives the roll and prints no chart. What it says of three results has a column of its own. The other names,
  and every range and effect, were written for this site.
roll: 1d20
modifier: Craft and other modifiers
aliases: [crafting table, crafting chart, item quality]
asks: [how good is the thing I crafted]
columns:
  total: {type: range, required: true}
  name: {type: text, label: Quality, required: true}
  effect: {type: markdown, label: House effect}
  book: {type: markdown, label: What the book says}
  makes: {type: bool, label: An item is made, show: never}
  weight_percent: {type: int, label: Percent of the usual weight, show: never}
  damage_bonus: {type: int, label: Added to a weapon's damage, show: never}
  adds_feature: {type: bool, label: A weapon gains a Feature, show: never}
  armor_bonus: {type: int, label: Added to armor's value, show: never}
  eases_armor: {type: bool, label: Armor loses its Bane on one Skill, show: never}
  fragile: {type: bool, label: It may break after a fight, show: never}
rows:
  - total: 1 or less
    name: Ruined
    effect: You make nothing. Without a Craft Skill that applies, you lose the material too.
    book: Materials can be destroyed, but no longer once you are a novice.
    makes: no
  - total: 2-5
    name: Shoddy
    effect: It works, but Test Fate after any fight or hard task in which you use it, and it breaks if you fail. You may take it apart to get the material back.
    makes: yes
    fragile: yes
  - total: 6-14
    name: Sound
    effect: It is just what the plan describes.
    makes: yes
  - total: 15-18
    name: Fine
    effect: It weighs a quarter less, rounding the weight up, and fetches twice the price.
    makes: yes
    weight_percent: 75
  - total: 19-22
    name: Masterwork
    effect: >-
      It weighs a quarter less, rounding the weight up, and fetches twice the price. A weapon also deals 1 more damage,
      and armor loses its Bane on one Skill.
    book: A curio of this quality gets a special effect, agreed with the Guide.
    makes: yes
    weight_percent: 75
    damage_bonus: 1
    eases_armor: yes
  - total: 23+
    name: Legendary
    effect: >-
      It earns a name, weighs a quarter less, rounding the weight up, and fetches twice the price. A weapon also deals 1
      more damage and gains a Feature of your choice. Armor loses its Bane on one Skill and gains 1 value.
    book: A curio of this quality gets a special effect, agreed with the Guide.
    makes: yes
    weight_percent: 75
    damage_bonus: 1
    eases_armor: yes
    adds_feature: yes
    armor_bonus: 1
