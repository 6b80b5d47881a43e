- name: Abilities
  definition: Might, Grace and Will. You add one of these scores to each Test. Each starts at [[formula:starting_score]], and you may move a point from one to another up to [[formula:score_shifts]] times.
  aliases: [Ability, Ability Score, ability scores, stats, attributes, modifiers]
  asks: [what are the stats, how do I set my scores, can a score be negative, what do my abilities start at, what is the highest ability score]
  see: characters#abilities

- name: Tests
  definition: To try something risky, roll [[formula:test_die]] and add the Ability that fits best. You succeed if you meet or beat the DC, which is usually [[formula:usual_dc]].
  aliases: [Test, check, ability check, skill check, d20 roll]
  asks: [how do I make a check, what do I roll, how do rolls work, when do I roll, do I succeed if I match the dc]
  see: tests#making-a-test

- name: DC
  definition: The total that a Test must meet or beat. It is [[formula:usual_dc]] for most, [[formula:hard_dc]] now and then, and [[formula:epic_dc]] for an epic feat.
  aliases: [difficulty, difficulty class, target number, TN]
  asks: [what do I need to roll, what number do I need to beat, how hard is a test, what is the default dc]
  see: tests#difficulty

- name: Criticals
  definition: A 20 on the die of a Test, before modifiers, brings the best outcome possible. On an Attack you roll double the DMG dice, and always hit ([[ruling:natural-rolls-on-an-attack|a ruling]]).
  aliases: [Critical, crit, crits, critical hit, critical success, natural 20, nat 20]
  asks: [what happens on a 20, what happens when I roll a natural 20, do crits double damage]
  see: tests#criticals

- name: Fumbles
  definition: A 1 on the die of a Test brings the worst outcome that is likely. On an Attack it misses ([[ruling:natural-rolls-on-an-attack|a ruling]]).
  aliases: [Fumble, critical failure, crit fail, critical miss, botch, natural 1, nat 1]
  asks: [what happens on a 1, what happens when I roll a natural 1]
  see: tests#fumbles

- name: Advantage
  definition: When circumstances make a Test easier, roll it twice and keep the better result. Disadvantage keeps the worse, and the two cancel ([[ruling:both-edges-at-once|a ruling]]).
  aliases: [adv, boon, roll twice]
  asks: [does advantage stack, when do I get advantage]
  see: tests#advantage-and-disadvantage

- name: Disadvantage
  definition: When circumstances make a Test harder, roll it twice and keep the worse result.
  aliases: [disadv, bane]
  asks: [when do I get disadvantage]
  see: tests#advantage-and-disadvantage

- name: Skills
  definition: A Skill lets you skip most Tests that it covers. If the Referee still wants a roll, you have Advantage.
  aliases: [Skill, proficiency, proficiencies, trained, expertise]
  asks: [what does a skill do, do I roll if I have the skill, how do I get skills]
  see: tests#skills

- name: Opposed Test
  definition: Both sides make a Test, and the higher roll wins. The Referee settles a tie ([[ruling:a-tied-contest|a ruling]]).
  aliases: [opposed roll, opposed check, contest, contested roll, versus]
  asks: [who wins a tie, how do I roll against someone]
  see: combat#opposed-tests

- name: Hope
  definition: Your Saves succeed on this number or less. It starts at [[formula:starting_hope]], with a maximum of [[formula:first_max_hope]] at level 1. Each point that you spend adds 1 to a roll of yours, and Passions earn it back.
  aliases: [hope points, max hope, luck, inspiration, fate points, hero points]
  asks:
    - how do I spend hope
    - how do I get hope back
    - how do I regain hope
    - how much hope do I start with
    - what is my maximum hope
    - can I boost a roll
  see: hope#hope

- name: Saves
  definition: To avoid a consequence, roll [[formula:save_die]]. You succeed if it shows your Hope or less. Use your current Hope ([[ruling:which-hope-a-save-uses|a ruling]]).
  aliases: [Save, saving throw, saving throws, roll under, resist]
  asks: [how do I make a save, how do saving throws work, do I roll high or low on a save, what do I roll to save]
  see: hope#saves

