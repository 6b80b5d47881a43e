title: How dangerous a fight is
summary: Find the enemies' total Threat as a percentage of the party's [[table:strength|strength]].
origin: house
missing: The book gives no way to balance a fight. These bands come from fights that this site simulated.
aliases: [encounter difficulty, encounter balance]
asks: [is this fight too hard, will this fight kill the party]
columns:
  percent: {type: range, label: Threat (% of strength), required: true}
  name: {type: text, label: Danger, required: true}
  expect: {type: markdown, label: What to expect}
rows:
  - {percent: 50 or less, name: Light, expect: A few scratches. Hardly anyone falls.}
  - {percent: 51-80, name: Fair, expect: It costs Fatigue and Dodges. Now and then someone falls.}
  - {percent: 81-120, name: Fierce, expect: Someone falls in about half of such fights.}
  - {percent: 121+, name: Deadly, expect: Someone falls in most such fights. Leave the party a way out.}
