title: The three Abilities
terms: true
columns:
  name: {type: text, label: Ability}
  measures: markdown
  tested_for: {type: markdown, label: Test it for}
rows:
  - name: Might
    measures: Strength and vitality. It adds to your HP and to the Bulk that you can carry.
    tested_for: Feats of power or endurance.
    _aliases: [strength, STR, constitution, CON, endurance, athletics, toughness]
  - name: Grace
    measures: Nimble feet and fingers.
    tested_for: Aiming, balancing, dancing and the like.
    _aliases: [dexterity, DEX, agility, acrobatics, reflexes]
    _asks: [what do I roll to aim, what do I roll to balance]
  - name: Will
    measures: Strength of heart.
    tested_for: Swaying other people, and mastering yourself when things are at their worst.
    _aliases: [willpower, charisma, CHA, wisdom, WIS, persuasion, self-control]
    _asks: [what do I roll to persuade someone, what do I roll to influence people]
