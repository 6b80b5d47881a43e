title: What auras do
terms: true
columns:
  name: text
  effect: {type: markdown, label: On the Narrator card}
rows:
  - name: Positive Aura
    _id: positive
    effect: >-
      White. Each character hurt in this fight may draw one card, and allies run by the Narrator regain the card's value
      in Health. Nobody goes above what they began the fight with. Effects that were waiting begin.
    _aliases: [white aura, positive card, positive draw, white card, good aura]
    _asks: [what does a positive card do, what happens on a white aura]
  - name: Neutral Aura
    _id: neutral
    effect: Neither white nor black. Nobody heals, and no effect begins or ends.
    _origin: related
    _source: auras
    _aliases: [neutral card, neutral draw]
  - name: Negative Aura
    _id: negative
    effect: Black. Each wounded foe regains the card's value in Health, up to what it began the fight with. Effects of uncertain length end.
    _aliases: [black aura, negative card, negative draw, bad aura]
    _asks: [do enemies heal, what does a negative card do]
