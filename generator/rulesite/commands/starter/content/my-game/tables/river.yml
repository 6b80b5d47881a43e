title: A night on the river
# With dice, the table gets a Roll button. Its ranges must cover every total once.
roll: 1d6
columns:
  roll: range
  result: markdown
rows:
  - roll: 1
    result: The boat tips, and everyone is [[Soaked]].
  - roll: 2-3
    # Text with a colon in it needs quotes.
    result: "A patrol: make a Test or pay 1d6 coins."
  - roll: 4-6
    result: The night is quiet.
