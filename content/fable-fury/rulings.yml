- name: Six-sided dice
  question: The rulebook never says what is on the faces of its dice, or how many spaces the Target Track has.
  readings:
    - Every die is numbered from 1 to [[formula:die_sides]], and the track has a space for each face.
    - The dice have special faces.
  taken: 1
  why: The highest roll that any example asks for is a 6. If your dice differ, roll them yourself and type in the result.
  asks: [what kind of dice does the game use]
  affects: [locations#core-roll, enemies#heroes-attack]

- name: Turns in a game without them
  question: Players are said not to take turns, yet some rules tell you to end or skip yours.
  readings:
    - Where a rule speaks of your turn, it means the round, or your spell as Party Leader.
    - Each player has a turn of their own.
  taken: 1
  why: Nothing else in the rules gives one player a turn.
  affects: [round#each-round]

- name: Armor against Traps
  question: The Armor rule speaks only of attacks, and the Trap rule's wording takes Armor off Health instead of off Damage.
  readings:
    - Armor lessens a Trap's Damage, just as it does an attack's.
    - Armor is no help against a Trap.
  taken: 1
  why: The Trap rule mentions Armor, and only this gives the mention a sense.
  affects: [traps#dodging]

- name: The least Damage
  question: Nothing says what happens when your Armor is as high as the Damage.
  readings:
    - Enough Armor stops all the Damage.
    - You always take at least 1.
  taken: 1
  why: The rules state no minimum.
  affects: [enemies#damage-and-armor]

- name: Armor is not spent
  question: Used Tokens go back to the Gift Shop, and purchases go in the Backpack. Armor is a Token, and is bought there too.
  readings:
    - Armor lasts. It and Attack Dice go on your Hero Mat.
    - Armor rides in the Backpack and is spent when used.
  taken: 1
  why: The mat has spaces for both, and the rule counts the Armor that you have, not what you spend.
  affects: [items#tokens, gift-shop#buying]

- name: Which Skills an Effect disables
  question: The Wrecking Ball is said to disable Skills, and then to stop only blue ones. Elsewhere a Core Skill can never be disabled.
  readings:
    - Follow the card. If it shows no color, it disables every Skill Card. Your Core Skill always works.
    - It disables every Skill, the Core Skill too.
  taken: 1
  why: Our copy has probably lost a color icon, and the Core Skill's protection is stated twice.
  affects: [traps#items-at-a-trap, skills#core-skill]

- name: Who may use Items in a fight
  question: Read word for word, one sentence lets you use Items in a fight if an Effect forbids it.
  readings:
    - To use an Item you must be standing, and no Effect may forbid it.
    - Either condition is enough.
  taken: 1
  why: The rule for Traps says so clearly.
  affects: [enemies#items-in-a-fight]

- name: Skills during Setup
  question: No Item may be used during Setup, yet [[Core Skills]] are always on and some Effects happen then.
  readings:
    - Triggers and lasting benefits apply during Setup, but you cannot choose to use anything.
    - Nothing applies at all.
  taken: 1
  why: It keeps all three rules true.
  affects: [items#when-to-use-items]

- name: Where a used Crystal Ball goes
  question: One rule returns it to the supply, and another returns used Tokens to the Gift Shop.
  readings:
    - The supply and the Gift Shop share one pool of Crystal Balls.
    - It leaves the Gift Shop for good.
  taken: 1
  why: No rule limits the number of round Tokens on sale.
  affects: [locations#states]

- name: Exploring past a locked Portal
  question: Any Explored card opens up its neighbors, but the Portal's rule says so only once it is unlocked.
  readings:
    - A locked Portal does not block the way.
    - You cannot go past a Portal until it is unlocked.
  taken: 1
  why: The general rule has no exception, and a blocked way could cut you off from the Shrine.
  affects: [portals#before-the-shrine-is-cleared]

- name: Skill Cards after a Shrine
  question: Clearing any Location turns Skill Cards face up, but the Shrine's own steps leave that out.
  readings:
    - Clearing a Shrine turns Skill Cards face up too.
    - A Shrine does not.
  taken: 1
  why: The general rule is stated three times.
  affects: [shrines#cleared]

- name: The third Portal
  question: The Portal card says to shop and deal the next Realm, but the third Portal leads to the Monster.
  readings:
    - Heal and shop as usual, and then fight the Monster.
    - Go straight to the fight.
  taken: 1
  why: Healing and shopping come before the step that sends you to the Monster.
  asks: [can we shop before the boss]
  affects: [portals#using-the-portal]

- name: Which Rune matches
  question: You flip the "matching" Monster Rune, with no word on what it matches.
  readings:
    - Flip the Rune that the Shrine card shows.
    - Flip them in the order of the Realms.
  taken: 1
  why: In a fixed order, the last Rune would always call the same Monster.
  affects: [shrines#activate-the-monster-rune]

- name: Who rolls to break a tie
  question: The tie-break has each Hero roll, does not cover a second tie, and calls the chosen Hero successful.
  readings:
    - Only the tied Heroes roll, again if need be. The Effect falls on the winner, for good or ill.
    - Every Hero rolls.
  taken: 1
  why: A Hero who was not tied cannot be the highest or the lowest.
  affects: [locations#highest-and-lowest]

- name: A fallen Party Leader
  question: A Knocked Out Hero cannot lead, but the rules do not say when the role passes on.
  readings:
    - The lead passes at once to the next standing Hero.
    - It passes when the Location is Cleared.
  taken: 1
  why: Someone must share out the Reward.
  affects: [round#choose-a-new-party-leader]

- name: A named target who is down
  question: An Enemy's card may pick out a Hero who is already Knocked Out.
  readings:
    - An attack that names a Knocked Out Hero misses.
    - The Enemy picks someone else.
  taken: 1
  why: Any Target Attack on a Knocked Out Hero is said to miss.
  affects: [enemies#enemy-moves]

- name: Waking at a Shrine or Portal
  question: A Shrine both heals everyone and revives the fallen. A Portal heals, with no word about them.
  readings:
    - A Shrine and a Portal each revive a Hero, who then has only the Health that it gives.
    - A Shrine revives and then heals again, and a Portal does not revive.
  taken: 1
  why: The Shrine's rule gives a total, and any gain of Health revives.
  affects: [knocked-out#being-revived, shrines#heal, portals#using-the-portal]

- name: The Gift Shop's stock
  question: The shop starts with a few Attack Dice and some Armor, yet you may buy all that you can afford.
  readings:
    - The Attack Dice and Armor that the shop starts with are all that it sells in the whole game.
    - It refills from the supply.
  taken: 1
  why: Set-up counts them out, and no rule restocks them.
  asks: [does the shop restock]
  affects: [gift-shop#buying]

- name: Extras from a Reward or the shop
  question: Extras are discarded when a Location is Cleared, but Rewards and purchases arrive at or after that moment.
  readings:
    - You may use such extras first, and discard what is left before the next Location.
    - You lose them at once.
  taken: 1
  why: Extras are meant to be usable before they are lost.
  affects: [heroes#extras]

- name: A Trap's stats
  question: An example lowers a Trap's Agility, which Traps do not have.
  readings:
    - A card that lowers a Trap's Agility lowers its Dodge Requirement, for as long as you are at that Location.
    - Only a Trap's Damage can be lowered.
  taken: 1
  why: Both are the number that a die must reach.
  affects: [items#stat]

- name: Mixing Modifier Cards
  question: The Levels build on one another, yet you are also told to choose whichever cards you wish.
  readings:
    - Choose a Level, and use every card up to it.
    - Use any mix of cards.
  taken: 1
  why: The rule for Levels is the more specific.
  affects: [modifiers#levels]

- name: After the Monster's last Move
  question: An Enemy starts its Moves again, but the Monster's rule stops short of saying so.
  readings:
    - The Monster starts again from the left.
    - The Monster repeats its last Move.
  taken: 1
  why: The fight is otherwise said to be just like an Enemy's.
  affects: [monster#the-fight]
