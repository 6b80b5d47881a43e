# Abilities, skills, powers, hinderances, types, auras, distances and difficulty levels are terms too: see tables/.

# The game
- name: Faerie Land
  definition: The setting, a peaceful and rather dull country until the imagination of visiting children reshapes it.
  aliases: [fairyland, fairy land, faerieland, feywild, Never-Never Land, neverland, Wonderland, Narnia]
  asks: [where does the game take place, what is the world like]
  see: setting#faerie-land
  autolink: false
- name: Narrator
  definition: The person who runs the game. The Narrator sets difficulties, plays the foes and holds the Doom Bank.
  aliases: [gm, dm, game master, dungeon master, referee, storyteller]
  asks: [who runs the game]
  see: difficulty#the-number-to-beat
  autolink: false
- name: Advancement
  definition: >-
    The book has no rules for experience or improving a character. It says only that Knowledge rises if Intellect or
    Edge ever does.
  aliases: [xp, experience, experience points, level up, leveling, levelling, progression]
  asks: [how do I level up, how do I improve my character, can I learn new skills]
  see: gaps#left-to-the-narrator
- name: Equipment
  definition: >-
    The book lists no gear, money or prices. It says only that weapons and the like add a modifier to a foe's hit.
  aliases: [gear, items, inventory, money, gold, encumbrance]
  asks: [what gear do I start with, how much can I carry]
  see: gaps#left-to-the-narrator

# Characters
- name: Character Creation
  definition: >-
    Choose a type and draw [[formula:creation_cards]] cards. Put one on each ability, pick skills by their codes, and
    spend the rest on Edge or powers. Then take hinderances if you like, and work out a child's Knowledge.
  aliases: [new character, character generation, creating a character, build a character]
  asks: [how do I make a character, how many cards do I draw to create a character, what do I do with leftover cards]
  see: creation
- name: Origin
  definition: The first step of making a character, in which you choose a name, a gender, a type and a rough concept.
  aliases: [character concept, backstory]
  asks: [who should I play first]
  see: creation#1-origin
  autolink: false
- name: Character Types
  definition: There are two. A Mortal Child has Belief and Knowledge; a [[Faerie]] has Faerie Magic, Wings and Size.
  aliases: [type, race, races, class, classes, species, ancestry, playbook]
  asks: [what can I play, what kinds of character are there]
  see: creation#2-character-types
- name: Ability Scores
  definition: >-
    Strength, Agility, Intellect and Willpower. Each is the value of a card that you put on it at creation, plus your
    type's change, and you add it to the card that you play.
  aliases: [abilities, ability, stats, attributes, characteristics, traits]
  asks: [how do I get my stats, what are the four abilities, what is the highest an ability can be]
  see: abilities#ability-scores
- name: Ability Codes
  definition: >-
    A letter that sets how many skills an ability has. A card of the ability's own suit gives C (two skills), Doom gives
    X (none), and any other suit gives D (one).
  aliases: [code, codes, letter codes, skill codes]
  asks: [how many skills do I get, what do C D and X mean, what if I put a doom card on an ability]
  see: abilities#ability-codes
- name: Ability Starburst
  definition: >-
    The figure on the author's character sheet. Ability cards go at its corners, with Strength at the upper left, and
    cards that buy Edge go in the middle.
  aliases: [starburst]
  asks: [where do my cards go on the character sheet]
  see: creation#4-set-your-abilities
- name: Skills
  definition: >-
    Things that you are good at, picked from each ability's [[table:skills|list]]. Tell the Narrator when one fits your
    action, and the difficulty becomes easier: by [[formula:skill_levels]] level, in this site's ruling.
  aliases: [skill, proficiency, proficiencies, trained, skill bonus]
  asks: [what does a skill do, how do skills help, how much easier does a skill make it]
  see: skills#using-a-skill
