title: Powers that any spell can copy
missing: The book only names these powers. Their rules are in the Marvel Super Heroes Adventure Game.
terms: true
aliases: [spell list]
columns:
  name: text
  rule: markdown
rows:
  - name: Detection (Magic)
    rule: Faerie Magic of any intensity can copy this power of sensing magic.
    _aliases: [detect magic, detection, sense magic]
  - name: Ensnarement
    rule: Faerie Magic of any intensity can copy this power of trapping a target.
    _aliases: [entangle, snare, ensnare, web]
  - name: Illusion
    rule: Faerie Magic of any intensity can copy this power of false appearances.
    _aliases: [glamour, glamor, illusions]
  - name: Telekinesis
    rule: Faerie Magic of any intensity can copy this power of moving things by thought.
    _aliases: [mage hand, levitate, move objects]
  - name: Reality Warping
    rule: >-
      Faerie Magic of any intensity can copy this power, but nothing happens when the Narrator card is higher than the
      intensity.
    _aliases: [warp reality, alter reality, reality warp]
