# Making a character
- name: Spare cards and Edge
  question: Edge may be bought any number of times, but only two cards are spare once the abilities have theirs.
  readings:
    - Only those spare cards can buy it, so a new character has Edge 2 and Hand Size 4 at most.
    - Further cards may be drawn to buy more.
  taken: 1
  why: No step draws more, and a hinderance's card may go only on an ability or a power.
  affects: [creation#6-edge-and-hand-size]
- name: Cards on powers
  question: Spare cards are assigned to powers, which already have an intensity.
  readings:
    - The card's value adds to the intensity.
    - The card's value replaces it.
  taken: 1
  why: A hinderance's card adds, and replacing would make most cards useless to a child.
  affects: [creation#7-spend-the-rest-on-powers, powers#power-intensity]
- name: Highest and lowest scores
  question: >-
    A ceiling of [[formula:ability_ceiling]] is mentioned only for a hinderance's card. A faerie's changes can take
    Agility past it, or Strength below 1.
  readings:
    - The ceiling limits only the hinderance's card. Ask the Narrator about any other extreme score.
    - No ability may ever pass the ceiling.
  taken: 1
  why: The book states no general ceiling and no floor. The sheet warns of both.
  affects: [creation#4-set-your-abilities, hinderances#taking-a-hinderance]
- name: Counting the innate hinderance
  question: A character may take [[formula:hinderance_limit]] hinderances, and a faerie is born with one.
  readings:
    - The innate one does not count, and earns no draw.
    - It counts as one of them.
  taken: 1
  why: The limit and the draw are for hinderances that you choose.
  affects: [hinderances#innate-hinderance]
- name: When Overconfident stops
  question: It stops at half your Hand Size or 2 cards, if that is fewer. Nothing says how to round, or if it returns.
  readings:
    - Do not round, so a Hand Size of 3 must be down to 1 card. It returns when the hand grows again.
    - Round up, so 2 cards of 3 are enough.
  taken: 1
  why: Two cards are more than half of three, and the hinderance describes holding back while things go well.
  affects: [hinderances#hinderance-list]
- name: Zeroed cards and Edge
  question: Overconfident and Panicky make some cards count as 0. Edge compares a card's value with your Edge.
  readings:
    - Edge sees the 0, so such a card always lets you play another.
    - Edge sees the printed value.
  taken: 1
  why: The card is treated as a 0 with no exception, and Panicky mentions Edge cards. It does soften both hinderances.
  switch: true
  affects: [actions#edge, hinderances#hinderance-list]
- name: Panicky and the Narrator card
  question: A Panicky character gains nothing from a low Narrator card, but that card usually works against players.
  readings:
    - A low positive card gives a Panicky character no healing.
    - The rule is only for Panicky characters whom the Narrator runs.
  taken: 1
  why: Healing is the one thing that a player gains from the Narrator card.
  affects: [hinderances#hinderance-list]
- name: Blindness and surprise
  question: The Blind hinderance rules out only unseen surprise attacks, while the surprise rule excludes the blind wholly.
  readings:
    - A blind character can never surprise or avoid surprise.
    - A blind character fails only when sight is needed.
  taken: 1
  why: The surprise rule makes no exception.
  affects: [combat#surprise]

# Cards and actions
- name: An empty deck
  question: The book never says when to shuffle.
  readings:
    - Shuffle the discard pile into a new deck when a card is needed and none is left.
    - Shuffle the discards back after every action.
  taken: 1
  why: The book keeps a discard pile, which would serve no purpose otherwise.
  aliases: [reshuffle, shuffle]
  asks: [what happens when the deck runs out, when do we shuffle]
  affects: [fate-deck#used-cards]
- name: How much a skill helps
  question: A skill makes the difficulty easier by an amount that the book does not give.
  readings:
    - It eases the difficulty by [[formula:skill_levels]] level.
    - The Narrator decides each time.
  taken: 1
  why: An unofficial summary of the SAGA system gives this amount, and the book moves difficulty by levels elsewhere.
  affects: [skills#using-a-skill]
- name: The last trump flip
  question: Flipping goes on while the suit matches and stops at another colour. The book is not clear if that card counts.
  readings:
    - Colour means suit, and every flipped card is added, the last one too.
    - The card that ends the run is not added.
  taken: 1
  why: Each card is added first, and only then checked for its suit.
  affects: [actions#trump, end-of-story#the-belief-check]
- name: Replacing cards
  question: One rule draws after each card, another only when you finish playing, and a third forbids refilling.
  readings:
    - After the action, draw as many cards as you played. Cards discarded for wounds are not replaced.
    - After the action, draw back up to your Hand Size.
  taken: 1
  why: It satisfies all three, and otherwise any action would heal every wound.
  affects: [actions#taking-an-action, wounds#discarding-for-wounds]
- name: Ties
  question: A higher total succeeds and a lower one fails. An equal total is not covered.
  readings:
    - The Narrator decides. The tools report a tie, and count it as neither.
    - A tie succeeds.
    - A tie fails.
  taken: 1
  why: Nothing in the book favours either side.
  switch: true
  aliases: [tie, draw result]
  asks: [who wins a tie, what if my total equals the difficulty, do I need to meet or beat the number]
  affects: [difficulty#the-number-to-beat, actions#player-character-vs-player-character]
- name: Adding up the opposition
  question: The book speaks of a difficulty, an opposition score, a Narrator card and a total, and never gives the sum.
  readings:
    - They all add together, with any Doom that the Narrator spends.
    - The opposing score replaces the difficulty.
  taken: 1
  why: Actions are given both a difficulty and an opposing score, and a wish is compared with the total opposition.
  affects: [difficulty#the-number-to-beat]
- name: Which Doom cards are banked
  question: Doom that a player plays is banked. Doom can also be flipped, drawn by the Narrator or discarded for wounds.
  readings:
    - Only Doom played from a hand is banked. The rest is discarded, and so is Doom that the Narrator spends.
    - Every Doom card that is revealed is banked.
  taken: 1
  why: The book uses "play" only for cards chosen from a hand.
  affects: [doom#playing-a-doom-card]

# Fights
- name: Healing from the aura
  question: A positive card lets the injured draw, with a limit on Hand Size, though wounds never change that number.
  readings:
    - Draw one card if you hold fewer than when the fight began, even if you are unconscious.
    - Only conscious characters draw.
  taken: 1
  why: The rule covers everyone injured in the fight, and its limit makes sense only as the cards held.
  asks: [can an unconscious character wake up]
  affects: [combat#narrator-draw, wounds#recovery]
- name: Reacting while surprised
  question: The surprised keep their counteractions, yet only the unsurprised may defend with a power or ability.
  readings:
    - A surprised character may dodge, and nothing else.
    - A surprised character has any counteraction.
  taken: 1
  why: Both rules then hold.
  affects: [combat#surprise]
- name: How hard defending is
  question: Dodging is easy, but defensive actions are called harder. Neither is given an opposing score.
  readings:
    - Dodging is easy, and other defenses are harder. The Narrator supplies the opposition.
    - All defenses, dodging too, are harder than the usual average.
  taken: 1
  why: The book sets dodging's difficulty outright, and then contrasts the other defenses with it.
  affects: [combat#counteractions]
- name: Opposition to an aimed attack
  question: Aiming makes the difficulty [[formula:aimed_difficulty]], but nearly all actions in a fight are opposed.
  readings:
    - The foe's score and the Narrator card still count.
    - The attack hits automatically.
  taken: 1
  why: Aiming changes only the difficulty.
  affects: [tactics#aiming]
- name: Counting a pile
  question: The bonus is given for each attacker, who may or may not include you.
  readings:
    - Count everyone in the pile, yourself too.
    - Count only the others.
  taken: 1
  why: The target's penalty counts everyone, and the two read as a pair.
  affects: [tactics#pile-ons]
- name: Too few or too many wounds
  question: The sum for wounds can be negative, or more than your whole hand is worth.
  readings:
    - Below 0 is no wounds. If your hand cannot cover them, discard it all and fall unconscious; the rest is ignored.
    - Wounds beyond your hand carry over.
  taken: 1
  why: The book has nothing worse than unconsciousness, and nowhere to record the excess.
  affects: [wounds#discarding-for-wounds]
- name: When hands refill
  question: A hand stays small until there is time to recover, yet hands are refilled after a fight.
  readings:
    - The end of the fight is time enough, unless the Narrator objects.
    - Recovery needs a rest.
  taken: 1
  why: The rule for ending a fight says so, and no rest is described.
  affects: [wounds#recovery]
- name: Narrator cards outside a fight
  question: Durations and Reality Warping use the Narrator card, which is drawn only in fights.
  readings:
    - The Narrator flips a card whenever one is needed.
    - Those rules apply only in fights.
  taken: 1
  why: Spells and lasting effects are not limited to fights.
  affects: [tactics#duration, faerie-magic#what-spells-can-do]

# Wishes and spells
- name: Two kinds of Belief check
  question: Belief's trump is Willpower in one place and Doom in another, and the book calls both a check.
  readings:
    - They are separate. A wish is an action with Willpower as trump; the story's end is a draw with Doom as trump.
    - They are one procedure.
  taken: 1
  why: One adds a card from your hand to Belief, and the other compares cards from the deck against it.
  affects: [end-of-story#the-belief-check]
- name: Twice the opposition
  question: A wish is permanent when its value is "two or more times higher" than the opposition.
  readings:
    - It must be at least double the total opposition.
    - It must be higher by double, and so at least triple.
  taken: 1
  why: That is the everyday sense of the phrase.
  affects: [belief#permanent-effects]
- name: Doom in a failed wish
  question: With Edge you can play several cards on a wish, and only the last decides trump.
  readings:
    - Any Doom card played from your hand bars a failed wish. Flipped Doom does not.
    - Only the last card played matters.
  taken: 1
  why: The rule asks only whether you played one from your hand.
  affects: [belief#barred-wishes]
- name: Knowledge gained in play
  question: Knowledge is Intellect plus Edge, yet it also rises in other ways, by amounts that are not always given.
  readings:
    - Keep gained points on top of that sum. Each gain is [[formula:knowledge_step]] unless the Narrator says more.
    - Knowledge is always just the sum.
  taken: 1
  why: Otherwise wishing and teaching could never change it. Belief that is lost never comes back.
  affects: [knowledge#how-knowledge-rises]
- name: A spell's second check
  question: A spell needs a second check when it goes off, for which no difficulty is given.
  readings:
    - It is another Magic action, at a difficulty that the Narrator sets for the effect.
    - It is easy, like the casting.
  taken: 1
  why: The check is for the effect that you want, and effects differ.
  affects: [faerie-magic#casting-a-spell]
- name: Magic above Willpower
  question: Cards at creation may go on any power, but Magic cannot be higher than Willpower.
  readings:
    - The limit always holds, and any excess is lost.
    - Cards at creation may pass it.
  taken: 1
  why: The limit has no exception.
  affects: [faerie-magic#highest-intensity]
