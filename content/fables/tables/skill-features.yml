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
rows:
  - name: Backstab
    effect: Deal 1d6 more damage to a target that is [[conditions/Prone]] or [[conditions/Stunned]], or from whom you are [[conditions/Hidden]].
    _aliases: [sneak attack]
  - name: Deep Bite
    effect: On a hit, pass a Test of Fate to leave the target [[conditions/Bleeding]] 1.
  - name: Fan of Blades
    effect: Once a Round, throw at two targets in one Zone as a single attack. Roll damage and spend ammunition for each.
  - name: Hamstring
    effect: On a hit, pass a Test of Fate to leave the target [[conditions/Encumbered]].
  - name: Held Bolt
    effect: If you have not moved this Round, roll damage with Boon.
  - name: Hold at Bay
    effect: An enemy hit by your attack of opportunity stays in the Zone where it began its move.
  - name: Hook and Haul
    effect: As an attack, drag a target from a neighboring Zone into yours and deal it 1d4 damage.
  - name: Measured Cut
    effect: When the damage die shows 1 or 2, roll it once more and keep the new number.
  - name: Pinning Arrow
    effect: On a hit, you may halve the damage, rounded up, to leave the target [[conditions/Rooted]].
  - name: Reaping Arc
    effect: Your first hit each Round also deals 1 damage to every other enemy in your Zone.
  - name: Ricochet
    effect: On a hit, pass a Test of Fate to roll damage against a second target in the same Zone.
  - name: Ring the Bell
    effect: On a hit, pass a Test of Fate to leave the target [[conditions/Dazed]].
  - name: Riposte
    effect: When you Dodge an attack made from your own Zone, roll your damage against the attacker.
    _aliases: [counterattack]
  - name: Send Flying
    effect: On a hit, you may knock a target of your size or smaller into a neighboring Zone.
  - name: Snatch
    effect: On a hit, you may give up the damage to pull one held object out of the target's grip.
    _aliases: [disarm]
  - name: Vault
    effect: Once a Round, after you attack, move 1 Zone as part of the same Action. Nobody gets an attack of opportunity.
  - name: Wraparound
    effect: A target who tries to Dodge this weapon has Bane on the Test of Fate.
