title: Gift Shop prices
columns:
  goods: markdown
  price: {type: markdown, label: Coins}
rows:
  - {_id: token, goods: "Crystal Ball, Lucky Charm or Healing Potion", price: "[[formula:token_price]]"}
  - {_id: loot, goods: "[[Loot Card]]", price: "[[formula:loot_price]]"}
  - {_id: attack-die, goods: "[[Attack Die]]", price: "[[formula:attack_die_price]]"}
  - {_id: armor, goods: Armor, price: "[[formula:armor_price]]"}
