title: Accuracy by attack
source: book
columns:
  name: {type: text, label: Attack this Round, required: true}
  hits: {type: markdown, label: It hits}
  automatic: {type: bool, required: true, show: never}
  edge: {type: int, required: true, show: never} # 1 is Boon, -1 is Bane
rows:
  - {name: First attack, hits: "Always, with no roll", automatic: yes, edge: 0}
  - {name: Second attack, hits: If you pass a Test of Fate, automatic: no, edge: 0}
  - {name: Third or later attack, hits: If you pass a Test of Fate with Bane, automatic: no, edge: -1}
