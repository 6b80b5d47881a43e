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
rows:
  - total: 1 or less
    name: Ruined
    effect: You make nothing, and the material is lost.
    book: Materials can be destroyed, but no longer once you are a novice.
  - total: 2-5
    name: Shoddy
    effect: It works, but Test Fate after each fight or hard use, and it breaks if you fail. You may take it apart to get the material back.
  - total: 6-14
    name: Sound
    effect: It is just what the plan describes.
  - total: 15-18
    name: Fine
    effect: It weighs a quarter less, rounding the weight up, and fetches twice the price.
  - total: 19-22
    name: Masterwork
    effect: As Fine. A weapon also deals 1 more damage, and armor loses its Bane on one Skill.
    book: A curio of this quality gets a special effect, agreed with the Guide.
  - total: 23+
    name: Legendary
    effect: As Masterwork, and it earns a name. A weapon also gains a Feature of your choice, and armor gains 1 value.
    book: A curio of this quality gets a special effect, agreed with the Guide.
