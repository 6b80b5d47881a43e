title: Codes and skills
columns:
  name: {type: text, label: Code}
  card: {type: enum, values: [Its own suit, Another ability's suit, Doom], label: Card on the ability, required: true}
  skills: {type: int, required: true}
rows:
  - {name: C, card: Its own suit, skills: 2, _aliases: [C code, code C]}
  - {name: D, card: Another ability's suit, skills: 1, _aliases: [D code, code D]}
  - {name: X, card: Doom, skills: 0, _aliases: [X code, code X]}
