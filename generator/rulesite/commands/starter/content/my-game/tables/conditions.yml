title: Conditions
# Puts each row in the glossary, and links its name wherever the rules mention it.
terms: true
columns:
  name: text
  effect: markdown
rows:
  - name: Soaked
    effect: Take 1 from each Test until you dry off.
    _aliases: [wet, drenched]
  - name: Dazed
    effect: Your Knack counts as 0 on your next Test.
    # Marks a row that is yours and not the book's. Readers can hide such rows.
    _origin: house
