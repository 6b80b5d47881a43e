title: What Tokens do
terms: true
columns:
  name: {type: text, label: Token}
  effect: markdown
rows:
  - name: Crystal Ball
    effect: Turn any face-down Location of this Realm face up, and leave the Token on it. It is now Revealed, but neither Active nor Cleared.
    _aliases: [crystal balls, crystal ball token, scry, scout, peek, orb]
    _asks: [how do I look at a face down card, how do I reveal a location, can we peek at a location]
  - name: Healing Potion
    effect: Give [[formula:potion_health]] Health to any Hero, yourself included. A Knocked Out Hero is Revived with that much.
    _aliases: [healing potions, health potion, potion, potions]
    _asks: [how much does a potion heal, can I use a potion on someone else]
  - name: Lucky Charm
    effect: Roll any one die again, whether an Attack Die, a Core Die or the Target Die.
    _aliases: [lucky charms, charm, reroll, re-roll, luck token]
    _asks: [how do I reroll a die, can I reroll the target die]
  - name: Armor
    effect: Each Token that you have takes 1 off the Damage of every hit. It stays on your Hero Mat and is not used up ([[ruling:armor-is-not-spent|a ruling]]).
    _aliases: [armour, armor token, armour token, armor tokens, shield, damage reduction, AC]
    _asks: [how does armor work, is armor used up, do I lose armour when I am hit, how do I reduce damage]
