title: Opposition Table
summary: Targets for a check against something that does not fight back.
origin: house
missing: >-
  The book has a heading for this table and no rows. It says only that the top roll is [[formula:highest_roll]], and
  that a harder task takes items or help. The names, targets and examples were written for this site.
aliases: [dc, difficulty class, target numbers, difficulty table]
asks: [what number do I need to roll, how hard should a check be]
columns:
  name: {type: text, label: Difficulty, required: true}
  target: {type: int, required: true}
  example: markdown
rows:
  - {name: Easy, target: 5, example: "Climb a knotted rope with someone shouting at you."}
  - {name: Routine, target: 8, example: "Shoulder open a swollen door, or follow tracks in mud."}
  - {name: Tricky, target: 12, example: "Pick a plain lock, or cross a wet log over a river."}
  - {name: Hard, target: 16, example: "Scale a castle wall, or read a spell from its scorch marks."}
  - {name: Daunting, target: 20, example: "Swim a flooded gorge, or quiet a panicking square."}
  - {name: Heroic, target: 24, example: "Hold up a falling portcullis. No new character can do it unaided."}
  - {name: Mythic, target: 28, example: "Track an owl through last night's air."}
