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
rows:
  - name: With Weapon
    effect: Vital Shot
    rule: Use the damage of the weapon that you hold.
    _origin: related
    _source: ability-tool
  - name: Apply Bleed
    effect: Vital Shot
    rule: It also causes 1d4 [[conditions/Bleeding]].
    _origin: related
    _source: ability-tool
  - name: Damaging Boon
    effect: Vital Shot
    rule: Roll the damage with Boon.
    _origin: related
    _source: ability-tool
  - name: Knockdown
    effect: Force Blast
    rule: Pass a Test of Fate to leave the target [[conditions/Prone]].
    _origin: related
    _source: ability-tool
  - name: Minor Bleed
    effect: Force Blast
    rule: It also causes [[conditions/Bleeding]] 1.
    _origin: related
    _source: ability-tool
  - name: Force of Will
    effect: Force Blast
    rule: Add your Grit or Tempo. That means its Trait Modifier, on the damage ([[ruling:traits-in-an-upgrade|a ruling]]).
    _origin: related
    _source: ability-tool
  - name: Visionary
    effect: Elemental Grasp
    rule: Add your Vision. That means its Trait Modifier, on the damage ([[ruling:traits-in-an-upgrade|a ruling]]).
    _origin: related
    _source: ability-tool
  - name: Stunner
    effect: Elemental Grasp
    rule: Pass a Test of Fate to leave the target [[conditions/Stunned]].
    _origin: related
    _source: ability-tool
  - name: Multifaceted
    effect: Elemental Grasp
    rule: The damage has a second type too.
    _origin: related
    _source: ability-tool
  - name: Dazzling
    effect: Star Lance
    rule: Pass a Test of Fate to leave the target [[conditions/Blinded]].
  - name: Through and Through
    effect: Star Lance
    rule: The damage ignores armor.
  - name: Horizon's Reach
    effect: Star Lance
    rule: It reaches any target that you can see.
  - name: Careful Aim
    effect: Wild Burst
    rule: It spares whoever you choose.
  - name: Lingering
    effect: Wild Burst
    rule: At the next End of Round, roll the damage again for everyone then in that Zone.
  - name: Shockwave
    effect: Wild Burst
    rule: Pass a Test of Fate to leave all who were hit [[conditions/Prone]].
  - name: Distant Mercy
    effect: Mending Touch
    rule: The patient may be up to 2 Zones away.
  - name: Steady Hands
    effect: Mending Touch
    rule: Roll the healing with Boon.
  - name: Gentle Cure
    effect: Mending Touch
    rule: Pass a Test of Fate and the patient loses no Stamina. They must still have some.
  - name: Thorned
    effect: Snare
    rule: Each target also takes 1d4 [[damage-types/Verdant]] damage.
  - name: Stubborn Knots
    effect: Snare
    rule: Freeing a target takes two Actions.
  - name: Smothering
    effect: Snare
    rule: The targets are also [[conditions/Silenced]].
  - name: Echoing
    effect: Dread Word
    rule: It strikes a second enemy in the same Zone.
  - name: Harrowing
    effect: Dread Word
    rule: The target also takes 1d6 [[damage-types/Mind]] damage.
  - name: Rout
    effect: Dread Word
    rule: Pass a Test of Fate to make the target flee 1 Zone at once.
  - name: Shared Shelter
    effect: Aegis
    rule: It covers a second person in your Zone.
  - name: Barbed
    effect: Aegis
    rule: Whoever hits the bearer from the same Zone adds 1 Fatigue.
  - name: Shifting
    effect: Aegis
    rule: At each End of Round, the bearer may change what it guards against.
  - name: On Your Feet
    effect: Rally
    rule: Each ally may also stand from [[conditions/Prone]] or stop being [[conditions/Frightened]].
  - name: Forward!
    effect: Rally
    rule: One of the allies may move 1 Zone at once.
  - name: Lead by Example
    effect: Rally
    rule: You gain the Boon too.
  - name: No Time to Lose
    effect: Quicken
    rule: The tokens go into the Stack at once, for this Round, in place of the next.
  - name: Stolen Time
    effect: Quicken
    rule: One enemy token also sits out the next Round.
  - name: Light Feet
    effect: Quicken
    rule: Whoever gains a token has Boon on their next Dodge in this fight.
  - name: Wide Wash
    effect: Cleanse
    rule: It works on every ally in your Zone.
  - name: Inoculate
    effect: Cleanse
    rule: What it ended cannot return for an hour.
  - name: Purge
    effect: Cleanse
    rule: It also ends one poison or disease.
  - name: Passenger
    effect: Far Step
    rule: Bring one willing person from your Zone.
  - name: Hard Landing
    effect: Far Step
    rule: Deal 1d6 [[damage-types/Blunt]] damage to one enemy where you arrive. The Ability then counts as an attack.
  - name: Through Walls
    effect: Far Step
    rule: You can pass through a barrier no thicker than your arm is long.
  - name: Ambusher
    effect: Veil
    rule: Your first hit from hiding deals 1d6 more damage.
  - name: Long Shadow
    effect: Veil
    rule: It lasts up to an hour.
  - name: Traceless
    effect: Veil
    rule: Those veiled leave no sound, scent or tracks.
  - name: Solid Seeming
    effect: Glamour
    rule: It feels real to a touch, though it bears no weight.
  - name: Borrowed Face
    effect: Glamour
    rule: You can wear the illusion as a disguise.
  - name: Decoy
    effect: Glamour
    rule: The next attack on you while it lasts strikes the illusion, and ends it.
  - name: Deep Past
    effect: Second Sight
    rule: You may ask about the last hundred years.
  - name: Ghost Tongue
    effect: Second Sight
    rule: You may put the questions to a corpse or an [[conditions/Ethereal]] spirit, about all that it knew.
  - name: Shared Vision
    effect: Second Sight
    rule: All who touch you see the answers too, and you may ask one more question.
