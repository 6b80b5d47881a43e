title: The three distances
summary: From nearest to farthest. The book measures none of them, and leaves their names to explain them.
terms: true
columns:
  name: text
  meaning: markdown
rows:
  - name: Striking Distance
    meaning: The nearest distance, close enough to land a blow or join a [[Pile-Ons|pile-on]].
    _aliases: [melee range, close range, reach, adjacent, engaged]
  - name: Firing Distance
    meaning: The middle distance, close enough to shoot.
    _aliases: [missile range, shooting range, bow range]
    _asks: [how far can I shoot]
  - name: Visual Distance
    meaning: The farthest distance, close enough only to see.
    _aliases: [line of sight, sight range, long range]
    _asks: [how far can I see]
