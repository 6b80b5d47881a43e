title: Upgrades
summary: An Upgrade adds to one [[table:effects|Effect]], whatever its Rank. An Ability can take each of its Effect's Upgrades once.
origin: house
missing: >-
  The book grants Upgrades and never says what one is. The nine marked related come from an Ability tool that the game's author
  published in May 2023, which may not match the book's edition. The rest were written for this site.
aliases: [ability upgrades]
asks: [what can I upgrade an ability with]
columns:
  name: {type: text, required: true}
  effect: {type: ref, table: effects, required: true}
  rule: {type: markdown, required: true}
  mechanics: {like: conditions}
rows:
  - name: With Weapon
    effect: Vital Shot
    rule: Use the damage of the weapon that you hold.
    mechanics:
      - {when: damage, do: replace}
    _origin: related
    _source: ability-tool
  - name: Apply Bleed
    effect: Vital Shot
    rule: It also causes 1d4 [[conditions/Bleeding]].
    mechanics:
      - {when: hit, do: inflict, conditions: [Bleeding], amount: 1d4}
    _origin: related
    _source: ability-tool
  - name: Damaging Boon
    effect: Vital Shot
    rule: Roll the damage with Boon.
    mechanics:
      - {when: damage, do: boon}
    _origin: related
    _source: ability-tool
  - name: Knockdown
    effect: Force Blast
    rule: Pass a Test of Fate to leave the target [[conditions/Prone]].
    mechanics:
      - {when: hit, do: inflict, conditions: [Prone], test: pass}
    _origin: related
    _source: ability-tool
  - name: Minor Bleed
    effect: Force Blast
    rule: It also causes [[conditions/Bleeding]] 1.
    mechanics:
      - {when: hit, do: inflict, conditions: [Bleeding], amount: 1}
    _origin: related
    _source: ability-tool
  - name: Force of Will
    effect: Force Blast
    rule: Add your Grit Modifier or your Tempo Modifier to the damage ([[ruling:traits-in-an-upgrade|a ruling]]).
    mechanics:
      - {when: damage, do: add, traits: [Grit, Tempo]}
    _origin: related
    _source: ability-tool
  - name: Visionary
    effect: Elemental Grasp
    rule: Add your Vision Modifier to the damage ([[ruling:traits-in-an-upgrade|a ruling]]).
    mechanics:
      - {when: damage, do: add, traits: [Vision]}
    _origin: related
    _source: ability-tool
  - name: Stunner
    effect: Elemental Grasp
    rule: Pass a Test of Fate to leave the target [[conditions/Stunned]].
    mechanics:
      - {when: hit, do: inflict, conditions: [Stunned], test: pass}
    _origin: related
    _source: ability-tool
  - name: Multifaceted
    effect: Elemental Grasp
    rule: The damage has a second type too.
    mechanics:
      - {when: hit, do: remind}
    _origin: related
    _source: ability-tool
  - name: Dazzling
    effect: Star Lance
    rule: Pass a Test of Fate to leave the target [[conditions/Blinded]].
    mechanics:
      - {when: hit, do: inflict, conditions: [Blinded], test: pass}
  - name: Through and Through
    effect: Star Lance
    rule: The damage ignores armor.
    mechanics:
      - {when: armor, by: them, do: forbid}
  - name: Horizon's Reach
    effect: Star Lance
    rule: It reaches any target that you can see.
    mechanics:
      - {when: range, do: add, amount: 99, note: You must be able to see the target.}
  - name: Careful Aim
    effect: Wild Burst
    rule: It spares whoever you choose.
    mechanics:
      - {when: targets, do: forbid, if: [ally]}
  - name: Lingering
    effect: Wild Burst
    rule: At the next End of Round, roll the damage again for everyone then in that Zone.
    mechanics:
      - {when: round, do: remind, carried: yes, note: Roll the burst's damage again for everyone now in its Zone.}
  - name: Shockwave
    effect: Wild Burst
    rule: Pass a Test of Fate to leave all who were hit [[conditions/Prone]].
    mechanics:
      - {when: hit, do: inflict, conditions: [Prone], test: pass}
  - name: Distant Mercy
    effect: Mending Touch
    rule: The patient may be up to 2 Zones away.
    mechanics:
      - {when: range, do: add, amount: 2}
  - name: Steady Hands
    effect: Mending Touch
    rule: Roll the healing with Boon.
    mechanics:
      - {when: heal, do: boon}
  - name: Gentle Cure
    effect: Mending Touch
    rule: Pass a Test of Fate and the patient gets back the Stamina that the healing cost.
    mechanics:
      - {when: hit, do: gain, counter: [stamina], amount: 1, test: pass}
  - name: Thorned
    effect: Snare
    rule: Each target also takes 1d4 [[damage-types/Verdant]] damage.
    mechanics:
      - {when: hit, do: harm, amount: 1d4, type: Verdant}
  - name: Stubborn Knots
    effect: Snare
    rule: Freeing a target takes two Actions.
    mechanics:
      - {when: free, do: slow, carried: yes}
  - name: Smothering
    effect: Snare
    rule: The targets are also [[conditions/Silenced]].
    mechanics:
      - {when: hit, do: inflict, conditions: [Silenced]}
  - name: Echoing
    effect: Dread Word
    rule: It strikes a second enemy in the same Zone.
    mechanics:
      - {when: targets, do: add, amount: 1}
  - name: Harrowing
    effect: Dread Word
    rule: The target also takes 1d6 [[damage-types/Mind]] damage.
    mechanics:
      - {when: hit, do: harm, amount: 1d6, type: Mind}
  - name: Rout
    effect: Dread Word
    rule: Pass a Test of Fate to make the target flee 1 Zone at once.
    mechanics:
      - {when: hit, do: move, amount: 1, test: pass}
  - name: Shared Shelter
    effect: Aegis
    rule: It covers a second person in your Zone.
    mechanics:
      - {when: targets, do: add, amount: 1}
  - name: Barbed
    effect: Aegis
    rule: Whoever hits the bearer from the same Zone adds 1 Fatigue.
    mechanics:
      - {when: hit, by: them, do: gain, counter: [fatigue], amount: 1, to: them, if: [near], unless: [ally], carried: yes}
  - name: Shifting
    effect: Aegis
    rule: At each End of Round, the bearer may change what it guards against.
    mechanics:
      - {when: round, do: remind, carried: yes}
  - name: On Your Feet
    effect: Rally
    rule: Each ally also stands from [[conditions/Prone]] and stops being [[conditions/Frightened]].
    mechanics:
      - {when: hit, do: end, conditions: [Prone, Frightened]}
  - name: Forward!
    effect: Rally
    rule: One of the allies may move 1 Zone at once.
    mechanics:
      - {when: hit, do: move, amount: 1, note: Only one of the allies may move.}
  - name: Lead by Example
    effect: Rally
    rule: You gain the Boon too.
    mechanics:
      - {when: hit, do: boon, to: you}
  - name: No Time to Lose
    effect: Quicken
    rule: The tokens go into the Stack at once, for this Round, in place of the next.
    mechanics:
      - {when: hit, do: instant}
  - name: Stolen Time
    effect: Quicken
    rule: The first enemy token drawn in the next Round is skipped.
    mechanics:
      - {when: round, do: remind, carried: yes, note: Skip the first enemy token drawn in the next Round.}
  - name: Light Feet
    effect: Quicken
    rule: Whoever gains a token has Boon on their next Dodge in this fight.
    mechanics:
      - {when: dodge, do: boon, carried: yes}
  - name: Wide Wash
    effect: Cleanse
    rule: It works on every ally in your Zone.
    mechanics:
      - {when: targets, do: spread, if: [ally]}
  - name: Inoculate
    effect: Cleanse
    rule: What it ended cannot return for an hour.
    mechanics:
      - {when: hit, do: remind}
  - name: Purge
    effect: Cleanse
    rule: It also ends one poison or disease.
    mechanics:
      - {when: hit, do: remind}
  - name: Passenger
    effect: Far Step
    rule: Bring one willing person from your Zone.
    mechanics:
      - {when: hit, do: remind}
  - name: Hard Landing
    effect: Far Step
    rule: Deal 1d6 [[damage-types/Blunt]] damage to one enemy where you arrive. The Ability then counts as an attack.
    mechanics:
      - {when: hit, do: remind}
  - name: Through Walls
    effect: Far Step
    rule: You can pass through a barrier no thicker than your arm is long.
    mechanics:
      - {when: hit, do: remind}
  - name: Ambusher
    effect: Veil
    rule: While it hides you, your hits deal 1d6 more damage.
    mechanics:
      - {when: damage, do: add, amount: 1d6, carried: yes}
  - name: Long Shadow
    effect: Veil
    rule: Outside Initiative, it lasts up to an hour.
    mechanics:
      - {when: hit, do: remind}
  - name: Traceless
    effect: Veil
    rule: Those veiled leave no sound, scent or tracks.
    mechanics:
      - {when: hit, do: remind}
  - name: Solid Seeming
    effect: Glamour
    rule: It feels real to a touch, though it bears no weight.
    mechanics:
      - {when: hit, do: remind}
  - name: Borrowed Face
    effect: Glamour
    rule: You can wear the illusion as a disguise.
    mechanics:
      - {when: hit, do: remind}
  - name: Decoy
    effect: Glamour
    rule: The next attack on you while it lasts strikes the illusion, and ends it.
    mechanics:
      - {when: hit, do: remind}
      - {when: attack, by: them, do: forbid, carried: yes, note: The attack strikes the illusion and ends it.}
  - name: Deep Past
    effect: Second Sight
    rule: You may ask about the last hundred years.
    mechanics:
      - {when: hit, do: remind}
  - name: Ghost Tongue
    effect: Second Sight
    rule: You may put the questions to a corpse or an [[conditions/Ethereal]] spirit, about all that it knew.
    mechanics:
      - {when: hit, do: remind}
  - name: Shared Vision
    effect: Second Sight
    rule: All who touch you see the answers too, and you may ask one more question.
    mechanics:
      - {when: hit, do: remind}
