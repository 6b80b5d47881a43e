title: Weapon Features
summary: Whoever holds a weapon gets its Features, skilled or not. Find each weapon's in the [[table:weapons]].
origin: house
missing: >-
  The book points to a table of weapon properties that it does not print, and names no Feature. All of these were
  written for this site.
terms: true
autolink: false
aliases: [weapon properties, weapon tags, weapon traits]
columns:
  name: {type: text, required: true}
  effect: {type: markdown, required: true}
  kind: {type: enum, values: [benefit, drawback]}
rows:
  - name: Cleaving
    effect: When your hit fells its target, the damage left over strikes another enemy in that Zone.
    kind: benefit
    _aliases: [cleave]
  - name: Concealable
    effect: Only a hands-on search finds this weapon on you.
    kind: benefit
    _aliases: [hidden weapon]
  - name: Guarding
    effect: An enemy who enters your Zone gives you an attack of opportunity, as one who leaves it does.
    kind: benefit
    _aliases: [reach, brace]
  - name: Merciful
    effect: You may choose to leave a target that this weapon fells [[conditions/Unconscious]] and in no danger of dying.
    kind: benefit
    _aliases: [nonlethal]
    _asks: [how do I knock someone out]
  - name: Parrying
    effect: You have Boon on the Test of Fate to Dodge an attack made from your own Zone.
    kind: benefit
    _aliases: [parry]
  - name: Scavenging
    effect: Where stones lie about, an Action gathers 1d4 pieces of ammunition.
    kind: benefit
  - name: Silent
    effect: If you attack while [[conditions/Hidden]], pass a Test of Fate to stay so.
    kind: benefit
  - name: Sundering
    effect: The target's armor counts as 1 lower against this weapon.
    kind: benefit
    _aliases: [armor piercing]
  - name: Swift
    effect: When your second attack of a Round is with this weapon, its Test of Fate has Boon.
    kind: benefit
    _aliases: [finesse]
  - name: Thrown
    effect: You may attack a target 1 Zone away. The weapon stays there until someone picks it up.
    kind: benefit
    _asks: [can I throw my weapon]
  - name: Toppling
    effect: When the damage dice show their highest total, a target no larger than a horse falls [[conditions/Prone]].
    kind: benefit
    _aliases: [trip]
  - name: Utility
    effect: It is also a tool. Say how it helps with a task and, if the Guide agrees, make the check with Boon.
    kind: benefit
  - name: Versatile
    effect: Held in both hands, it deals 1 more damage.
    kind: benefit
  - name: Cramped
    effect: While an enemy shares your Zone, roll this weapon's damage with Bane.
    kind: drawback
  - name: Loading
    effect: It shoots once a Round, unless you spend an Action to load it again.
    kind: drawback
    _aliases: [reload]
  - name: Unwieldy
    effect: When your second attack of a Round is with this weapon, its Test of Fate has Bane.
    kind: drawback
