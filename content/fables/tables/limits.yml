title: Limits
summary: When an Ability can be used, and how many uses it holds. Rank 3 holds the most.
origin: house
missing: >-
  The book has a heading for this table and no rows. The three marked related come from an Ability tool that the game's author
  published in May 2023, which may not match the book's edition. The rest were written for this site.
aliases: [ability limits, spell slots]
asks: [how many times can I use an ability]
columns:
  name: {type: text, required: true}
  rule: {type: markdown, required: true}
  uses_1: {type: int, label: Uses at Rank 1, required: true}
  uses_2: {type: int, label: Uses at Rank 2, required: true}
  uses_3: {type: int, label: Uses at Rank 3, required: true}
  mechanics: {like: conditions}
rows:
  - name: Standard
    rule: Using it takes an Action.
    uses_1: 2
    uses_2: 3
    uses_3: 4
    mechanics:
      - {when: use, do: nothing}
    _origin: related
    _source: ability-tool
  - name: Downtime
    rule: It cannot be used in combat.
    uses_1: 3
    uses_2: 4
    uses_3: 5
    mechanics:
      - {when: use, do: forbid, if: [combat]}
    _origin: related
    _source: ability-tool
  - name: Ritual
    rule: Using it takes 30 minutes.
    uses_1: 4
    uses_2: 5
    uses_3: 6
    mechanics:
      - {when: use, do: forbid, if: [combat]}
      - {when: use, do: remind}
    _origin: related
    _source: ability-tool
  - name: Reflex
    rule: Use it as your reaction, with no Action, just after you or an ally in your Zone is attacked.
    uses_1: 1
    uses_2: 2
    uses_3: 3
    mechanics:
      - {when: use, do: instant, note: Only just after you or an ally in your Zone is attacked.}
  - name: Desperate
    rule: It takes an Action, and your Fatigue must be at least half its maximum.
    uses_1: 3
    uses_2: 5
    uses_3: 6
    mechanics:
      - {when: use, do: forbid, unless: [wounded]}
  - name: Opening Move
    rule: It works only in Initiative, as your first Action of the fight or task.
    uses_1: 3
    uses_2: 4
    uses_3: 5
    mechanics:
      - {when: use, do: forbid, unless: [initiative]}
      - {when: use, do: forbid, if: [acted]}
  - name: Slow Build
    rule: It works only in Initiative, and takes two of your Actions, one after the other. A hit on you in between wastes the first.
    uses_1: 4
    uses_2: 5
    uses_3: 7
    mechanics:
      - {when: use, do: forbid, unless: [initiative]}
      - {when: use, do: slow}
  - name: Moonlit
    rule: It takes an Action, and works only between dusk and dawn.
    uses_1: 3
    uses_2: 5
    uses_3: 6
    mechanics:
      - {when: use, do: remind}
  - name: Fickle
    rule: It takes an Action and a Test of Fate. If you fail, the use is spent and nothing happens.
    uses_1: 5
    uses_2: 7
    uses_3: 9
    mechanics:
      - {when: use, do: forbid, test: resist}
