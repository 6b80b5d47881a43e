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
  book: {type: markdown, label: What the book says, origin: book}
  rounds: {type: int, label: Ends of Round that it lasts, show: never}
  # What the tools do with a row. Other tables borrow this column, and docs/fables-mechanics.md explains it.
  mechanics:
    type: list
    of: record
    show: never
    columns:
      when:
        type: enum
        required: true
        values:
          [join, turn, react, move, free, check, use, pay, range, targets, attack, dodge, damage, armor, heal, hit, hurt,
           round]
      do:
        type: enum
        required: true
        values:
          [boon, bane, add, double, halve, replace, forbid, limit, slow, instant, spread, inflict, end, cure, harm, heal,
           gain, move, remind, nothing]
      by: {type: enum, values: [you, them]}
      to: {type: enum, values: [you, them, zone]}
      amount: dice
      traits: {type: list, of: ref, table: traits}
      conditions: {type: list, of: ref, table: conditions}
      type: {type: ref, table: damage-types}
      counter: {type: list, of: enum, values: [fatigue, stamina, dodges, spirit, uses, food, tokens]}
      rounds: dice
      lasts: {type: enum, values: [fight, rest]}
      if: &circumstances
        type: list
        of: enum
        values:
          [near, engaged, pack, ally, cause, moved, acted, initiative, combat, wounded, second, opportunity, paired, top,
           felled, named]
      unless: *circumstances
      you_are: {type: list, of: ref, table: conditions}
      they_are: {type: list, of: ref, table: conditions}
      types: {type: list, of: ref, table: damage-types}
      category: {type: enum, values: [Mundane, Natural, Cosmic]}
      skills: {type: list, of: ref, table: skills}
      rank: int
      test: {type: enum, values: [pass, resist]}
      may: bool
      once: {type: enum, values: [round, fight, rest, session]}
      carried: bool
      note: markdown
