title: XP awards
columns:
  deed: markdown
  xp: {type: markdown, label: XP}
  divided: {type: bool, label: Split among the party}
rows:
  - {_id: gold, deed: Bring gold back from the wild, xp: "[[formula:xp_per_gp]] for each GP", divided: yes}
  - {_id: foes, deed: Kill or subdue dangerous foes, xp: "[[formula:xp_per_hd]] for each HD", divided: yes}
  - {_id: quest, deed: Finish a dangerous quest, xp: "[[formula:xp_per_quest]] for each character", divided: no}
