title: Callings for strangers
origin: house
missing: The book has no such table. It was written for this site.
roll: 1d12
columns:
  calling: text
  sign: {type: text, label: You notice}
rows:
  - {calling: a ferry keeper, sign: with rope burns on both palms}
  - {calling: a beekeeper, sign: who speaks slowly and never flinches}
  - {calling: a moon reader, sign: yawning through the daylight}
  - {calling: a charcoal burner, sign: whose clothes still smoke a little}
  - {calling: a toll collector, sign: counting under their breath}
  - {calling: a pedlar of charms, sign: who rattles at every step}
  - {calling: a discharged soldier, sign: who sits facing the door}
  - {calling: a midwife, sign: with a bag packed and boots on}
  - {calling: a map copier, sign: inky to the elbows}
  - {calling: a goatherd, sign: followed by one devoted goat}
  - {calling: a bell founder, sign: who shouts without knowing it}
  - {calling: a runaway heir, sign: in a poor coat and very good shoes}
