title: Skill colors
terms: true
columns:
  name: {type: text, label: Color}
  role: {type: text, label: Class}
  purpose: markdown
rows:
  - {name: Red Skills, role: Damage, purpose: Wear down Enemy Health fast., _aliases: [red, red skill, damage skills]}
  - {name: Blue Skills, role: Defense, purpose: "Block Damage to Heroes, or weaken an Enemy's attacks.", _aliases: [blue, blue skill, defense skills, defence skills]}
  - {name: Green Skills, role: Support, purpose: "Improve the Heroes' rolls, and heal them.", _aliases: [green, green skill, support skills]}
  - {name: Yellow Skills, role: Utility, purpose: Help the party find its way and see what lies ahead., _aliases: [yellow, yellow skill, utility skills]}
