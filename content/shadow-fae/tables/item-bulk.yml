title: Bulk of items
aliases: [item sizes, item weights]
columns:
  name: {type: text, label: Item}
  bulk: markdown
  note: markdown
rows:
  - {name: Small item, bulk: "[[formula:small_bulk]]", note: Anything especially little., _aliases: [tiny item]}
  - {name: One-handed item, bulk: "[[formula:one_handed_bulk]]", note: Most things that one hand can carry.}
  - {name: Hefty item, bulk: "[[formula:hefty_bulk]]", note: Heavy or awkward things may take this much., _aliases: [awkward item, heavy item]}
  - {name: Huge item, note: It does not fit in your bag.}
