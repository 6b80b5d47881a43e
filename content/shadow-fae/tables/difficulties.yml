title: Difficulties
columns:
  task: text
  dc: {type: markdown, label: DC}
rows:
  - {_id: usual, task: Most Tests, dc: "[[formula:usual_dc]]"}
  - {_id: hard, task: "A harder one, now and then", dc: "[[formula:hard_dc]]"}
  - {_id: epic, task: A truly epic feat, dc: "[[formula:epic_dc]]"}
