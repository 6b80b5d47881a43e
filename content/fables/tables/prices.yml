title: Prices
summary: >-
  What things cost in a market town, in Æ. A new character has Æ10. Traders pay half for used goods, and a
  village stocks nothing dearer than Æ20.
origin: house
missing: >-
  The book counts money among Consumables and gives no prices. The sign Æ comes from the author's Ability tool, and
  every price was written for this site.
aliases: [price list, shop, shopping, costs, starting money]
asks: [how much does a sword cost, how much money do I start with, what can I buy, what can I sell loot for]
columns:
  name: {type: text, label: Goods, required: true}
  price: {type: int, label: Price (Æ), required: true}
  note: markdown
rows:
  - {name: A day's food, price: 1}
  - {name: Ten hours of lamp oil, price: 1}
  - {name: Everyday gear, price: 2, note: "A rope, a bedroll, a lamp or a shovel.", _aliases: [rope]}
  - {name: Ten pieces of ammunition, price: 2}
  - {name: A night at an inn, price: 3, note: With a filling meal., _aliases: [lodging]}
  - {name: A day's skilled work, price: 5, note: "What a Craft earns, or a night's medical care costs.", _aliases: [wages]}
  - {name: A small weapon, price: 5, note: One whose damage is a four-sided die.}
  - {name: A one-handed weapon or a stave, price: 15}
  - {name: Any other weapon, price: 30}
  - {name: Padded or Leather armor, price: 15}
  - {name: Mail or Scale armor, price: 60}
  - {name: Plate armor, price: 200}
  - {name: A Craft's tool, price: 20}
  - {name: A plan, price: 10, note: The material costs a third of the finished item's price.}
  - {name: A portion of a common ingredient, price: 2, note: One that a kitchen or a hedge could supply.}
  - {name: A portion of a rare ingredient, price: 15, note: "A pearl, a precious herb or part of a monster."}
  - {name: A healing dose, price: 50, note: It removes 2d4 Fatigue.}
  - {name: A horse, price: 100, _aliases: [mount]}
