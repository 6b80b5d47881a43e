title: Tolls
summary: The price of getting an Ability's uses back, up to the number that its Limit holds. Rank 3 is the easiest to pay.
origin: house
missing: >-
  The book has a heading for this table and no rows. The three marked related come from an Ability tool that the game's author
  published in May 2023, which may not match the book's edition and does not explain its currency sign, Æ. The rest
  were written for this site.
aliases: [ability tolls, recharge]
asks: [how do I get ability uses back]
columns:
  name: {type: text, required: true}
  rule: {type: markdown, label: Price, required: true}
  regain: {type: int, label: Uses regained, required: true}
  rank_1: {type: markdown, label: Rank 1}
  rank_2: {type: markdown, label: Rank 2}
  rank_3: {type: markdown, label: Rank 3}
  event: {type: enum, values: [rest, session, deed], label: Paid at, show: never}
  mechanics: {like: conditions}
rows:
  - name: Kleptomancy
    rule: Steal something. Pay it once between rests, for each Ability ([[ruling:tolls-that-cost-little|a ruling]]).
    regain: 1
    event: deed
    rank_1: It is worth Æ100.
    rank_2: It is worth Æ20.
    rank_3: It is worth Æ1.
    mechanics:
      - {when: pay, do: limit, once: rest}
      - {when: pay, do: remind}
    _origin: related
    _source: ability-tool
  - name: Arba Vita
    rule: Plant a seed, sapling or nut. Pay it once between rests, for each Ability ([[ruling:tolls-that-cost-little|a ruling]]).
    regain: 1
    event: deed
    rank_1: In soft, fertile soil.
    rank_2: Anywhere outdoors.
    rank_3: Anywhere at all.
    mechanics:
      - {when: pay, do: limit, once: rest}
      - {when: pay, do: remind}
    _origin: related
    _source: ability-tool
  - name: Rested
    rule: Sleep for a night.
    regain: 2
    event: rest
    rank_1: At an inn or a home.
    rank_2: In a safe shelter.
    rank_3: On a bedroll or the like.
    mechanics:
      - {when: pay, do: remind}
    _origin: related
    _source: ability-tool
  - name: Blood Price
    rule: Spend an Action and add Fatigue, ignoring armor. Only rest removes it.
    regain: 1
    event: deed
    rank_1: Add 1d6+1.
    rank_2: Add 1d4+1.
    rank_3: Add 2.
    mechanics:
      - {when: pay, do: gain, counter: [fatigue], amount: 1d6+1, lasts: rest, rank: 1}
      - {when: pay, do: gain, counter: [fatigue], amount: 1d4+1, lasts: rest, rank: 2}
      - {when: pay, do: gain, counter: [fatigue], amount: 2, lasts: rest, rank: 3}
  - name: Moon Vigil
    rule: Give an hour of a night's rest to watching the sky.
    regain: 3
    event: rest
    rank_1: Your own moon is in clear view.
    rank_2: Either moon is in view.
    rank_3: Any open sky will do.
    mechanics:
      - {when: pay, do: remind}
  - name: Hearty Fare
    rule: Eat more than your share when you rest.
    regain: 3
    event: rest
    rank_1: A hot feast, with company.
    rank_2: Two extra days' food.
    rank_3: One extra day's food.
    mechanics:
      - {when: pay, do: remind, rank: 1}
      - {when: pay, do: gain, counter: [food], amount: -2, rank: 2}
      - {when: pay, do: gain, counter: [food], amount: -1, rank: 3}
  - name: Tale-Telling
    rule: As a session begins, have your character tell of an earlier deed.
    regain: 3
    event: session
    rank_1: To a crowd of strangers.
    rank_2: To someone who was not there.
    rank_3: To anyone, allies too.
    mechanics:
      - {when: pay, do: remind}
  - name: Trophy
    rule: Take a keepsake from an enemy after a fight, once a fight.
    regain: 1
    event: deed
    rank_1: From the strongest, which you felled.
    rank_2: From one that you felled.
    rank_3: From any that fell.
    mechanics:
      - {when: pay, do: forbid, if: [combat]}
      - {when: pay, do: limit, once: fight}
      - {when: pay, do: remind}
  - name: Good Turn
    rule: Help someone outside the party and take no reward.
    regain: 2
    event: deed
    rank_1: It puts you in danger.
    rank_2: It costs you goods or half a day.
    rank_3: It costs you an hour.
    mechanics:
      - {when: pay, do: remind}
