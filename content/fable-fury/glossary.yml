# The game

- name: Win or Lose
  definition: You all win by defeating the Monster that waits after the third Realm. You all lose the moment that every Hero is Knocked Out.
  aliases: [winning, losing, victory, defeat, game over, goal, objective, end of the game, TPK, party wipe]
  asks: [how do we win, how do you win the game, how do we lose, when does the game end, what happens if everyone is knocked out]
  see: round#winning-and-losing

- name: Game Setup
  definition: Shuffle the decks, stock the Gift Shop, build the three Realm Decks, and deal the first in the pattern of a Map Card. Then set out the Skill Cards and [[Monster Runes]].
  aliases: [setup, set up, set-up, setting up, checklist]
  asks: [how do I set up the game, how do we start, how do I set up the board]
  see: setup

- name: Hero Setup
  definition: Pick a Hero and place its Target Token. Take the Health, Attack Dice and Armor that its mat shows, and a Backpack with [[formula:starting_coins]] Coins and [[formula:starting_tokens]] round Token of your choice.
  aliases: [starting resources, starting gear, character creation, player setup]
  asks: [what do I start with, how many coins do I start with, what is my starting health, how do I choose a hero]
  see: setup

- name: How to Play
  definition: Nobody takes turns. Each round the Party Leader picks a Location, everyone deals with it together, and then the lead passes on. Items may be used at almost any time.
  aliases: [round, rounds, turn, turn order, sequence of play, round order, phases]
  asks: [how does a round work, whose turn is it, do we take turns, what do I do on my turn]
  see: round#each-round

- name: Party Leader
  definition: The Hero who picks the next Location and shares out Rewards, marked by the Monster Meeple. After each Location the role passes down the Target Track, skipping anyone Knocked Out.
  aliases: [leader, first player, start player, starting player, active player]
  asks: [who goes first, who is the first player, who chooses where to go, when does the leader change, who is the next leader]
  see: round#choose-a-new-party-leader

- name: Explore
  definition: The Party Leader picks a new Location and turns it face up. A Realm starts at its Map Card's flag. After that, pick any card that shares an edge with one already Explored.
  aliases: [exploring, explored, exploration, movement, adjacent, orthogonal, diagonal]
  asks: [can we move diagonally, where can we go next, how do we move, where do we start in a realm]
  see: round#explore-a-new-location

- name: Realm
  definition: One of the game's three maps, each of [[formula:realm_size]] [[Locations]]. To leave it, clear its Shrine and use its Portal.
  aliases: [Realms, stage, floor, world]
  asks: [how many realms are there, how do we get to the next realm, how do we finish a realm]
  see: round#travel-to-the-next-realm

- name: Realm Decks
  definition: The three piles of Location cards, one for each Realm. Each holds [[formula:realm_size]] cards, among them a Portal, a Shrine, Enemies, Traps and Events. Later Realms have harder Enemies and more Traps.
  aliases: [Realm Deck, location deck]
  asks: [what goes in each realm deck, how many cards are in a realm, how many traps are in a realm, how many enemies are in each realm]
  see: setup#the-realm-decks

- name: Map Card
  definition: Shows the pattern in which to deal a Realm. Its flag marks the Location that you must Explore first.
  aliases: [Map Cards, map, map deck, flag, layout]
  asks: [how do we lay out the locations]
  see: round#explore-a-new-location

- name: Monster Meeple
  definition: The figure, named Drakorath Jr., that stands on the Party Leader's Target Token.
  aliases: [Drakorath Jr., Drakorath, meeple, first player marker, leader marker]
  asks: [what marks who is leading]
  see: round#choose-a-new-party-leader

- name: Modifier Cards
  definition: Optional cards that make the whole game harder, in three Levels. Each Level includes those below it.
  aliases: [Modifier Card, modifiers, Modifier Level, hard mode, difficulty, variants, challenge]
  asks: [how do we make the game harder, do modifiers stack]
  see: modifiers

# Locations

- name: Location
  definition: Any card dealt onto the board as part of a Realm. It is an Event, Trap, Enemy, Shrine or Portal.
  aliases: [Locations, location card, tile, room]
  asks: [what kinds of location are there]
  see: locations

