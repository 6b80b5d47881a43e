title: Conditions Table
summary: >-
  A duration given by the cause replaces the one here. The same condition does not stack: keep the stronger or longer.
  Outside Initiative, one that is counted in Rounds or Actions passes in about a minute.
origin: house
missing: >-
  The book has a heading for this table and no rows. The little that it says elsewhere has a column of its own.
  Most of the names come from the author's Ability and alchemy tools, which define none. Every effect and ending was
  written for this site.
terms: true
aliases: [status effects, debuffs, ailments]
columns:
  name: {type: text, required: true}
  effect: {type: markdown, label: House effect, required: true}
  ends: {type: markdown, label: House ending}
  book: {type: markdown, label: What the book says}
rows:
  - name: Baffled
    effect: You have no reaction, so you cannot Dodge or make an attack of opportunity.
    ends: When the next Round ends.
    _aliases: [confused, flat-footed, surprised]
  - name: Bleeding
    effect: It comes with a number or dice. At each End of Round, add that much Fatigue, ignoring armor, and then Test Fate.
    ends: When you pass that Test, are healed or subdued, or someone spends an Action to bind the wound.
    _aliases: [bleed]
    _asks: [how do I stop bleeding]
  - name: Blinded
    effect: You fail any check that needs sight, can attack only in your own Zone, and are Inaccurate.
    ends: When the next Round ends.
    _aliases: [blind]
  - name: Burning
    effect: At each End of Round, take 1d4 [[damage-types/Fire]] damage.
    ends: When you are doused or subdued, or someone spends an Action to beat out the flames.
    _aliases: [on fire, ablaze]
    _autolink: false
  - name: Dazed
    effect: You have Bane on checks, and on any Test of Fate to attack or Dodge.
    ends: When the next Round ends.
    _aliases: [dizzy, poisoned, sickened]
  - name: Encumbered
    effect: Moving 1 Zone takes two Actions. Too heavy a load does not cause this; it makes you Exhausted.
    ends: When the next Round ends.
    _aliases: [slowed]
  - name: Ethereal
    effect: You drift through solid things and cannot handle them. Your own Mundane attacks harm nobody.
    ends: If a potion caused it and you are alive, when the potion wears off.
    book: >-
      The dead become Ethereal. Mundane attacks cannot hurt them unless a rule says so. It can
      [[page:death#after-death|end in four ways]].
    _aliases: [incorporeal, ghost]
  - name: Exhausted
    effect: You have Bane on every check. Tests of Fate are unchanged.
    ends: After an adequate rest, by the ruling [[ruling:ending-exhausted]].
    book: >-
      Going over your Carrying Capacity causes it until you rest, and a night without sleep until you sleep.
      An adequate rest clears it. The book gives it no effect.
    _aliases: [exhaustion, tired]
    _asks: [what does exhausted do, what happens if I do not sleep]
  - name: Frightened
    effect: You cannot move toward what scared you, and you roll damage against it with Bane.
    ends: When you pass a Test of Fate at an End of Round, or it is out of sight.
    _aliases: [afraid, fear]
  - name: Hidden
    effect: Enemies cannot pick you as a target, and cannot Dodge your attack.
    ends: When you attack or step into plain view, or an enemy spends an Action and beats your [[skills/Grace]] with its [[skills/Notice]].
    _aliases: [invisible, unseen]
    _autolink: false
  - name: Inaccurate
    effect: Each attack counts as one later for accuracy. Your first of a Round needs a Test of Fate, and the rest need it with Bane.
    ends: When the next Round ends.
  - name: Prone
    effect: You cannot leave your Zone. Attackers who share it roll damage against you with Boon.
    ends: When you stand.
    book: Standing up takes one Action. The book gives it no effect.
    _aliases: [knocked down, tripped]
    _asks: [how do I stand up]
  - name: Resilient
    effect: It names a damage type. Halve damage of that type, rounded up, before you take off armor.
    ends: When the next Round ends.
    book: Some Abilities and potions give Resilience to a damage type. The book does not say what that does.
    _aliases: [resistant]
  - name: Rooted
    effect: You cannot leave your Zone.
    ends: When the next Round ends, or someone spends an Action to free you.
    _aliases: [restrained, grappled, immobilized]
  - name: Sapped
    effect: Roll all your damage with Bane.
    ends: When the next Round ends.
    _aliases: [weakened]
  - name: Silenced
    effect: You cannot speak, or use an Ability that needs your voice.
    ends: When the next Round ends.
    _aliases: [mute]
  - name: Stunned
    effect: You lose your next Action and have no reaction. A Stunned enemy must take the next enemy token, and wastes it.
    ends: Once that Action is lost.
    _aliases: [stun, paralyzed]
  - name: Unconscious
    effect: You are Prone and unaware, with no Actions and no reaction. Unless you are also subdued, you are not dying.
    ends: If you are neither subdued nor stable, after an hour or when you take damage.
    book: >-
      A subdued character Tests Fate in place of each Action. One who becomes stable lies senseless for
      [[formula:stable_hours]] hour, then wakes with [[formula:stable_fatigue_removed]] less Fatigue.
    _aliases: [asleep]
