title: Spirit Uses
summary: Spend a Spirit Point, say what you ask of your moon, and Test Fate. These are samples, so propose your own.
origin: house
missing: >-
  The book has a heading for a sample list and no rows. It says that every use bends a rule, needs a Test of Fate and
  may go badly. All of these were written for this site.
aliases: [sample spirit uses, hero point uses]
asks: [what can I spend spirit on, can I reroll]
columns:
  name: {type: text, required: true}
  when: markdown
  success: {type: markdown, label: If you pass}
  failure: {type: markdown, label: If you fail}
  mechanics: {like: conditions}
rows:
  - name: Second Chance
    when: You have just rolled a check or damage.
    success: Roll again and keep the better result.
    failure: The roll stands, and your next check or Test has Bane.
    mechanics:
      - {when: pay, do: bane, test: resist}
    _aliases: [reroll]
  - name: Seize the Moment
    when: A token is about to be drawn.
    success: Take an Action first, without a token.
    failure: Take it anyway, and then an enemy takes one too.
    _aliases: [extra action, action surge]
  - name: Strike True
    when: Your attack has missed.
    success: It hits after all.
    failure: You overreach, and are [[conditions/Baffled]].
    mechanics:
      - {when: pay, do: inflict, conditions: [Baffled], test: resist}
  - name: Stay Standing
    when: A blow has just subdued you.
    success: You stop 1 Fatigue short of your maximum.
    failure: You stay subdued, and are no worse off.
    mechanics:
      - {when: pay, do: forbid, unless: [felled]}
      - {when: pay, do: gain, counter: [fatigue], amount: -1, test: pass}
  - name: Take the Blow
    when: An ally within 1 Zone is hit.
    success: You get there first and take half the damage, rounded up, in their place.
    failure: You get there first and take all of it.
  - name: Shake It Off
    when: You have a condition other than [[conditions/Ethereal]] or [[conditions/Unconscious]].
    success: It ends.
    failure: It stays, and you add 1d4 Fatigue.
    mechanics:
      - {when: pay, do: cure, amount: 1, conditions: [Ethereal, Unconscious], test: pass}
      - {when: pay, do: gain, counter: [fatigue], amount: 1d4, test: resist}
  - name: Dig Deep
    when: An Ability has no uses left.
    success: It regains one.
    failure: It regains one, and you become [[conditions/Exhausted]].
    mechanics:
      - {when: pay, do: gain, counter: [uses], amount: 1}
      - {when: pay, do: inflict, conditions: [Exhausted], test: resist}
  - name: Catch Your Breath
    when: You have no Dodges or no Stamina left.
    success: Regain one of either.
    failure: Regain it, but you are [[conditions/Sapped]] until you rest.
    mechanics:
      - {when: pay, do: gain, counter: [dodges, stamina], amount: 1}
      - {when: pay, do: inflict, conditions: [Sapped], lasts: rest, test: resist}
  - name: Packed It After All
    when: You need an everyday object of 2 Units or less.
    success: It is in your backpack.
    failure: It is there, but something else that you packed is not.
    _aliases: [flashback]
  - name: Ask the Moon
    when: You have a question that yes or no would answer.
    success: The Guide answers it truly.
    failure: The Guide answers it truly, and something unfriendly learns that you asked.
    _aliases: [augury]