- name: Location Effect
  definition: The text in the box low on a Location's card. Read and obey it when the Location becomes Active. It lasts only while the Location is.
  aliases: [Effect, effects, effect box, card text]
  asks: [how long does a location effect last]
  see: locations#location-effect

- name: Immediate Effect
  definition: A Location Effect that you carry out the moment that its Location becomes Active, such as gaining a Coin or disabling Skills.
  aliases: [immediate]
  asks: [what happens as soon as a location is active]
  see: locations#location-effect

- name: Trigger Effect
  definition: A Location Effect that waits for the moment it names. It opens with a word like "When", "Whenever", "If" or "During".
  aliases: [trigger, triggered effect]
  asks: [when does a whenever effect go off]
  see: locations#location-effect

- name: Highest and Lowest
  definition: If Heroes tie for an Effect's "highest" or "lowest", they each make a Core Roll. The Effect picks the higher roll for "highest", and the lower for "lowest".
  aliases: [tie, ties, tiebreak, tie-breaker, tied]
  asks: [how do we break a tie, what if two heroes have the same health, who is hit when tied for lowest health]
  see: locations#highest-and-lowest

- name: Core Roll
  definition: Roll your Core Die. Where the icon has a number and a plus, such as 4+, you succeed on that number or more. Where it has a question mark, the card says what the roll does.
  aliases: [Core Rolls, check, skill check, test, core roll icon]
  asks: [what does 4+ mean, what does the question mark die mean, how do I make a check]
  see: locations#core-roll

- name: Event
  definition: A Location that may be good, bad or neither. Do what its Effect says, which is optional only if it says "may". It is then Cleared.
  aliases: [Events, Event Location]
  asks: [do we have to do an event, can I skip an event, what does may mean]
  see: events

- name: Trap
  definition: A harmful Location. Each standing Hero makes a Core Roll, and anyone below its Dodge Requirement takes its Damage, less Armor.
  aliases: [Traps, Trap Location, trap damage, hazard, Wrecking Ball]
  asks: [how do traps work, what happens if I fail a trap, does armor work on traps, can I use skills on a trap]
  see: traps

- name: Dodge Requirement
  definition: The number on a Trap that your Core Roll must meet or beat for you to take no Damage.
  aliases: [dodge, dodging, evade, saving throw, save]
  asks: [how do I dodge a trap, how do I avoid a trap]
  see: traps#dodging

- name: Shrine
  definition: The Location that unlocks the Portal. Flip its Monster Rune. Each Hero then gains [[formula:shrine_health]] Health and a new Skill Card, and the card gives Coins or Tokens.
  aliases: [Shrines, Shrine Location, altar, temple]
  asks: [what happens at a shrine, what does the shrine give, does the shrine heal]
  see: shrines

- name: Monster Rune
  definition: A Token that you flip at a Shrine to unlock that Realm's Portal. The last one flipped decides which Monster you fight.
  aliases: [Monster Runes, rune, runes, rune token]
  asks: [how do we unlock the portal, how do we activate a rune, which monster do we fight]
  see: shrines#activate-the-monster-rune

- name: Portal
  definition: The way out of a Realm, locked until its Shrine is Cleared. When you use it, each Hero gains [[formula:portal_health]] Health and all visit the Gift Shop. The third leads to the Monster.
  aliases: [Portals, Portal Location, exit, gate]
  asks: [when can we use the portal, what if we find the portal before the shrine, can we keep exploring after finding the portal, do we have to take the portal]
  see: portals

- name: Gift Shop
  definition: Open only as you pass through a Portal. In Coins, a round Token costs [[formula:token_price]], a [[Loot Card]] [[formula:loot_price]], an [[Attack Die]] [[formula:attack_die_price]] and Armor [[formula:armor_price]]. Loot sells for [[formula:loot_sale_price]].
  aliases: [shop, store, merchant, market, shopping, prices, price, cost, buy, sell, purchase, trade, trading]
  asks:
    - what does armor cost
    - how much is an attack die
    - how much does a potion cost
    - how much does loot cost
    - how much is a healing potion
    - what does a crystal ball cost
    - what does a lucky charm cost
    - what can I buy
    - when can we shop
    - can I sell loot
    - can I trade items with another player
    - can I give an item to another hero
  see: gift-shop

