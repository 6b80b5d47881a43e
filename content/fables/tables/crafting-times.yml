title: Crafting times
summary: How long one attempt takes, and the penalty on its roll. Working at twice the speed gives Bane.
origin: house
missing: The book gives crafting no times, and leaves penalties to the Guide. These were written for this site.
aliases: [crafting duration, brewing time]
asks: [how long does crafting take, how long does it take to brew a potion]
columns:
  name: {type: text, label: Work, required: true}
  time: {type: text, required: true}
  penalty: {type: int, required: true}
rows:
  - {name: "A dose, or a small repair", time: An hour, penalty: 0}
  - {name: "Ten pieces of ammunition, everyday gear or a small weapon", time: Half a day, penalty: 0}
  - {name: "Any other weapon, or Padded or Leather armor", time: Three days, penalty: 0}
  - {name: "Mail or Scale armor, or a lavish curio", time: Two weeks, penalty: -2}
  - {name: "Plate armor, or a magic item", time: A month, penalty: -4}
