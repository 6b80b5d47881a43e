title: Names for strangers
origin: house
missing: The book has no such table. It was written for this site.
roll: 1d20
columns:
  name: text
rows:
  - name: Aldith
  - name: Berrow
  - name: Cadoc
  - name: Dwynn
  - name: Eluned
  - name: Ferrin
  - name: Gethin
  - name: Hesper
  - name: Idony
  - name: Jorath
  - name: Kesta
  - name: Lorcan
  - name: Maerwen
  - name: Nyle
  - name: Oswy
  - name: Perrith
  - name: Quenna
  - name: Rhun
  - name: Sefa
  - name: Tolliver
