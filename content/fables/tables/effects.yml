title: Effects
summary: >-
  What an Ability does. Rank 3 is the strongest. A house Effect reaches your own Zone unless it says otherwise. Each
  Effect's page lists its [[table:upgrades|Upgrades]].
origin: house
missing: >-
  The book has a heading for this table and no rows. The three marked related come from an Ability tool that the game's
  author published in May 2023, which may not match the book's edition. Its unexplained “z” is read here as Zones. The
  rest were written for this site.
layout: entries
terms: true
autolink: false
aliases: [ability effects, spell list, powers]
columns:
  name: {type: text, required: true}
  rule: {type: markdown, label: At every Rank, required: true}
  dice: {type: list, of: dice, label: "Dice at Ranks 1, 2, 3"}
  rank_1: {type: markdown, label: Rank 1}
  rank_2: {type: markdown, label: Rank 2}
  rank_3: {type: markdown, label: Rank 3}
  kind: {type: enum, values: [damage, healing, hindrance, aid, utility], show: entry}
  attack: {type: bool, label: Counts as an attack, show: entry}
  category: {type: enum, values: [Mundane, Natural, Cosmic], label: Category of its damage, show: never}
  any_type: {type: bool, label: The type is chosen at each use, show: never}
  mechanics: {like: conditions}
