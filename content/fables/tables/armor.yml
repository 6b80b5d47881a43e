title: Armor Table
summary: A new character picks [[formula:starting_armor]] set. Its value comes off the damage of each hit, and it may look however you like.
origin: house
missing: >-
  The book has a heading for this table and no rows. It says only that armor comes in categories, has a value and
  spoils rest. Every name and number here was written for this site.
aliases: [armour table, armor list, kinds of armor]
asks: [which armor should I pick, how much does armor weigh]
columns:
  name: {type: text, required: true}
  value: {type: int, required: true}
  weight: {type: int, label: Weight (Units), required: true}
  drawback: markdown
  mechanics: {like: conditions}
rows:
  - name: Padded
    value: 1
    weight: 4
    drawback: >-
      It looks like bedding and burns like it. Bane on [[skills/Presence]] checks, and
      [[damage-types/Fire]] damage leaves you [[conditions/Burning]] unless you pass a Test of Fate.
    mechanics:
      - {when: check, do: bane, skills: [Presence]}
      - {when: hurt, do: inflict, conditions: [Burning], types: [Fire], unless: [felled], test: resist}
    _aliases: [gambeson, quilted armor, cloth armor]
  - name: Leather
    value: 1
    weight: 9
    drawback: It is hot and close. Bane on [[skills/Endure]] checks against heat or a long march.
    mechanics:
      - {when: check, do: remind, skills: [Endure]}
    _aliases: [hide armor, light armor]
  - name: Mail
    value: 2
    weight: 18
    drawback: It jingles and drags. Bane on [[skills/Grace]] and [[skills/Haste]] checks.
    mechanics:
      - {when: check, do: bane, skills: [Grace, Haste]}
    _aliases: [chainmail, chain mail, medium armor]
  - name: Scale
    value: 2
    weight: 26
    drawback: It rattles. Bane on [[skills/Grace]] checks.
    mechanics:
      - {when: check, do: bane, skills: [Grace]}
    _aliases: [lamellar, scale mail]
  - name: Plate
    value: 3
    weight: 36
    drawback: >-
      It is loud, slow and half blind. Bane on [[skills/Grace]], [[skills/Haste]] and [[skills/Notice]] checks, and on
      the Test of Fate for your second attack of a Round. You cannot Dodge, and moving 1 Zone takes two Actions.
    mechanics:
      - {when: check, do: bane, skills: [Grace, Haste, Notice]}
      - {when: dodge, do: forbid}
      - {when: attack, do: bane, if: [second]}
      - {when: move, do: slow}
    _aliases: [full plate, heavy armor]
