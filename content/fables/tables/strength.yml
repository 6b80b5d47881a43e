title: Fighting strength
summary: What one character adds to the party's side when you [[page:running#how-hard-is-a-fight|judge a fight]].
origin: house
missing: The book gives no way to balance a fight. These numbers come from fights that this site simulated.
aliases: [encounter budget, XP budget, party strength]
asks: [how strong is my party]
columns:
  fatigue: {type: range, label: Fatigue they can still take, required: true}
  name: {type: text, label: As when, required: true}
  strength: {type: int, required: true}
rows:
  - {fatigue: 4 or less, name: Badly hurt, strength: 5}
  - {fatigue: 5-8, name: Hurt, strength: 8}
  - {fatigue: 9-12, name: Fresh at achievement 1, strength: 10}
  - {fatigue: 13-18, name: Fresh at achievement 2, strength: 12}
  - {fatigue: 19-24, name: Fresh at achievement 3, strength: 14}
  - {fatigue: 25-31, name: Fresh at achievement 4, strength: 16}
  - {fatigue: 32+, name: Fresh at achievement 5 and later, strength: 19}
