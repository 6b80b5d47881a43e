title: Kinds of Move
terms: true
columns:
  name: {type: text, label: Move}
  effect: markdown
# The fight helper knows the two attacks by their ids.
rows:
  - name: Target Attack
    _id: target-attack
    effect: Hits one Hero for the Enemy's Damage, less Armor. If the card names no target, roll the Target Die and find that space of the Target Track. An empty space or a Knocked Out Hero is a miss.
    _aliases: [single target, targeted attack, targeting]
    _asks: [who does the enemy attack, who gets hit, how does the enemy choose a target, can an enemy miss]
  - name: Area Attack
    _id: area-attack
    effect: Hits every Hero for the Enemy's Damage. Each subtracts their own Armor.
    _aliases: [AoE, area of effect, attack all, splash damage]
    _asks: [which attack hits everyone]
  - name: No Attack
    effect: The Enemy does what the Move says instead of attacking, and nobody rolls. This mostly makes it stronger, and sometimes weaker.
    _aliases: [enemy rests, buff, power up, Bouldergut]
