title: Starting kit
summary: What every character carries besides weapons, ammunition and armor. The book gives no weights for these.
source: book
columns:
  name: {type: text, required: true}
  quantity: {type: int, required: true}
  unit: {type: text, label: Counted in}
  note: text
rows:
  - {name: Food, quantity: 2, unit: days, note: Any kind you like, _aliases: [rations]}
  - {name: Waterskin, quantity: 1, note: Or a canteen, _aliases: [canteen]}
  - {name: Backpack, quantity: 1}
  - {name: Lamp, quantity: 1, _aliases: [lantern]}
  - {name: Lamp oil, quantity: 20, unit: hours, _asks: [how long does my lamp last]}
  - {name: Basic clothing, quantity: 1, _aliases: [clothes]}
  - {name: Bedroll, quantity: 1, note: "Not in the book's kit, but the Rested Toll asks for one", _origin: house, _aliases: [blanket]}
  - {name: Coins, quantity: 10, unit: Æ, note: "Not in the book's kit, which has no money", _origin: house}