- name: Hand Size
  definition: >-
    How many cards you hold when unhurt. It starts at [[formula:starting_hand_size]], and each non-Doom card of
    [[formula:edge_card_minimum]] or more spent at creation adds [[formula:edge_step]] to it and to Edge.
  aliases: [hand limit, cards in hand, starting hand, max hand]
  asks: [how many cards do I hold, how many cards can I have in my hand, how do I get a bigger hand]
  see: abilities#hand-size
- name: Powers
  definition: >-
    What your type lets you do beyond abilities. A child has Belief; a faerie has Faerie Magic, Wings and Size. Spare
    cards at creation raise their intensity ([[ruling:cards-on-powers|a ruling]]).
  aliases: [power, superpowers, special abilities, feats]
  asks: [what powers do I get, where are the other powers described]
  see: powers
- name: Intensity
  definition: A power's score. Add a card to it when you use the power. A copied power works at the copier's intensity.
  aliases: [power intensity, power level, power rating, rank]
  asks: [how strong is my power, how do I raise a power]
  see: powers#power-intensity
- name: Hinderances
  definition: >-
    Optional flaws, of which you may take [[formula:hinderance_limit]] at creation. Draw a card for each: if its aura is
    positive, add its value to a power, or to an ability up to [[formula:ability_ceiling]].
  aliases: [hinderance, hindrance, hindrances, flaw, flaws, drawbacks, disadvantages, weaknesses]
  asks: [how many flaws can I take, what do I get for taking a hindrance, do I have to take a hinderance]
  see: hinderances#taking-a-hinderance
- name: Physically Disabled
  definition: >-
    A hinderance that makes one ability count as 0 in some situations. Its forms are Missing Limb, Blind, Deaf, Mute and
    Paralyzed.
  aliases: [disability, disabled, disabilities, handicap]
  asks: [can I play a character with a disability]
  see: hinderances#hinderance-list
- name: Innate Hinderance
  definition: >-
    Every change that a child makes to the rules of Faerie Land binds faeries and other natives automatically, for as
    long as it lasts.
  aliases: [innate hindrance, faerie weakness, iron, cold iron]
  asks: [do wishes affect faeries, can a faerie resist a wish, does iron stop magic]
  see: hinderances#innate-hinderance

# Cards and actions
- name: Fate Deck
  definition: >-
    The one deck that everybody draws from, in place of dice. Each card has a value, an aura and one of five suits:
    Strength, Agility, Intellect, Willpower or Doom. A fan's description gives it [[table:cards|96 cards]].
  aliases: [SAGA deck, deck, cards, draw pile, discard pile, suit, dice]
  asks: [how many cards are in the deck, what dice do I need, what are the suits, what cards do we use]
  see: fate-deck
- name: Aura
  definition: >-
    A card's mark of positive (white), negative (black) or neutral. On the Narrator card, positive heals the players'
    side and starts waiting effects; negative heals foes and ends effects.
  aliases: [auras, card aura]
  asks: [what do black and white mean on a card]
  see: fate-deck#card-auras
- name: Actions
  definition: >-
    Play a card, add it to an ability or power, and draw a replacement. You succeed if the total is higher than the
    difficulty plus any opposition.
  aliases: [action, check, skill check, ability check, test, roll, core mechanic, play a card]
  asks: [how do I do something, how do I make a check, how do I roll, when do I draw a new card, how do I succeed]
  see: actions#taking-an-action
- name: Action Score
  definition: Your total for an action. Add the ability or power, each card played, and each card flipped for trump.
  aliases: [action value, action total]
  asks: [what do I add to my card]
  see: actions#taking-an-action
