title: The five attributes
terms: true
columns:
  name: {type: text, label: Attribute}
  covers: {type: markdown, label: What it covers}
rows:
  - name: Might
    covers: "Muscle: striking, lifting and holding, pushing and pulling, jumping and climbing."
    _aliases: [strength, STR, athletics, brawn, melee]
    _asks: [what do I roll to climb, what do I roll to jump, what do I roll to lift or push something, which attribute hits in melee]
  - name: Precision
    covers: "Control of the body: aiming, dodging, dancing and tumbling."
    _aliases: [dexterity, DEX, agility, acrobatics, reflexes, accuracy]
    _asks: [what do I roll to dodge, what do I roll to aim or shoot, which attribute is for ranged attacks]
  - name: Vitality
    covers: How hardy, healthy and well the body is.
    _aliases: [constitution, CON, endurance, stamina, toughness, fortitude]
    _asks: [which attribute is physical health]
  - name: Wits
    covers: How fast you learn, read, remember, think and solve problems. It is emotional intelligence as well as book learning.
    _aliases: [intelligence, INT, wisdom, WIS, smarts, insight, memory, knowledge]
    _asks: [what do I roll to remember something, what do I roll to solve a puzzle]
  - name: Resolve
    covers: Conviction, commitment and strength of personality.
    _aliases: [charisma, CHA, willpower, will, presence, determination]
    _asks: [which attribute is force of personality]
