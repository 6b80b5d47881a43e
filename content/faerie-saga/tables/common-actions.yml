title: Actions that the book names
summary: That the Narrator picks what opposes a dodge is [[ruling:how-hard-defending-is|a ruling]].
aliases: [action list, common actions]
columns:
  name: {type: text, label: Action}
  ability: {type: ref, table: abilities}
  power: {type: ref, table: powers}
  difficulty: {type: ref, table: difficulties, required: true}
  opposed: {type: text, label: Opposed by}
  deals_wounds: {type: bool, show: never}
rows:
  - {name: Attack a foe, difficulty: Average, opposed: A score that the Narrator picks, deals_wounds: yes}
  - {name: Dodge an attack, ability: Agility, difficulty: Easy, opposed: A score that the Narrator picks}
  - {name: Avoid being surprised, ability: Intellect, difficulty: Average, opposed: The foes' lowest Agility}
  - {name: Surprise the foes, ability: Agility, difficulty: Average, opposed: The foes' highest Intellect}
  - {name: Change or keep distance, ability: Agility, difficulty: Easy, opposed: The foe's Agility}
  - {name: Make a wish, power: Belief, difficulty: Easy, opposed: Your own Knowledge}
  - {name: Cast a spell, power: Faerie Magic, difficulty: Easy}
  - {name: Teach a child, ability: Intellect, difficulty: Challenging, opposed: The higher of their Knowledge and Belief}
  - {name: Use Photographic Memory, ability: Intellect, difficulty: Average}