rows:
  - name: Baffled
    effect: You have no reaction, so you cannot Dodge or make an attack of opportunity.
    ends: When the next Round ends.
    rounds: 2
    mechanics:
      - {when: react, do: forbid}
    _aliases: [confused, flat-footed, surprised]
  - name: Bleeding
    effect: It comes with a number or dice. At each End of Round, add that much Fatigue, ignoring armor, and then Test Fate.
    ends: When you pass that Test, are healed or subdued, or someone spends an Action to bind the wound.
    mechanics:
      - {when: round, do: gain, counter: [fatigue], amount: 1}
      - {when: round, do: end, test: pass}
      - {when: heal, by: them, do: end}
      - {when: hurt, do: end, if: [felled]}
      - {when: free, do: end}
    _aliases: [bleed]
    _asks: [how do I stop bleeding]
  - name: Blinded
    effect: You fail any check that needs sight, can attack only in your own Zone, and are Inaccurate.
    ends: When the next Round ends.
    rounds: 2
    mechanics:
      - {when: check, do: remind, note: You fail any check that needs sight.}
      - {when: range, do: forbid, unless: [near]}
      - {when: attack, do: add, amount: 1}
    _aliases: [blind]
  - name: Burning
    effect: At each End of Round, take 1d4 [[damage-types/Fire]] damage.
    ends: When you are doused or subdued, or someone spends an Action to beat out the flames.
    mechanics:
      - {when: round, do: harm, amount: 1d4, type: Fire}
      - {when: hurt, do: end, if: [felled]}
      - {when: free, do: end}
    _aliases: [on fire, ablaze]
    _autolink: false
  - name: Dazed
    effect: You have Bane on checks, and on any Test of Fate to attack or Dodge.
    ends: When the next Round ends.
    rounds: 2
    mechanics:
      - {when: check, do: bane}
      - {when: attack, do: bane}
      - {when: dodge, do: bane}
    _aliases: [dizzy, poisoned, sickened]
  - name: Encumbered
    effect: Moving 1 Zone takes two Actions. Too heavy a load does not cause this; it makes you Exhausted.
    ends: When the next Round ends.
    rounds: 2
    mechanics:
      - {when: move, do: slow}
    _aliases: [slowed]
  - name: Ethereal
    effect: You drift through solid things and cannot handle them. Your own Mundane attacks harm nobody.
    ends: If a potion caused it and you are alive, when the potion wears off.
    book: >-
      The dead become Ethereal. Mundane attacks cannot hurt them unless a rule says so. It can
      [[page:death#after-death|end in four ways]].
    mechanics:
      - {when: damage, by: them, do: forbid, category: Mundane}
      - {when: damage, do: forbid, category: Mundane}
      - {when: move, do: remind, note: You drift through solid things.}
    _aliases: [incorporeal, ghost]
  - name: Exhausted
    effect: You have Bane on every check. Tests of Fate are unchanged.
    ends: After an adequate rest, by the ruling [[ruling:ending-exhausted]].
    book: >-
      Going over your Carrying Capacity causes it until you rest, and a night without sleep until you sleep.
      An adequate rest clears it. The book gives it no effect.
    mechanics:
      - {when: check, do: bane}
    _aliases: [exhaustion, tired]
    _asks: [what does exhausted do, what happens if I do not sleep]
  - name: Frightened
    effect: You cannot move toward what scared you, and you roll damage against it with Bane.
    ends: When you pass a Test of Fate at an End of Round, or it is out of sight.
    mechanics:
      - {when: move, do: remind, note: You cannot move toward what scared you.}
      - {when: damage, do: bane, if: [cause]}
      - {when: round, do: end, test: pass}
    _aliases: [afraid, fear]
  - name: Hidden
    effect: Enemies outside your Zone cannot pick you as a target, and one in it attacks you as if Inaccurate. Nobody can Dodge your attack.
    ends: When you attack or step into plain view, or an enemy spends an Action and beats your [[skills/Grace]] with its [[skills/Notice]].
    mechanics:
      - {when: range, by: them, do: forbid, unless: [near, ally]}
      - {when: attack, by: them, do: add, amount: 1}
      - {when: dodge, by: them, do: forbid}
      - {when: attack, do: end}
      - {when: move, do: remind, note: Stepping into plain view ends it.}
    _aliases: [invisible, unseen]
    _autolink: false
  - name: Inaccurate
    effect: Each attack counts as one later for accuracy. Your first of a Round needs a Test of Fate, and the rest need it with Bane.
    ends: When the next Round ends.
    rounds: 2
    mechanics:
      - {when: attack, do: add, amount: 1}
  - name: Prone
    effect: You cannot leave your Zone. Attackers who share it roll damage against you with Boon.
    ends: When you stand.
    book: Standing up takes one Action. The book gives it no effect.
    mechanics:
      - {when: move, do: forbid}
      - {when: damage, by: them, do: boon, if: [near]}
      - {when: free, do: end}
    _aliases: [knocked down, tripped]
    _asks: [how do I stand up]
  - name: Resilient
    effect: It names a damage type. Halve damage of that type, rounded up, before you take off armor.
    ends: When the next Round ends.
    book: Some Abilities and potions give Resilience to a damage type. The book does not say what that does.
    rounds: 2
    mechanics:
      - {when: damage, by: them, do: halve, if: [named]}
    _aliases: [resistant]
  - name: Rooted
    effect: You cannot leave your Zone.
    ends: When the next Round ends, or someone spends an Action to free you.
    rounds: 2
    mechanics:
      - {when: move, do: forbid}
      - {when: free, do: end}
    _aliases: [restrained, grappled, immobilized]
  - name: Sapped
    effect: Roll all your damage with Bane.
    ends: When the next Round ends.
    rounds: 2
    mechanics:
      - {when: damage, do: bane}
    _aliases: [weakened]
  - name: Silenced
    effect: You cannot speak, or use an Ability that needs your voice.
    ends: When the next Round ends.
    rounds: 2
    mechanics:
      - {when: use, do: remind}
    _aliases: [mute]
  - name: Stunned
    effect: You lose your next Action and have no reaction. A Stunned enemy must take the next enemy token, and wastes it.
    ends: Once that Action is lost.
    mechanics:
      - {when: turn, do: forbid}
      - {when: react, do: forbid}
      - {when: turn, do: end}
    _aliases: [stun, paralyzed]
  - name: Unconscious
    effect: You are Prone and unaware, with no Actions and no reaction. Unless you are also subdued, you are not dying.
    ends: If you are neither subdued nor stable, after an hour or when you take damage.
    book: >-
      A subdued character Tests Fate in place of each Action. One who becomes stable lies senseless for
      [[formula:stable_hours]] hour, then wakes with [[formula:stable_fatigue_removed]] less Fatigue.
    mechanics:
      - {when: turn, do: forbid}
      - {when: react, do: forbid}
      - {when: damage, by: them, do: boon, if: [near]}
      - {when: hurt, do: end, unless: [felled]}
    _aliases: [asleep]
