title: Cards in each Realm Deck
aliases: [deck composition, deck list]
columns:
  name: {type: text, label: Card}
  realm_1: {type: int, label: Realm 1}
  realm_2: {type: int, label: Realm 2}
  realm_3: {type: int, label: Realm 3}
rows:
  - {name: Portal Card, realm_1: 1, realm_2: 1, realm_3: 1}
  - {name: Shrine Card, realm_1: 1, realm_2: 1, realm_3: 1}
  - {name: Trap Card, realm_1: 1, realm_2: 2, realm_3: 3}
  - {name: Easy Enemy Card, realm_1: 4, realm_2: 0, realm_3: 0}
  - {name: Medium Enemy Card, realm_1: 0, realm_2: 4, realm_3: 0}
  - {name: Hard Enemy Card, realm_1: 0, realm_2: 0, realm_3: 4}
  - {name: Event Card, realm_1: 7, realm_2: 6, realm_3: 5}
