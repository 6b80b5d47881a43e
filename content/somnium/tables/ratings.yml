title: Attribute ratings
summary: The dice for an Ability Check or a Resistance roll, from the worst rating to the best.
terms: true
aliases: [dice ladder, attribute ladder, attribute dice, attribute ranks]
asks: [which dice do I roll, how many dice do I roll, what are the attribute levels]
columns:
  name: {type: text, label: Rating}
  dice: {type: dice, required: true}
  keep: {type: text, label: Result}
rows:
  - name: Debilitating
    dice: 3d6kl1
    keep: The lowest die
    _aliases: [debilitated, terrible, worst rating, lowest rating]
    _asks: [what is the worst attribute rating]
  - name: Weak
    dice: 2d6kl1
    keep: The lower die
    _aliases: [poor, below average, disadvantage, take lowest, keep lowest]
  - name: Ordinary
    dice: 1d6
    keep: The one die
    _aliases: [average, normal, typical]
  - name: Exceptional
    dice: 2d6kh1
    keep: The higher die
    _aliases: [above average, advantage, take highest, keep highest]
  - name: Peerless
    dice: 3d6kh1
    keep: The highest die
    _aliases: [best rating, highest rating, top rating]
    _asks: [what is the best attribute rating]