- name: Difficulty
  definition: >-
    How hard the Narrator judges an action: easy, average or challenging. The book gives no numbers, so
    [[table:difficulties|this site's]] are house rules.
  aliases: [dc, difficulty class, target number, tn, difficulty level]
  asks: [what number do I need, how hard is an action, what do I have to beat]
  see: difficulty#levels-of-difficulty
- name: Opposition Score
  definition: >-
    The score of whoever resists you. With the difficulty, the Narrator card and any Doom added, it makes the total
    opposition ([[ruling:adding-up-the-opposition|a ruling]]), which you must beat.
  aliases: [opposition, total opposition, opposed action, opposing score, vs]
  asks: [what does vs mean in an action]
  see: difficulty#the-number-to-beat
- name: Trump
  definition: >-
    When the last card that you play is of the action's suit, flip the deck's top card and add it. Keep flipping and
    adding while the suit still matches. The card that ends the run counts too
    ([[ruling:the-last-trump-flip|a ruling]]).
  aliases: [trump suit, trump bonus, trumps, trumping, exploding cards, critical, crit, matching suit, acing]
  asks: [what if my card matches the suit, when do I flip a card from the deck, when do I stop flipping]
  see: actions#trump
- name: Edge
  definition: >-
    After a card no higher than your Edge, you may play another and add it too. Only the last card can be trump. Edge
    starts at [[formula:starting_edge]], and is bought at creation with non-Doom cards of [[formula:edge_card_minimum]]
    or more.
  aliases: [edge chain, edge cards, chaining, combo, extra cards]
  asks: [can I play more than one card, can I play two cards at once, how do I raise my edge, what are low cards good for]
  see: actions#edge
- name: Doom Suit
  definition: >-
    The fifth suit. A Doom card adds its value as usual, but once you play it the Narrator keeps it in the Doom Bank to
    use against the players.
  aliases: [The Doom Suit, doom, doom card, doom cards]
  asks: [what happens when I play a doom card, is doom ever trump]
  see: doom#playing-a-doom-card
- name: Doom Bank
  definition: >-
    The Doom cards that players have played. After you play, the Narrator may add any of them to your difficulty, or to
    a hit against you. Those unspent when the game ends are lost.
  aliases: [doom pool, doom pile, bank, gm pool]
  asks: [when can the narrator use doom cards, can the gm make my action harder, does doom carry over to the next game]
  see: doom#doom-bank
- name: Player Character vs. Player Character
  definition: Both players take an action as usual, and compare their totals. The higher wins.
  aliases: [pvp, pc vs pc, player vs player, contest, contested roll, opposed roll]
  asks: [can I attack another player, how do two players compete]
  see: actions#player-character-vs-player-character

# Fights
- name: Combat
  definition: >-
    A fight runs in exchanges. Each has a Narrator Draw, any Surprise, the players' actions, their Counteractions
    against the foes' attacks, the results, and Closing Moves.
  aliases: [fight, fighting, battle, initiative, turn order, combat order]
  asks: [who goes first, how does a fight work, what is the order of combat]
  see: combat#order-of-an-exchange
- name: Exchange
  definition: One short round of a fight, with one Narrator card. You get one action in it, and react to attacks.
  aliases: [round, turn, combat round, exchanges]
  asks: [how much can I do in a turn, how many actions do I get, how long is a round]
  see: combat#actions-in-a-fight
- name: Narrator Draw
  definition: >-
    The one card that the Narrator flips for each exchange. Its value counts against every action and adds to foes'
    hits. A positive aura lets hurt players draw a card; a negative one heals wounded foes.
  aliases: [narrator card, narrator's card, narrator's draw, gm card, gm draw]
  asks: [what does the narrator flip each round, does the narrator play cards]
  see: combat#narrator-draw
- name: Surprise
  definition: >-
    The surprised take no action this exchange, but may dodge. Avoid it with average Intellect against the foes' lowest
    Agility; cause it with average Agility against their highest Intellect.
  aliases: [surprised, ambush, sneak attack, surprise round, surprise attack, flat-footed]
  asks: [how do I ambush someone, how do I sneak up on a foe, can I act when surprised, how do I notice an ambush]
  see: combat#surprise
- name: Attacks
  definition: >-
    An attack is an action, usually of average difficulty, opposed by a foe's score and the Narrator card. A hit deals
    your action score, less the foe's defense, in wounds.
  aliases: [attack, attacking, to hit, attack roll, combat action]
  asks: [how do I attack, how do I hit an enemy]
  see: combat#actions-in-a-fight
- name: Aiming
  definition: >-
    Spend an action, and your ranged attack in the next exchange has difficulty [[formula:aimed_difficulty]]. You lose
    the bonus if you change target, dodge, move or speak so that the target hears.
  aliases: [aim, take aim, aimed shot, sniping]
  asks: [how do I make a shot easier, can I dodge while aiming]
  see: tactics#aiming
- name: Longer Actions
  definition: A task that takes several exchanges. You can declare nothing else until you finish it or give it up.
  aliases: [long action, extended action, extended task, multi-round action]
  asks: [what if something takes more than one turn]
  see: tactics#longer-actions
- name: Distances
  definition: >-
    There are three: Striking Distance, Firing Distance and Visual Distance. Moving one step, or stopping a foe from
    doing so, is an easy Agility action against their Agility.
  aliases: [distance, range, ranges, range bands, movement, move, speed, zones, chase]
  asks: [how far can I move, how do I get closer to an enemy, how do I keep my distance]
  see: tactics#distances
- name: Duration
  definition: >-
    Effects of uncertain timing follow the Narrator card. A waiting effect begins on a positive aura, and a running one
    ends on a negative aura.
  aliases: [aura duration, timekeeping, ongoing effects, delayed effects]
  asks: [how long does an effect last, when does an effect wear off, how long do spells last]
  see: tactics#duration
- name: Pile-Ons
  definition: >-
    Those at Striking Distance who gang up on one target each get +[[formula:pile_on_bonus]] per attacker, damage
    included. The target may attack them all with one action, at −[[formula:pile_on_penalty]] for each.
  aliases: [pile-on, pile on, piling on, gang up, ganging up, flanking, dogpile, group attack, outnumbered, teamwork]
  asks: [can we all attack the same enemy, can I attack several enemies at once, how do I help an ally attack]
  see: tactics#pile-ons
- name: Counteractions
  definition: >-
    Your reaction to an attack, which misses if you succeed. Usually you dodge. If you were not surprised and used no
    power or ability for your action, you may defend with one instead, which is usually harder.
  aliases: [counteraction, counter action, reaction, reactions, defensive action, block, parry, saving throw]
  asks: [what can I do when attacked, can I defend with a power, how do enemies attack]
  see: combat#counteractions
- name: Dodging
  definition: An easy Agility action that makes an attack miss. You can dodge when surprised ([[ruling:reacting-while-surprised|a ruling]]), but not when unconscious.
  aliases: [dodge, evade, evasion]
  asks: [how do I avoid an attack, how hard is it to dodge]
  see: combat#counteractions
- name: Results
  definition: >-
    The step of an exchange in which hits become wounds. A foe loses Health, and a player discards cards. Agree any other
    effect with the Narrator.
  aliases: [combat results, attack results]
  asks: [what happens after a hit, can an attack do something other than damage]
  see: combat#results
  autolink: false
- name: Damage
  definition: When you hit, the foe loses Health equal to your action score less its defense, which is usually Strength.
  aliases: [dealing damage, dmg, weapon damage]
  asks: [how much damage do I do, how do I work out damage]
  see: wounds#dealing-damage
- name: Defense
  definition: The score taken off a hit before it becomes wounds. It is usually Strength, and sometimes Willpower.
  aliases: [defence, defense score, armor, armour, armor class, ac, soak, toughness, damage reduction]
  asks: [what reduces damage]
  see: wounds#dealing-damage
- name: Wounds
  definition: >-
    A hit on you deals the foe's score, modifiers, the Narrator card and any Doom added, less your Strength (or
    Willpower). Discard cards worth at least that much, and do not replace them.
  aliases: [wound, taking damage, injury, injured, hurt, discard, discarding]
  asks: [what happens when I get hit, how do I take damage, how many cards do I discard, do I redraw after damage]
  see: wounds#taking-wounds
- name: Health
  definition: >-
    The wounds that a Narrator's character can take; at 0 it is unconscious. Players have no Health score, and discard
    cards from their hands instead.
  aliases: [hp, hit points, hitpoints, life, life points]
  asks: [how many hit points do I have, how much health do enemies have]
  see: wounds#dealing-damage
- name: Unconscious
  definition: >-
    A player with no cards left, or a foe at 0 Health. The unconscious cannot dodge, surprise anyone or avoid surprise.
    The book has no rule for death.
  aliases: [knocked out, ko, down, death, dying, dead, empty hand, zero health]
  asks: [what happens when I run out of cards, can I die, what happens at 0 health, can I kill an enemy]
  see: wounds#falling-unconscious
- name: Recovery
  definition: >-
    Refill your hand after a fight, unless the Narrator says no. During one, a hurt character may draw a card on each
    positive Narrator card, up to the number held at its start.
  aliases: [healing, heal, rest, resting, long rest, short rest, refill, recover]
  asks: [how do I heal, how do I get my cards back, when do I refill my hand]
  see: wounds#recovery
- name: Closing Moves
  definition: >-
    A fight ends when just one side is standing. Until then anyone may try to flee or surrender, or another exchange
    begins. Hands are refilled afterwards.
  aliases: [end of combat, flee, fleeing, run away, retreat, escape, surrender]
  asks: [when does a fight end, can I run away, what happens after a fight]
  see: combat#closing-moves

# Wishes and spells
- name: Knowledge
  definition: >-
    A child's Intellect plus Edge, plus points gained in play. It opposes the child's wishes. Whenever Knowledge and
    Belief pass [[formula:belief_limit]] together, Belief falls for good to fit.
  aliases: [knowledge score, knowledge points, growing up, disbelief, belief limit, belief cap]
  asks:
    - how do I work out knowledge
    - why does my belief go down
    - what is the maximum belief
    - how does knowledge go up
    - do faeries have knowledge
  see: knowledge
- name: Increasing Knowledge
  definition: >-
    Anyone may try to raise a child's Knowledge, with a challenging Intellect action against the higher of that child's
    Knowledge and Belief.
  aliases: [teaching, teach, raising knowledge, educate]
  asks: [how do I make a child stop believing, can I raise another character's knowledge]
  see: knowledge#teaching-a-child
- name: Temporary Effects
  definition: >-
    Wishes that last until the child ends them. Each one that is active makes that child's next wish
    [[formula:levels_per_effect]] level harder.
  aliases: [temporary wish, active effects, active wishes, belief effects, concentration]
  asks: [how long does a wish last, how do I cancel a wish, how many wishes can I have at once]
  see: belief#temporary-effects
- name: Permanent Effects
  definition: >-
    A wish whose total is at least [[formula:permanent_multiple]] times the opposition
    ([[ruling:twice-the-opposition|a ruling]]) stays in Faerie Land forever, and the child gains
    [[formula:knowledge_step]] or more Knowledge.
  aliases: [permanent wish, wishing too hard, permanent belief]
  asks: [when does a wish become permanent, what if I double the difficulty]
  see: belief#permanent-effects
- name: Barred Wishes
  definition: >-
    If a wish fails after you played a Doom card from your hand, you can never try it again, and you gain
    [[formula:knowledge_step]] Knowledge.
  aliases: [failed wish, forbidden wish, lost wish, fumble, botch]
  asks: [what happens if my wish fails, can I try a wish again]
  see: belief#barred-wishes
- name: End of Story
  definition: >-
    The belief check that may close a story. Each child draws a card, and keeps adding another while the card is Doom. A
    total above the child's Belief sends them back to the mortal world.
  aliases: [belief check, end of session, end of adventure, going home, waking up, real world, mortal world]
  asks: [when does a child go home, how do I stay in faerie land, can a child come back, why would a child disappear]
  see: end-of-story#the-belief-check
- name: Contingent Action
  definition: >-
    The book's name for a spell going off at the end of the exchange, when the caster makes a second check for its
    effect. It is not defined further.
  aliases: [second check, delayed spell]
  asks: [why do I check twice for a spell]
  see: faerie-magic#casting-a-spell
