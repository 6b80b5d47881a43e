title: Skill Features
summary: Each weapon in the [[table:weapons]] has one, which only a character skilled with that weapon can use.
origin: house
missing: The book gives every weapon a Skill Feature and prints none. All of these were written for this site.
terms: true
autolink: false
aliases: [weapon mastery, weapon techniques]
columns:
  name: {type: text, required: true}
  effect: {type: markdown, required: true}
  mechanics: {like: conditions}
rows:
  - name: Backstab
    effect: Deal 1d6 more damage to a target that is [[conditions/Prone]] or [[conditions/Stunned]], and 1d6 more if you are [[conditions/Hidden]].
    mechanics:
      - {when: damage, do: add, amount: 1d6, they_are: [Prone, Stunned]}
      - {when: damage, do: add, amount: 1d6, you_are: [Hidden]}
    _aliases: [sneak attack]
  - name: Deep Bite
    effect: On a hit, pass a Test of Fate to leave the target [[conditions/Bleeding]] 1.
    mechanics:
      - {when: hit, do: inflict, conditions: [Bleeding], amount: 1, test: pass}
  - name: Fan of Blades
    effect: Once a Round, throw at two targets in one Zone as a single attack. Roll damage and spend ammunition for each.
    mechanics:
      - {when: targets, do: add, amount: 1, once: round}
  - name: Hamstring
    effect: On a hit, pass a Test of Fate to leave the target [[conditions/Encumbered]].
    mechanics:
      - {when: hit, do: inflict, conditions: [Encumbered], test: pass}
  - name: Held Bolt
    effect: If you have not moved this Round, roll damage with Boon.
    mechanics:
      - {when: damage, do: boon, unless: [moved]}
  - name: Hold at Bay
    effect: An enemy hit by your attack of opportunity stays in the Zone where it began its move.
    mechanics:
      - {when: hit, do: move, amount: 1, if: [opportunity], note: Put it back in the Zone where it began its move.}
  - name: Hook and Haul
    effect: As an attack, drag a target from a neighboring Zone into yours and deal it 1d4 damage.
    mechanics:
      - {when: use, do: remind}
  - name: Measured Cut
    effect: Your second attack of a Round deals 2 more damage.
    mechanics:
      - {when: damage, do: add, amount: 2, if: [second]}
  - name: Pinning Arrow
    effect: On a hit, you may halve the damage, rounded up, to leave the target [[conditions/Rooted]].
    mechanics:
      - {when: damage, do: halve, may: yes}
      - {when: hit, do: inflict, conditions: [Rooted], may: yes}
  - name: Reaping Arc
    effect: Your first hit each Round also deals 1 damage to every other enemy in your Zone.
    mechanics:
      - {when: hit, do: harm, amount: 1, type: Slashing, to: zone, once: round}
  - name: Ricochet
    effect: On a hit, pass a Test of Fate to roll damage against a second target in the same Zone.
    mechanics:
      - {when: hit, do: remind, test: pass, note: Roll damage against a second target in the same Zone.}
  - name: Ring the Bell
    effect: On a hit, pass a Test of Fate to leave the target [[conditions/Dazed]].
    mechanics:
      - {when: hit, do: inflict, conditions: [Dazed], test: pass}
  - name: Riposte
    effect: When you Dodge an attack made from your own Zone, roll your damage against the attacker.
    mechanics:
      - {when: dodge, do: harm, to: them, if: [near]}
    _aliases: [counterattack]
  - name: Send Flying
    effect: On a hit, you may knock a target of your size or smaller into a neighboring Zone.
    mechanics:
      - {when: hit, do: move, amount: 1, note: Only a target of your size or smaller is moved.}
  - name: Snatch
    effect: On a hit, you may give up the damage to pull one held object out of the target's grip.
    mechanics:
      - {when: damage, do: forbid, may: yes, note: You pull one held object out of the target's grip.}
    _aliases: [disarm]
  - name: Vault
    effect: Once a Round, after you attack, move 1 Zone as part of the same Action. Nobody gets an attack of opportunity.
    mechanics:
      - {when: attack, do: move, amount: 1, once: round}
  - name: Wraparound
    effect: A target who tries to Dodge this weapon has Bane on the Test of Fate.
    mechanics:
      - {when: dodge, by: them, do: bane}
