title: What is in the box
columns:
  group: text
  pieces: markdown
rows:
  - {_id: boards, group: Board and book, pieces: The Game Board and the rulebook}
  - {_id: heroes, group: For Heroes, pieces: "[[Hero Mat|Hero Mats]], a Health Dial for each Hero, and [[Backpack|Backpacks]]"}
  - {_id: foes, group: For foes, pieces: "[[Monster Mat|Monster Mats]] and Enemy Dials"}
  - {_id: locations, group: Location Cards, pieces: "Event, Trap, Shrine, Portal, and Enemy (Easy, Medium and Hard)"}
  - {_id: cards, group: Other cards, pieces: "Skill Cards (green, blue, red and yellow), Loot Cards, [[Map Card|Map Cards]] and Modifier Cards"}
  - {_id: tokens, group: Tokens, pieces: "Healing Potion, Crystal Ball, Lucky Charm, Armor, Cleared, Monster Rune, [[Target Token|Target]], and Coins"}
  - {_id: dice, group: Dice, pieces: "Attack Dice, [[Core Die|Core Dice]] and the Target Die"}
  - {_id: meeple, group: Meeple, pieces: "The Monster Meeple, named Drakorath Jr."}
