title: All hinderances
aliases: [hinderance list]
terms: true
columns:
  name: text
  effect: markdown
  disability: {type: bool, label: Physically Disabled}
rows:
  - name: Naive
    effect: >-
      You know little of society, trust that every creature is good, and expect the same trust back. Your abilities
      count as 0 when you make or dodge a surprise attack, and you always declare your action first.
    _aliases: [innocent, gullible, trusting]
  - name: Overconfident
    effect: >-
      You are fearless, and hold back until things look dire. A card of [[formula:overconfident_minimum]] or more that
      you play counts as 0, and keeps its suit. This stops once the cards in your hand are down to
      [[formula:overconfident_until]].
    _aliases: [cocky, arrogant, fearless, reckless, overconfidence]
    _asks: [why do my high cards count as zero]
  - name: Panicky
    effect: >-
      Every threat looks grave to you. A card of [[formula:panicky_maximum]] or less that you play counts as 0, even in
      an Edge chain, and keeps its suit. Cards flipped for trump count in full. A Narrator card of
      [[formula:panicky_maximum]] or less does you no good.
    _aliases: [panic, nervous, anxious, jumpy]
    _asks: [why do my low cards count as zero]
  - name: Phobic
    effect: One object or substance terrifies you, and you run from it. If you stay, all four abilities count as 0.
    _aliases: [phobia, fear, afraid, frightened, terrified, scared]
  - name: Missing Limb
    effect: You lack one or more limbs. Strength counts as 0 in any action that needs them.
    disability: yes
    _aliases: [missing limbs, amputee, one arm, lost limb]
  - name: Blind
    effect: Agility counts as 0 in fights, and you can neither make nor dodge an unseen surprise attack.
    disability: yes
    _aliases: [blinded, blindness, cannot see]
  - name: Deaf
    effect: Agility counts as 0 where surprise, or something from behind, is involved.
    disability: yes
    _aliases: [deafened, deafness, cannot hear]
  - name: Mute
    effect: Willpower counts as 0 in an offensive action that needs speech.
    disability: yes
    _aliases: [silenced, cannot speak, speechless]
  - name: Paralyzed
    effect: You are paralyzed or unable to walk. Agility counts as 0 in fights and when you move.
    disability: yes
    _aliases: [paralysed, unable to walk, paralysis, wheelchair]
