- name: Hope on rolls that should be low
  question: Spent Hope raises any roll, but a Save and the roll below 0 HP are better when low.
  readings:
    - Hope only ever raises a roll, so it is no use on a Save or on the roll below 0 HP.
    - Hope improves a roll, and so may lower those two.
  taken: 1
  why: It is what the text says, and spending Hope would weaken the very number that a Save rolls under.
  asks: [can I spend hope on a save]
  affects: [hope#spending-hope]

- name: Fatigue on rolls that should be low
  question: Fatigue is a penalty on all rolls, but subtracting it would help a Save and the roll below 0 HP.
  readings:
    - Subtract it anyway, so that it helps.
    - Fatigue makes a Save harder by its usual penalty, and leaves the roll below 0 HP alone.
  taken: 2
  why: A penalty should never help, and the roll below 0 HP has its own stated modifier.
  asks: [does fatigue affect saves]
  affects: [hope#saves, gear#fatigue]

- name: Fatigue on damage and healing
  question: The penalty is on all rolls, and the text does not say whether that reaches beyond the d20.
  readings:
    - Fatigue also lowers damage and healing, to no less than 0, but not the HP rolled for a new level.
    - It applies only to d20 rolls.
  taken: 1
  why: The text makes no exception. A new level's HP is spared because the loss would outlast the Fatigue.
  affects: [gear#fatigue]

- name: Natural rolls on a Save
  question: A 20 is the best roll on a Test, but a Save wants a low one.
  readings:
    - Saves have no Criticals or Fumbles.
    - On a Save they swap places, so that 1 is best.
  taken: 1
  why: Both are defined only for Tests.
  affects: [hope#saves]

- name: Which Hope a Save uses
  question: A Save rolls under your Hope, and you have both a current and a maximum Hope.
  readings:
    - A Save uses your current Hope.
    - A Save uses your maximum Hope.
  taken: 1
  why: The text says "max" wherever it means the maximum. It also gives spending Hope a price.
  affects: [hope#saves]

- name: Surviving below zero
  question: The text says how you wake from exactly 0 HP, but not from less.
  readings:
    - Your HP stays negative until healed.
    - Your HP becomes 0. If you survive the roll, you are Unconscious and wake as usual.
  taken: 2
  why: No rule deals with negative HP, and the excess has been paid for in the roll.
  affects: [hit-points#below-0-hp]

- name: Two hits before the roll
  question: A second hit can land before you have rolled for the first one that took you below 0.
  readings:
    - Each hit has a roll of its own, with its own damage past 0.
    - Add their damage together, and roll once.
  taken: 1
  why: The roll follows every fall below 0, and how fast you pick up the die should not change your odds.
  affects: [hit-points#below-0-hp]

- name: No roll at exactly zero
  question: The table starts at 1, a total that cannot come up if there is any excess damage to add.
  readings:
    - Roll only when damage takes you below 0.
    - Roll at exactly 0 too.
  taken: 1
  why: The rule for exactly 0 is complete as it is, and the spare number does no harm.
  affects: [hit-points#at-exactly-0-hp]

- name: How many points may move
  question: You may trade a point between scores [[formula:score_shifts]] times, which could be in all or for each score.
  readings:
    - The limit on moving points is for the whole character, not for each score.
    - The limit is for each score.
  taken: 1
  why: It is the plainer reading, and it keeps a new character within the cap that levels obey.
  affects: [characters#abilities]

- name: A bag too full
  question: Fatigue fills your bag, which may overflow before you have enough Fatigue to die. No rule covers an overfull bag.
  readings:
    - You die at [[formula:deadly_fatigue]] Fatigue whatever your bag holds. The Referee decides what an overflow costs.
    - You die once Fatigue alone fills your bag.
  taken: 1
  why: The deadly amount is stated outright. The sheet warns of an overflow and leaves it to you.
  affects: [gear#bulk]

- name: Loose coins
  question: A set number of coins makes one Bulk, and the text does not say what fewer take up.
  readings:
    - Only each full [[formula:coins_per_bulk]] coins take up a Bulk.
    - Any coins at all take a whole Bulk.
  taken: 1
  why: Otherwise a single coin would fill as much of the bag as a sword.
  affects: [gear#bulk]

- name: The price of a level
  question: A level costs [[formula:level_cost]] XP, and the text does not say which level is meant.
  readings:
    - The cost goes by the level that you have now, and the XP is spent.
    - Use the level that you are buying.
    - The figure is a total to reach, and nothing is spent.
  taken: 1
  why: The text speaks of spending, and of the character's own level.
  affects: [levels#gaining-a-level]

- name: Might and later Hit Points
  question: With negative Might a new level's HP can be 0 or less, and Might can rise after HP has been rolled.
  readings:
    - A new level's HP has no minimum, and a later rise in Might changes no earlier HP.
    - Each level gives at least 1 HP, and a rise in Might counts for every level.
  taken: 1
  why: The text has no minimum and no recount. The Referee may be kinder.
  affects: [levels#what-a-level-gives]

- name: Current HP at a new level
  question: A level raises your maximum HP, and the text does not mention the HP that you have now.
  readings:
    - Your current HP stays as it is, until you heal.
    - It rises by the same amount.
  taken: 1
  why: The list of what a level gives names only the maximum.
  affects: [levels#what-a-level-gives]

- name: Chapters from several Tales
  question: Chapters stop at [[formula:max_chapters]], though levels go on to [[formula:max_level]].
  readings:
    - The limit on Chapters covers all your Tales together.
    - The limit is for each Tale.
  taken: 1
  why: The text calls it a total.
  affects: [characters#tales]

- name: How much Fatigue travel costs
  question: A March and a day without Rest both cause Fatigue, in no stated amount.
  readings:
    - A March gives [[formula:march_fatigue]], and a day without Rest gives [[formula:restless_fatigue]].
    - The Referee sets the amount each time.
  taken: 1
  why: Wherever the text means more than one Fatigue, it gives the number.
  affects: [journeys#traveling, journeys#resting]

- name: Resting without food
  question: A Rest uses up a Ration, and the text does not cover having none.
  readings:
    - With no Ration you regain no HP, but still lose Fatigue.
    - The Rest does nothing.
  taken: 1
  why: The Ration is tied to the HP, and removing Fatigue is a sentence of its own.
  affects: [journeys#resting]

- name: Natural rolls on an Attack
  question: A Critical gives the best outcome possible, while an Attack's own rule only doubles the dice. Fumbled Attacks go unmentioned.
  readings:
    - A 20 always hits and doubles the DMG dice, and a 1 always misses.
    - A 20 deals the most damage that the dice allow.
  taken: 1
  why: The Attack's own rule is the more specific.
  affects: [combat#attacking]

- name: Both edges at once
  question: The text does not say what happens when you have Advantage and Disadvantage together, or several of one.
  readings:
    - Advantage and Disadvantage cancel, and you never roll more than twice.
    - Count them, and the larger side wins.
  taken: 1
  why: The rule only ever speaks of two rolls.
  asks: [do advantage and disadvantage cancel]
  affects: [tests#advantage-and-disadvantage]

- name: A tied contest
  question: The higher roll wins an Opposed Test, and ties are not covered.
  readings:
    - Equal rolls are a tie, and the Referee says what follows.
    - Roll again.
  taken: 1
  why: It adds nothing to the text.
  affects: [combat#opposed-tests]

- name: XP that does not divide
  question: XP for gold and foes is split among the party, with no rule for rounding.
  readings:
    - Each character takes an equal whole share, and the group decides about the remainder.
    - Round every share up.
  taken: 1
  why: It creates no XP from nothing.
  affects: [levels#earning-xp]