# Fights

- name: Enemy
  definition: A Location that you must fight. The Heroes and the Enemy take turns to attack until it has no [[Enemy Health|Health]] left or all of you are Knocked Out. Winning earns its Reward.
  aliases: [Enemies, Enemy Location, combat, fight, fighting, battle, foe, minion]
  asks: [how does combat work, how do we fight an enemy, can we run away, can we fight an enemy again]
  see: enemies

- name: Enemy Health
  definition: The [[=Health]] on the card, multiplied by the number of Heroes. Count those who are Knocked Out too.
  aliases: [enemy HP, monster health, monster HP, boss health, enemy setup, scaling]
  asks: [how much health does an enemy have, does enemy health scale with players, do knocked out heroes count for enemy health]
  see: enemies#setup

- name: Enemy Dials
  definition: Three dials that track an Enemy's current [[Enemy Health|Health]], Agility and Damage.
  aliases: [Enemy Dial, agility dial, damage dial]
  asks: [how do we keep track of the enemy]
  see: enemies#setup

- name: Setup Phase
  definition: The start of a fight, when you set the Enemy Dials. Nobody may use Items until it is over.
  aliases: [fight setup]
  asks: [can I use an item before the fight starts]
  see: enemies#setup

- name: Haste
  definition: An Enemy with this icon attacks before the Heroes do. Without it, the Heroes attack first.
  aliases: [initiative, first strike, haste icon, surprise]
  asks: [who attacks first, who goes first in a fight, does the enemy attack first]
  see: enemies#haste

- name: Heroes Attack
  definition: All standing Heroes roll all their dice at once, the Core Die included. Each die that meets or beats the Enemy's Agility takes 1 off its [[Enemy Health|Health]].
  aliases: [attack, attacking, attack roll, hero attack, hits]
  asks: [how do I attack, how many dice do I roll, how much damage do I deal, how do we damage an enemy]
  see: enemies#heroes-attack

- name: Agility
  definition: The number that a die must meet or beat to hit an Enemy or Monster.
  aliases: [to hit, hit number, target number, armor class, armour class, evasion, enemy defense, enemy defence]
  asks: [what do I need to roll to hit, what counts as a hit, do I hit if I match agility]
  see: enemies#heroes-attack

- name: Damage
  definition: The Health that a hit from an Enemy or Trap costs you. Subtract your Armor first, down to 0 ([[ruling:the-least-damage|a ruling]]).
  aliases: [DMG, enemy damage]
  asks: [how much damage do I take, is there a minimum damage]
  see: enemies#damage-and-armor

- name: Moves
  definition: What an Enemy does on its turns. It plays its [[formula:enemy_moves]] from left to right, one a turn, and then starts again. A Monster has [[formula:monster_moves]].
  aliases: [Move, enemy moves, enemy turn, enemy attacks, attack pattern]
  asks: [what does the enemy do on its turn, what happens after the third move, which move does the enemy use]
  see: enemies#enemy-moves

- name: Target Die
  definition: The die that picks who suffers a Target Attack, by pointing to a space on the Target Track.
  aliases: [target dice, targeting die]
  asks: [what if the target die lands on an empty space]
  see: enemies#enemy-moves

- name: Target Track
  definition: The spaces on the board that hold the Heroes' [[Target Tokens]]. It sets the order of Party Leaders, and shows whom the Target Die hits.
  aliases: [track]
  asks: [what order do we lead in]
  see: enemies#enemy-moves

- name: Target Token
  definition: Your Hero's marker on the Target Track. It shows your Hero's face, and is turned over while you are Knocked Out.
  aliases: [Target Tokens, hero token, player marker]
  asks: [which marker is mine]
  see: knocked-out#being-knocked-out

- name: Reward
  definition: The prize on the left of an Enemy's card, won by defeating it. The Party Leader shares it out, and Knocked Out Heroes get nothing.
  aliases: [Rewards, prize, spoils, drops]
  asks: [who gets the reward, how do we split the reward, what do we get for killing an enemy]
  see: enemies#reward

