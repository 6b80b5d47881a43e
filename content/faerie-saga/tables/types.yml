title: Child or faerie
terms: true
columns:
  name: text
  about: markdown
  strength: {type: int, label: Strength change}
  agility: {type: int, label: Agility change}
  mortal: {type: bool, label: Has Knowledge}
rows:
  - name: Mortal Child
    about: >-
      A visitor from the real world, best able to reshape Faerie Land. A child has Belief, and may slip back home
      once Knowledge crowds it out.
    strength: 0
    agility: 0
    mortal: yes
    _aliases: [child, children, mortal children, kid, human, mortal]
    _asks: [can I play a human, what does a child start with]
  - name: Faerie
    about: >-
      A small, playful, winged native of Faerie Land, one of its many mystic peoples. A faerie has Faerie Magic, Wings
      and Size.
    strength: -2
    agility: +2
    mortal: no
    _autolink: false
    _aliases: [fairy, faery, fae, fey, faeries, fairies, pixie, sprite]
    _asks: [can I play a fairy, what stat changes do faeries get, what does a faerie start with]
