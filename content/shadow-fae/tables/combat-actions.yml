title: Combat actions
terms: true
columns:
  name: {type: text, label: Action}
  effect: markdown
rows:
  - name: Attack
    effect: Roll [[formula:test_die]] + your weapon's Ability against a target in range. Meet or beat its AC to hit and deal the weapon's DMG. On a [[Critical]], roll double the DMG dice.
    _aliases: [attacks, attacking, attack roll, to hit, strike, melee, ranged attack, shoot]
    _asks: [how do I attack, what do I roll to hit, can I attack twice, how many attacks do I get]
  - name: Move
    effect: Go [[formula:move_feet]] feet, as a rule.
    _autolink: false
    _aliases: [movement, speed, dash, run]
    _asks: [how far can I move, how fast do I move in combat]
  - name: Maneuver
    effect: Try something else, such as to Unbalance, Push, Grapple, Taunt or Explain. It may take an Opposed Test.
    _aliases: [manoeuvre, maneuvers, manoeuvres, stunt, push, shove, grapple, grab, wrestle, taunt, explain]
    _asks: [how do I grapple, how do I push someone]
