# The file's name is the table's id. 'rulesite import' writes such a file from a spreadsheet.
title: Gear
# Each column has a type: text, markdown, int, number, bool, enum, dice, range, ref or list.
columns:
  name: text
  kind: {type: enum, values: [weapon, tool]}
  damage: dice
  cost: {type: int, label: Cost (coins)}
  # A ref names a row of another table.
  inflicts: {type: ref, table: conditions}
# Each row starts with '- '. Leave out the cells that are empty.
rows:
  - name: Boat hook
    kind: weapon
    damage: 1d6
    cost: 4
  - name: Oar
    kind: weapon
    damage: 1d4+1
    cost: 2
    inflicts: Dazed
  - name: Dark lantern
    kind: tool
    cost: 6