- name: Passions
  definition: The [[formula:passion_count]] things that your character wants to do even when they are unwise. Act on one to gain [[formula:passion_hope]] Hope, up to your maximum.
  aliases: [Passion, drives, motivations, flaws, ideals]
  asks: [how many passions do I have, what do I get for following a passion, what do passions do]
  see: hope#passions

- name: Bulk
  definition: The room that things take in your bag, which holds [[formula:capacity]]. A small item takes [[formula:small_bulk]], a one-handed one [[formula:one_handed_bulk]] and a hefty one [[formula:hefty_bulk]]. Every [[formula:coins_per_bulk]] coins take one, and Fatigue takes room too.
  aliases: [encumbrance, encumbered, carrying capacity, inventory, inventory slots, item slots, weight, load, bag, pack, backpack, overloaded]
  asks: [how much can I carry, how many items can I hold, how much do coins weigh, how big is my bag, what if I carry too much]
  see: gear#bulk

- name: Fatigue
  definition: Each Fatigue fills [[formula:fatigue_bulk]] Bulk of your bag and takes [[formula:fatigue_penalty]] off all your rolls. At [[formula:deadly_fatigue]] Fatigue you die. A Rest removes [[formula:rest_fatigue]].
  aliases: [exhaustion, exhausted, tired, fatigued]
  asks: [what does fatigue do, how much fatigue kills me, how do I gain fatigue, what is the penalty for fatigue]
  see: gear#fatigue

- name: Ration
  definition: The food that you eat during a Rest to regain HP.
  aliases: [rations, food, eating, hunger, supplies]
  asks: [do I need food to rest]
  see: journeys#resting

- name: Hit Points
  definition: Your store of HP keeps mortal blows off you, and starts at [[formula:starting_hp]]. At exactly 0 you fall Unconscious. Below 0 you roll to see whether you live.
  aliases: [HP, health, max HP, life, hit protection]
  asks: [how many hit points do I start with, how much hp do I have, how do I take damage]
  see: hit-points#hit-points

- name: Unconscious
  definition: At 0 HP you are out for [[formula:unconscious_minutes]] minutes, and then wake with [[formula:waking_hp]] HP.
  aliases: [knocked out, KO, downed, 0 HP, zero HP, passed out]
  asks: [what happens at 0 hp, what happens when I drop to zero hit points, how long am I unconscious, when do I wake up]
  see: hit-points#at-exactly-0-hp

- name: Death
  definition: If damage takes you below 0 HP, roll on the [[table:below-zero]] table and add the excess. A high total kills, and any other brings Fatigue. You also die at [[formula:deadly_fatigue]] Fatigue.
  aliases: [dying, dead, die, killed, death save, death saving throw, negative HP, last words]
  asks: [when do I die, how do I die, what happens below 0 hp, what happens when my hp goes negative]
  see: hit-points#below-0-hp

- name: Permanent Injury
  definition: Lasting harm that fits whatever hurt you, from the worst result that you can survive on the [[table:below-zero]] table. The core rules give it no set effect.
  aliases: [injury, injuries, scar, maimed, lingering injury]
  asks: [what does a lasting injury do]
  see: hit-points#below-0-hp

- name: Tales
  definition: The game's classes. You start with the first Chapter of one Tale. Any GLoG class will serve, and the core rules print none.
  aliases: [Tale, class, classes, character class, archetype]
  asks: [what classes are there, how do I pick a class]
  see: characters#tales

- name: Chapter
  definition: One step of a [[Tale]], which GLoG games call a template. You start with one and gain another at each level, up to [[formula:max_chapters]] in all.
  aliases: [Chapters, template, templates, class feature, multiclass, multiclassing]
  asks: [how many chapters can I have, can I multiclass]
  see: characters#tales

- name: Time & Journeys
  definition: A day has three phases, Morning, Evening and Night. In each you can Trek, March, [[Explore]] a location or Rest.
  aliases: [journey, journeys, travel, travelling, traveling, phase, phases, watch, morning, evening, night, hexcrawl]
  asks: [how does travel work, how many phases are in a day, what can we do in a day]
  see: journeys#the-three-phases

