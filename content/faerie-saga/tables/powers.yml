title: Powers by type
terms: true
columns:
  name: text
  effect: markdown
  type: {type: ref, table: types, required: true}
  intensity: {type: markdown, label: Starting intensity}
  trump: {type: ref, table: abilities, label: Trump suit}
rows:
  - name: Belief
    effect: >-
      A child's power to wish anything true. A [[page:belief|Belief action]] is usually easy,
      [[formula:levels_per_effect]] level harder for each wish still active, and opposed by the child's own Knowledge.
    type: Mortal Child
    intensity: "[[formula:starting_belief]]"
    trump: Willpower
    _aliases: [wish, wishing, wishes, believe, make believe, imagination, belief action, belief score, the any power]
    _asks:
      - how do I make a wish
      - how do children change reality
      - how hard is a wish
      - what is my starting belief
      - how does belief work
  - name: Faerie Magic
    effect: >-
      A faerie's [[page:faerie-magic|spells]], which copy other powers. Cast with an easy Magic action; the spell goes
      off at the end of the exchange, with a second check. Its intensity can never pass your Willpower.
    type: Faerie
    intensity: "[[formula:starting_magic]]"
    trump: Willpower
    _aliases: [magic, spells, spell, spellcasting, casting, fairy magic, fae magic, faerie spells, sorcery, cantrips]
    _asks:
      - how do I cast a spell
      - what spells can a fairy cast
      - when does my spell go off
      - how high can my magic be
      - do spells need components
  - name: Wings
    effect: A faerie's wings. The book gives their intensity, and leaves their rules to the Marvel game.
    type: Faerie
    intensity: "[[formula:starting_wings]]"
    _aliases: [flight, flying, fly, fly speed]
    _asks: [can faeries fly, how fast can I fly]
  - name: Size
    effect: Special, with no intensity. Every faerie in the game is a foot or more shorter than the smallest child.
    type: Faerie
    _aliases: [height, tiny, small]
    _asks: [how tall is a faerie, how big are fairies]
