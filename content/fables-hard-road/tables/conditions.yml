rows:
  - name: Footsore
    effect: You have Bane on any Test of Fate to Dodge. The Guide gives it after a day of forced travel.
    ends: After an adequate rest.
    mechanics:
      - {when: dodge, do: bane}
      - {when: rest, do: end}
    _aliases: [blistered]
    _asks: [what does a forced march do]
