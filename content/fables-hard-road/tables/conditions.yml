rows:
  - name: Footsore
    effect: You have Bane on any Test of Fate to Dodge. The Guide gives it after a day of forced travel.
    ends: When the Guide says that you have had a day off your feet.
    mechanics:
      - {when: dodge, do: bane}
    _aliases: [blistered]
    _asks: [what does a forced march do]