- name: Monster
  definition: The final foe, after the third Realm. Fight it like an Enemy, except that it has [[formula:monster_moves]] Moves and [[formula:monster_effects]] [[Location Effect|Location Effects]]. Defeat it to win.
  aliases: [Monsters, Monster Fight, boss, boss fight, boss battle, final boss, final battle]
  asks: [how does the boss fight work, how many moves does the monster have, when do we fight the monster]
  see: monster

- name: Monster Mat
  definition: Shows one Monster. Use the mat whose Rune matches the Monster Rune that you flipped last.
  aliases: [Monster Mats, boss mat]
  asks: [which boss do we face]
  see: monster#which-monster

# Heroes

- name: Hero
  definition: A player's character. Each has its own mat, starting Health, Attack Dice, Armor, type and Core Skill.
  aliases: [Heroes, character, player, class, hero type, race, dwarf]
  asks: [what does my hero type do]
  see: heroes

- name: Hero Mat
  definition: Your Hero's board. It shows a name, a type, starting resources and a Core Skill, and holds your dice, Armor and Skill Cards.
  aliases: [Hero Mats, player board, player mat, character board, Weapon Area]
  asks: [what goes on my player board]
  see: heroes#your-hero-mat

- name: Health
  definition: What keeps a Hero standing, up to a maximum of [[formula:max_health]]. At 0 you are Knocked Out. Track it on your Health Dial. Foes have their own, which is Enemy Health.
  aliases: [HP, hit points, life, lives, max health, maximum health, Health Dial]
  asks: [what is the most health I can have, can I go above 10 health]
  see: heroes#health

- name: Heal
  definition: When an Item says "heal", you may give the Health to any Hero, yourself included. Healing Potions, Shrines and Portals also restore Health.
  aliases: [healing, heals, cure, recover, rest]
  asks: [how do I heal, how do I get health back, can I heal another player]
  see: items#heal

- name: Attack Dice
  definition: The dice that you roll with your Core Die to attack. You may keep as many as fit your Hero Mat, and can buy more at the Gift Shop.
  aliases: [Attack Die, weapon dice, weapons, combat dice]
  asks: [how many attack dice can I have, how do I get more dice]
  see: heroes#armor-and-attack-dice

- name: Core Die
  definition: Your colored die, which you roll for Core Rolls and with your Attack Dice. You can never lose it, and the Attack Die icon never means it.
  aliases: [Core Dice, colored die, coloured die, hero die]
  asks: [can I lose my core die, does the core die count as an attack die]
  see: heroes#core-die

- name: Backpack
  definition: Holds [[formula:token_spaces]] Tokens, and has [[formula:pouches]] Pouches that each take [[formula:coins_per_pouch]] Coins or one [[Loot Card]]. Anything extra must be used or discarded by the time that the Location is Cleared.
  aliases: [Backpacks, inventory, bag, pack, carrying capacity, encumbrance, hand limit, item limit]
  asks: [how much can I carry, how many tokens can I hold, how many loot cards can I hold, what if my backpack is full]
  see: heroes#backpack

- name: Pouch
  definition: One of the [[formula:pouches]] pockets of a Backpack. It holds up to [[formula:coins_per_pouch]] Coins or one [[Loot Card]], never both.
  aliases: [Pouches, pocket, purse]
  asks: [how many coins can I carry, how many coins fit in a pouch]
  see: heroes#backpack

- name: Coins
  definition: Money for the Gift Shop. You start with [[formula:starting_coins]], and carry them in your Pouches.
  aliases: [Coin, gold, money, cash, GP, currency]
  asks: [how do I get coins, what are coins for]
  see: heroes#backpack

