rows:
  - name: Whip
    range: 1
  - name: Billhook
    damage: 1d8
    damage_type: Slashing
    hands: 2
    range: 0
    weight: 6
    ammunition: no
    features: [Toppling, Utility]
    skill_feature: Hamstring
    _aliases: [hedging bill]