rows:
  - name: Vital Shot
    kind: damage
    attack: yes
    category: Mundane
    any_type: yes
    rule: Deal damage of any Mundane type, up to 1 Zone away ([[ruling:the-reach-of-two-effects|a ruling]]). Pass a Test of Fate to add the Rank's condition.
    dice: [1d8, 1d8, 1d8]
    rank_1: "[[conditions/Baffled]]"
    rank_2: "[[conditions/Sapped]]"
    rank_3: "[[conditions/Stunned]]"
    mechanics:
      - {when: range, do: add, amount: 1}
      - {when: hit, do: inflict, conditions: [Baffled], test: pass, rank: 1}
      - {when: hit, do: inflict, conditions: [Sapped], test: pass, rank: 2}
      - {when: hit, do: inflict, conditions: [Stunned], test: pass, rank: 3}
    _origin: related
    _source: ability-tool
  - name: Force Blast
    kind: damage
    attack: yes
    category: Mundane
    any_type: yes
    rule: Deal damage of any Mundane type to a target within reach.
    dice: [1d10, 1d10, 1d10]
    rank_1: Reaches 1 Zone.
    rank_2: Reaches 2 Zones.
    rank_3: Reaches 3 Zones.
    mechanics:
      - {when: range, do: add, amount: 1, rank: 1}
      - {when: range, do: add, amount: 2, rank: 2}
      - {when: range, do: add, amount: 3, rank: 3}
    _origin: related
    _source: ability-tool
  - name: Elemental Grasp
    kind: damage
    attack: yes
    category: Natural
    any_type: yes
    rule: Deal damage of any Natural type, in your own Zone ([[ruling:the-reach-of-two-effects|a ruling]]).
    dice: [1d8, 1d10, 1d12]
    mechanics:
      - {when: use, do: nothing}
    _origin: related
    _source: ability-tool
  - name: Star Lance
    kind: damage
    attack: yes
    category: Cosmic
    rule: Deal damage of one Cosmic type, chosen when you build the Ability, to a target up to 2 Zones away.
    dice: [1d6, 1d8, 1d10]
    mechanics:
      - {when: range, do: add, amount: 2}
    _aliases: [smite, magic missile]
  - name: Wild Burst
    kind: damage
    attack: yes
    category: Natural
    rule: Deal damage of one Natural type, chosen when you build the Ability, to everyone else in a Zone up to 1 away, friend or foe.
    dice: [1d4, 1d6, 1d8]
    mechanics:
      - {when: range, do: add, amount: 1}
      - {when: targets, do: spread}
    _aliases: [fireball, area attack]
  - name: Mending Touch
    kind: healing
    attack: no
    rule: Remove Fatigue from yourself or an ally, at the usual cost to the patient's Stamina.
    dice: [1d6, 1d8+1, 2d6+1]
    mechanics:
      - {when: use, do: nothing}
    _aliases: [healing spell, cure wounds]
  - name: Snare
    kind: hindrance
    attack: yes
    rule: Enemies in one Zone up to 2 away are [[conditions/Rooted]].
    rank_1: One enemy.
    rank_2: Up to two enemies.
    rank_3: Up to four enemies.
    mechanics:
      - {when: range, do: add, amount: 2}
      - {when: targets, do: add, amount: 1, rank: 2}
      - {when: targets, do: add, amount: 3, rank: 3}
      - {when: hit, do: inflict, conditions: [Rooted]}
    _aliases: [entangle, web]
  - name: Dread Word
    kind: hindrance
    attack: yes
    rule: An enemy up to 1 Zone away who can hear you takes the Rank's conditions.
    rank_1: "[[conditions/Frightened]]"
    rank_2: "[[conditions/Frightened]] and [[conditions/Baffled]]"
    rank_3: "[[conditions/Frightened]], [[conditions/Baffled]] and [[conditions/Inaccurate]]"
    mechanics:
      - {when: range, do: add, amount: 1}
      - {when: hit, do: inflict, conditions: [Frightened]}
      - {when: hit, do: inflict, conditions: [Baffled], rank: 2}
      - {when: hit, do: inflict, conditions: [Baffled, Inaccurate], rank: 3}
    _aliases: [cause fear]
  - name: Aegis
    kind: aid
    attack: no
    rule: You or an ally become [[conditions/Resilient]] until the fight ends, or for ten minutes outside one.
    rank_1: To one damage type.
    rank_2: To two damage types.
    rank_3: To a whole category of damage.
    mechanics:
      - {when: hit, do: inflict, conditions: [Resilient], amount: 1, lasts: fight, rank: 1}
      - {when: hit, do: inflict, conditions: [Resilient], amount: 2, lasts: fight, rank: 2}
      - {when: hit, do: inflict, conditions: [Resilient], lasts: fight, rank: 3}
    _aliases: [shield spell, ward]
  - name: Rally
    kind: aid
    attack: no
    rule: Allies up to 1 Zone away who can hear you gain Boon on their next check or Test of Fate.
    rank_1: One ally.
    rank_2: Up to two allies.
    rank_3: Up to four allies.
    mechanics:
      - {when: range, do: add, amount: 1}
      - {when: targets, do: add, amount: 1, rank: 2}
      - {when: targets, do: add, amount: 3, rank: 3}
      - {when: range, do: forbid, unless: [ally]}
      - {when: hit, do: boon}
    _aliases: [bless]
  - name: Quicken
    kind: aid
    attack: no
    rule: Add bonus tokens, for yourself or allies in your Zone, to the Stack for the next Round. It works in a fight or a task.
    rank_1: Two tokens.
    rank_2: Three tokens.
    rank_3: Four tokens.
    mechanics:
      - {when: hit, do: gain, counter: [tokens], amount: 2, rank: 1}
      - {when: hit, do: gain, counter: [tokens], amount: 3, rank: 2}
      - {when: hit, do: gain, counter: [tokens], amount: 4, rank: 3}
      - {when: targets, do: add, amount: 1, rank: 1}
      - {when: targets, do: add, amount: 2, rank: 2}
      - {when: targets, do: add, amount: 3, rank: 3}
  - name: Cleanse
    kind: aid
    attack: no
    rule: End conditions on yourself or an ally. It cannot end [[conditions/Ethereal]], or wake the subdued.
    rank_1: One condition, other than [[conditions/Exhausted]].
    rank_2: Any one condition.
    rank_3: All that you choose.
    mechanics:
      - {when: hit, do: cure, amount: 1, conditions: [Ethereal, Exhausted], rank: 1}
      - {when: hit, do: cure, amount: 1, conditions: [Ethereal], rank: 2}
      - {when: hit, do: cure, conditions: [Ethereal], rank: 3}
    _aliases: [remove condition]
  - name: Far Step
    kind: utility
    attack: no
    rule: Leap, fly or blink in any direction, upward too. Nobody gets an attack of opportunity.
    rank_1: Move up to 2 Zones.
    rank_2: Move up to 3 Zones.
    rank_3: Move up to 4 Zones.
    mechanics:
      - {when: hit, do: move, amount: 2, rank: 1}
      - {when: hit, do: move, amount: 3, rank: 2}
      - {when: hit, do: move, amount: 4, rank: 3}
    _aliases: [teleport, fly]
  - name: Veil
    kind: utility
    attack: no
    rule: Become [[conditions/Hidden]] for up to ten minutes, even in plain view. In Initiative, it lasts until the next Round ends.
    rank_1: You alone, while you stay in your Zone.
    rank_2: You alone.
    rank_3: You and up to three allies.
    mechanics:
      - {when: targets, do: add, amount: 3, rank: 3}
      - {when: hit, do: inflict, conditions: [Hidden], rounds: 2}
      - {when: use, do: remind, rank: 1}
    _aliases: [invisibility]
  - name: Glamour
    kind: utility
    attack: no
    rule: Make an illusion up to 2 Zones away for ten minutes. A touch reveals it.
    rank_1: A sound, or a still image of your size.
    rank_2: A moving image of your size, with sound.
    rank_3: A moving scene that fills a Zone, with sound.
    mechanics:
      - {when: use, do: remind}
    _aliases: [illusion]
  - name: Second Sight
    kind: utility
    attack: no
    rule: Touch an object or stand in a place, and ask the Guide about its last day. The answers are true and brief.
    rank_1: One question.
    rank_2: Two questions.
    rank_3: Three questions.
    mechanics:
      - {when: use, do: remind}
    _aliases: [divination]
