title: Simple Passions
origin: house
missing: The core rules have a heading for simple Passions, "Vice & Virtue", with no list under it in our copy. These are suggestions written for this site.
roll: 1d12
aliases: [Vice & Virtue, vice and virtue, vices, virtues, passion list, example passions, random passion]
columns:
  roll: range
  name: {type: text, label: Passion}
  kind: {type: enum, values: [Vice, Virtue]}
  urge: {type: text, label: You long to}
rows:
  - {roll: 1, name: Greed, kind: Vice, urge: Take the treasure that is plainly bait.}
  - {roll: 2, name: Pride, kind: Vice, urge: "Accept any challenge, and refuse help with it."}
  - {roll: 3, name: Wrath, kind: Vice, urge: "Answer an insult at once, whoever gave it."}
  - {roll: 4, name: Gluttony, kind: Vice, urge: "Eat and drink what is offered, even at a fairy's table."}
  - {roll: 5, name: Prying, kind: Vice, urge: Open what you were told to leave shut.}
  - {roll: 6, name: Mischief, kind: Vice, urge: Play a trick on someone powerful.}
  - {roll: 7, name: Mercy, kind: Virtue, urge: Spare a foe who may come back.}
  - {roll: 8, name: Charity, kind: Virtue, urge: Give away something that you need.}
  - {roll: 9, name: Honesty, kind: Virtue, urge: Tell the truth when a lie would be safer.}
  - {roll: 10, name: Valor, kind: Virtue, urge: Stand between a stranger and harm., _aliases: [valour]}
  - {roll: 11, name: Loyalty, kind: Virtue, urge: Go back for whoever was left behind.}
  - {roll: 12, name: Honor, kind: Virtue, urge: Keep a promise that has turned costly., _aliases: [honour]}
