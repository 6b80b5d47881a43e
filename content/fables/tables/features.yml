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
  mechanics: {like: conditions}
rows:
  - name: Cleaving
    effect: When your hit fells its target, the damage left over strikes another enemy in that Zone.
    kind: benefit
    mechanics:
      - {when: hit, do: remind, if: [felled]}
    _aliases: [cleave]
  - name: Concealable
    effect: Only a hands-on search finds this weapon on you.
    kind: benefit
    mechanics:
      - {when: check, do: remind, skills: [Grace, Discourse]}
    _aliases: [hidden weapon]
  - name: Guarding
    effect: An enemy who enters your Zone gives you an attack of opportunity, as one who leaves it does.
    kind: benefit
    mechanics:
      - {when: move, by: them, do: instant}
    _aliases: [reach, brace]
  - name: Merciful
    effect: You may choose to leave a target that this weapon fells [[conditions/Unconscious]] and in no danger of dying.
    kind: benefit
    mechanics:
      - {when: hit, do: remind, if: [felled]}
    _aliases: [nonlethal]
    _asks: [how do I knock someone out]
  - name: Parrying
    effect: You have Boon on the Test of Fate to Dodge an attack made from your own Zone.
    kind: benefit
    mechanics:
      - {when: dodge, do: boon, if: [near]}
    _aliases: [parry]
  - name: Scavenging
    effect: Where stones lie about, an Action gathers 1d4 pieces of ammunition.
    kind: benefit
    mechanics:
      - {when: attack, do: remind}
  - name: Silent
    effect: If you attack while [[conditions/Hidden]], pass a Test of Fate to stay so.
    kind: benefit
    mechanics:
      - {when: attack, do: inflict, conditions: [Hidden], you_are: [Hidden], test: pass}
  - name: Sundering
    effect: The target's armor counts as 1 lower against this weapon.
    kind: benefit
    mechanics:
      - {when: armor, by: them, do: add, amount: -1}
    _aliases: [armor piercing]
  - name: Swift
    effect: When your second attack of a Round is with this weapon, its Test of Fate has Boon.
    kind: benefit
    mechanics:
      - {when: attack, do: boon, if: [second]}
    _aliases: [finesse]
  - name: Thrown
    effect: You may attack a target 1 Zone away. The weapon stays there until someone spends an Action to pick it up.
    kind: benefit
    mechanics:
      - {when: range, do: add, amount: 1, once: fight}
      - {when: attack, do: remind, unless: [near]}
      - {when: use, do: limit}
      - {when: free, do: end}
    _asks: [can I throw my weapon]
  - name: Toppling
    effect: When the damage dice show their highest total, a target no larger than a horse falls [[conditions/Prone]].
    kind: benefit
    mechanics:
      - {when: hit, do: inflict, conditions: [Prone], if: [top], note: Only a target no larger than a horse falls.}
    _aliases: [trip]
  - name: Utility
    effect: It is also a tool. Say how it helps with a task and, if the Guide agrees, make the check with Boon.
    kind: benefit
    mechanics:
      - {when: check, do: remind}
  - name: Versatile
    effect: Held in both hands, it deals 1 more damage.
    kind: benefit
    mechanics:
      - {when: damage, do: add, amount: 1, unless: [paired]}
  - name: Cramped
    effect: While an enemy shares your Zone, roll this weapon's damage with Bane.
    kind: drawback
    mechanics:
      - {when: damage, do: bane, if: [engaged]}
  - name: Hefty
    effect: It needs your whole body behind it, so you cannot dual wield with it.
    kind: drawback
    mechanics:
      - {when: use, do: forbid, if: [paired]}
    _aliases: [no dual wielding]
    _asks: [can I dual wield two swords]
  - name: Loading
    effect: It shoots once a Round, unless you spend an Action to load it again.
    kind: drawback
    mechanics:
      - {when: use, do: limit, once: round}
      - {when: free, do: end}
    _aliases: [reload]
  - name: Unwieldy
    effect: When your second attack of a Round is with this weapon, its Test of Fate has Bane.
    kind: drawback
    mechanics:
      - {when: attack, do: bane, if: [second]}