- name: Knocked Out
  definition: At 0 Health, turn over your Target Token and Skill Cards. You cannot fight, lead, use Items or take Rewards until Revived, though your Core Skill still works. If all Heroes are down, you lose.
  aliases: [KO, KO'd, knockout, unconscious, downed, dead, death, dying, eliminated, 0 health]
  asks: [what happens at 0 health, what happens when I die, what happens when I run out of health, can I use items while knocked out, am I out of the game]
  see: knocked-out

- name: Revived
  definition: A Knocked Out Hero who gains any Health is back in play. Turn your Target Token and Skill Cards face up. In a fight, rejoin at the next attack roll, but your Skill Cards wait until the Location is Cleared.
  aliases: [Revive, revival, resurrect, res, rez, respawn]
  asks: [how do I revive someone, how do I get back up, how do we bring a hero back, can I be revived during a fight]
  see: knocked-out#being-revived

# Items

- name: Items
  definition: Tokens, Loot Cards, Skill Cards and [[Core Skills]]. You may use one whenever you like, even to interrupt an attack, but never in a Location's or Monster's Setup.
  aliases: [Item, hero actions, interrupt, instant, reaction, timing]
  asks: [when can I use an item, can I use items during combat, can I interrupt an attack, who goes first when we both play an item]
  see: items#when-to-use-items

- name: Tokens
  definition: The Crystal Ball, Healing Potion and Lucky Charm ride in your Backpack, and each works once, whenever you like. Armor is a Token too, but stays on your mat ([[ruling:armor-is-not-spent|a ruling]]).
  aliases: [Token, round token, circular token, consumables]
  asks: [what do the tokens do, where do used tokens go]
  see: items#tokens

- name: Loot Cards
  definition: One-use Items, drawn face down from the Loot Deck. Pay any cost, apply the effect at once and discard the card. Each fills a Pouch.
  aliases: [Loot Card, loot, Loot Deck, treasure, Attack Kitten, Blow Gun]
  asks: [how do I use a loot card, how do I get loot, what if I cannot pay for a loot card]
  see: items#loot-cards

- name: Discard Pile
  definition: The place in the Gift Shop for used Loot Cards. When the Loot Deck runs out, shuffle this pile to make a new one. Whatever you discard as a payment or penalty gives no benefit.
  aliases: [discard, discards, discarding, reshuffle]
  asks: [what if the loot deck runs out, do I get the effect when I discard]
  see: items#discarding

- name: Stat
  definition: On a card, the current value of a number such as Damage or Agility. Lowering an Enemy's or Trap's stat is permanent.
  aliases: [stats, attribute, reduce a stat]
  asks: [what counts as a stat, how long does a stat reduction last]
  see: items#stat

- name: Skills
  definition: Your Hero's special powers. You have a Core Skill from the start, and gain a Skill Card at each Shrine.
  aliases: [Skill, abilities, powers, perks]
  asks: [how do skills work, how do I use a skill]
  see: skills

- name: Core Skill
  definition: The Skill printed at the bottom right of your Hero Mat. It is always on, even while you are Knocked Out, and nothing disables it.
  aliases: [Core Skills, hero ability, hero power, innate ability]
  asks: [can my core skill be disabled, does my core skill work when knocked out]
  see: skills#core-skill

- name: Skill Cards
  definition: The Skills that you gain at Shrines. Draw [[formula:skills_drawn]] in the color of your top empty Skill Slot, and keep [[formula:skills_kept]].
  aliases: [Skill Card, Skill Deck, level up, upgrade]
  asks: [how do I get new skills, how do I level up, how many skill cards do I draw]
  see: skills#skill-cards

- name: Skill Slot
  definition: One of [[formula:skill_slots]] spaces on the left of your Hero Mat. Each has its own color, and holds one [[Skill Card]].
  aliases: [Skill Slots]
  asks: [how many skills can I have]
  see: skills#skill-cards

- name: Skill Classes
  definition: The four colors of Skill Card. Red deals damage, blue defends, green supports, and yellow helps you explore.
  aliases: [Skill Class, skill colours, colors, colours]
  asks: [what do the skill colors mean]
  see: skills#skill-classes

- name: Flip When Used
  definition: A [[Skill Card]] with this icon works once at each Location. Turn it face down after use, and face up again when the Location is Cleared.
  aliases: [flip, flip icon, disabled, disable, exhaust, tap, cooldown, once per location, refresh]
  asks: [when do my skills come back, when do I flip my skills back, how often can I use a skill]
  see: skills#flip-when-used