- name: Exploration
  definition: Inside a dangerous structure, time runs in rounds of [[formula:exploration_minutes]] minutes. In each you go to a new area, Fully Explore this one, or Bind Wounds.
  aliases: [dungeon, dungeon turn, dungeon crawl, exploration round, delving]
  asks: [how long is an exploration round, how does time pass in a dungeon]
  see: exploration#exploration-rounds

- name: Combat
  definition: The Referee picks which side goes first, by sense or by chance. On your turn take [[formula:actions_a_turn]] actions from Attack, [[Move]] and Maneuver, with one Attack at most. You also have one Reaction a round.
  aliases: [fight, fighting, battle, actions, action economy, turn, turn order, initiative, surprise]
  asks: [how does combat work, how many actions do I get, what can I do on my turn, who goes first, who acts first in a fight, do we roll initiative]
  see: combat

- name: Reaction
  definition: You may take one in each round of a fight, if you are able. The core rules list no uses, so the Referee decides.
  aliases: [reactions, opportunity attack, attack of opportunity]
  asks: [how many reactions do I get, can I act out of turn]
  see: combat#reactions

- name: Unbalance
  definition: A Maneuver that gives +[[formula:unbalance_bonus]] to hit.
  aliases: [unbalanced, off balance, trip, feint]
  asks: [how do I get a bonus to hit]
  see: combat#maneuvers

- name: AC
  definition: Armor Class, the total that an Attack must meet or beat to hit. The core rules give no values for it.
  aliases: [armor class, armour class, armor, armour, defence, defense]
  asks: [what is my armor class, how does armour work]
  see: combat#attacking

- name: DMG
  definition: A weapon's damage dice, which come off the target's HP on a hit. A [[Critical]] doubles the number of dice. The core rules list no weapons.
  aliases: [damage, weapon damage, damage dice]
  asks: [how much damage do I deal]
  see: combat#damage

- name: XP
  definition: Experience points, earned for gold brought back from the wild ([[formula:xp_per_gp]] a GP, split), for dangerous foes ([[formula:xp_per_hd]] an HD, split) and for dangerous quests ([[formula:xp_per_quest]] each). Spend it to gain a Level.
  aliases: [Experience, EXP, experience points, quest reward]
  asks: [how do I get xp, how do I earn experience, how much xp is a monster worth, how much xp for a quest, do I get xp for gold]
  see: levels#earning-xp

- name: Level
  definition: Spend [[formula:level_cost]] XP to rise one, up to level [[formula:max_level]]. You gain [[formula:level_hp]] maximum HP, [[formula:max_hope_per_level]] maximum Hope, a Chapter (up to [[formula:max_chapters]]), and at even levels +[[formula:level_score_bonus]] to an Ability (up to +[[formula:max_score]]).
  aliases: [level up, levelling, leveling, levelling up, advancement, max level, level cap]
  asks: [how do I level up, how much xp do I need to level, what do I get when I level up, what is the highest level, when do my abilities increase]
  see: levels#gaining-a-level

- name: HD
  definition: Hit Dice, the usual old-school measure of a foe's strength. Each is worth [[formula:xp_per_hd]] XP. The core rules use the term without defining it.
  aliases: [hit dice, hit die, challenge rating, CR]
  asks: [how strong is a monster]
  see: levels#earning-xp

- name: GP
  definition: Gold pieces. Each one brought back from the wild is worth [[formula:xp_per_gp]] XP, and [[formula:coins_per_bulk]] coins take up one Bulk.
  aliases: [gold, gold pieces, coins, money, treasure, currency]
  asks: [what is treasure worth]
  see: levels#earning-xp

- name: Referee
  definition: The person who runs the game, calls for Tests and Saves, and sets each DC.
  aliases: [GM, DM, game master, dungeon master, judge]
  asks: [who runs the game]
  see: tests#making-a-test

- name: PC
  definition: A player character, meaning anyone whom a player runs instead of the Referee.
  aliases: [player character, adventurer]
  asks: [who counts as a player character]
  see: characters

- name: GLoG
  definition: The Goblin Laws of Gaming, a family of home-made old-school games. Any of its classes works as a [[Tale]]. The core rules use the name without explaining it.
  origin: house
  aliases: [Goblin Laws of Gaming]
  asks: [can I use a class from another game]
  see: characters#tales
