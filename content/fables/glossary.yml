# The table

- name: Guide
  definition: >-
    The person who runs the game. The Guide brings the world to life, sets its challenges, says what the Players'
    choices lead to, and has the last say on the rules.
  aliases: [GM, DM, game master, gamemaster, dungeon master, referee, narrator, storyteller]
  asks: [what does the guide do, who runs the game, who has the final say on rules, how do I run a game]
  see: introduction#the-guide
  autolink: false

- name: Player
  definition: >-
    Anyone at the table but the Guide. A Player runs one character, keeps the story moving, and accepts the Guide's
    rulings for the session at least.
  aliases: [PC, player character]
  asks: [what does a player do, what if I disagree with the guide]
  see: introduction#the-players
  autolink: false

- name: NPC
  definition: A character whom the Guide runs. Rolling against one is Active Opposition.
  aliases: [non-player character, NPCs]
  asks: [who does the guide play]
  see: checks#active-opposition
  autolink: false

- name: Golden Rule
  definition: If a rule would make the game less fun, ignore it, and change it before the next session.
  aliases: [rule zero, rule 0, rule of cool, rule of fun]
  asks: [can we ignore a rule, can we change the rules, what if a rule is not fun]
  see: introduction#the-golden-rule

# Characters

- name: Character Creation
  definition: >-
    Nine steps: Lucky Token, Fortune, Trait Modifiers, your five numbers, Basic Skills, Abilities, Inventory, Advanced
    Skills, and a name and identity.
  aliases:
    [chargen, char gen, new character, create a character, build a character, roll a character, character generation]
  asks: [how do I make a character, how do I create a new character, what are the steps to build a character]
  see: creation

- name: Lucky Token
  definition: >-
    Odd or even, rolled on any die or chosen when you make your character. Odd means that Gaella blesses you, and even
    means that Laeffa does. A Test of Fate succeeds when the die matches it.
  aliases: [Your Lucky Token, lucky number, odd or even, odds and evens, parity, favored moon, favoured moon]
  asks: [which moon is odd, which moon is even, can I choose my lucky token, which moon blesses me, am I odd or even]
  see: dice#lucky-token

- name: Fortune
  definition: >-
    The god or power that blessed your birth. Roll or choose one of twelve, and it gives your starting Traits. The game
    has no rules for classes or races.
  aliases:
    [Galaeffan Fortune, class, classes, race, ancestry, species, background, archetype, birth sign, birthsign,
     star sign, patron]
  asks:
    [what classes are there, what races can I play, how do I pick a fortune, how do I roll my stats,
     how do I get my starting traits, can I make my own trait spread]
  see: fortunes

- name: Traits
  definition: >-
    Your four inborn qualities: Grit, Tempo, Moxie and Vision. They start as your Fortune gives them, and never go above
    [[formula:trait_cap]].
  aliases: [Trait, stats, attributes, ability scores, characteristics, base stats]
  asks: [what are the four traits, what are the stats, what do my stats mean]
  see: traits

- name: Trait Modifier
  definition: A Trait less [[formula:trait_offset]]. You use it far more often than the Trait itself.
  aliases: [Trait Modifiers, modifier, mod, ability modifier, stat bonus, stat modifier, attribute bonus]
  asks: [how do I calculate my modifier, how do I work out modifiers, can a modifier be negative]
  see: traits#trait-modifiers

- name: Fatigue
  definition: >-
    The harm that you have taken. Damage adds to it, and rest and healing remove it. When it reaches your Maximum
    Fatigue, at first [[formula:max_fatigue]], you are [[Subdued|subdued]].
  aliases: [HP, hit points, hitpoints, health, health points, life, life points, wounds, injury, health bar]
  asks:
    [how much health do I have, how many hit points do I start with, how do I track damage, how do I calculate fatigue]
  see: combat#dealing-and-taking-damage

- name: Maximum Fatigue
  definition: >-
    The Fatigue at which you are [[Subdued|subdued]]. It starts at [[formula:max_fatigue]]. Each achievement adds
    [[formula:fatigue_gain]], except that the fifth adds [[formula:final_fatigue_gain]] and later ones nothing.
  aliases: [Max Fatigue, max HP, maximum hit points, max health, hit dice, HP per level]
  asks:
    [how much health do I gain per level, how much fatigue do I gain when we advance, how much damage can I take,
     how do I raise my max fatigue]
  see: advancement#maximum-fatigue

- name: Stamina
  definition: >-
    How many times a day you can be healed other than by rest, equal to your [[formula:max_stamina]]. Each healing costs
    [[formula:healing_stamina_cost]], and rest refreshes it. Hits drain it while you are subdued, and at
    [[formula:death_stamina]] you die.
  aliases: [healing surges, recoveries, heals per day]
  asks:
    [how many times can I be healed, what is stamina for, how do I get stamina back, how much stamina do I have,
     how many potions can I drink a day]
  see: rest#rebound-sickness

- name: Spirit
  definition: >-
    Points that you spend to bend the rules with your moon's help. They return at the start of each session. Your
    starting total is your [[formula:max_spirit]], and you can give up an Ability for [[formula:spirit_per_ability]]
    more.
  aliases:
    [Spirit Points, Max Spirit, Starting Spirit, Luck and the Adventurer's Spirit, inspiration, hero points,
     fate points, luck points, bennies, mana, MP, metacurrency]
  asks:
    [when do I regain spirit, when does spirit refresh, how much spirit do I have, how do I get more spirit,
     does resting restore spirit]
  see: spirit#spirit-points

- name: Using Spirit
  definition: >-
    Spend Spirit at any time to break a rule in a particular way. Every use costs [[formula:spirit_cost]] point
    ([[ruling:spending-spirit|a ruling]]), needs a Test of Fate, and can turn out badly.
  aliases: [spend Spirit, invoke the moon, moon's blessing]
  asks: [how do I use spirit, when can I spend spirit points, do I roll when I use spirit]
  see: spirit#using-spirit

- name: Skills
  definition: >-
    What you are especially good at. There are twelve Basic Skills, each tied to a Trait, and Advanced Skills for crafts
    and weapons. None can pass your number of achievements.
  aliases: [Skill, skill ranks]
  asks: [how do skills work]
  see: skills

- name: Basic Skills
  definition: >-
    The twelve Skills tied to Traits. Grit has Endure, Force and Presence; Tempo has Grace, Haste and Precision; Moxie
    has Discourse, Perform and Stoicism; Vision has Empathy, Notice and Spellcraft. You start with a point in
    [[formula:starting_basic_skills]] of them.
  aliases: [Basic Skill, starting skills, Grit Skills, Tempo Skills, Moxie Skills, Vision Skills]
  asks: [how many skills do I start with, how many skills do I pick]
  see: skills#basic-skills

- name: Advanced Skills
  definition: >-
    Skills from your past and training, which you write in yourself. You start with [[formula:starting_craft_skills]]
    Craft Skill and [[formula:starting_weapon_skills]] Weapon Skill.
  aliases: [Advanced Skill, specialties, specialities]
  asks: [what is the difference between basic and advanced skills]
  see: skills#advanced-skills

- name: Skill Cap
  definition: No Skill can be higher than your party's number of achievements.
  aliases: [max skill, maximum skill rank, skill limit]
  asks: [how high can a skill go, can I put two points in one skill, what is the highest a skill can be]
  see: skills#skill-cap

# Abilities

- name: Abilities
  definition: >-
    Powers that you design from an Effect, a Limit and a Toll. You start with [[formula:starting_abilities]], and
    [[formula:starting_upgrades]] Upgrade. In combat, using one takes an Action.
  aliases:
    [Ability, Custom Abilities, spells, spell, magic, spellcasting, powers, feats, talents, cantrips, special moves]
  asks:
    [how do I cast a spell, how does magic work, how many abilities do I start with, how do I make an ability,
     how do I build my own spell]
  see: abilities

- name: Elements
  definition: >-
    The three parts of an Ability: its Effect, its Limit and its Toll. Each has a different Rank.
  aliases: [Element, Ability Elements, Parts of a Whole]
  asks: [what are the parts of an ability, what is an ability made of]
  see: abilities#building-an-ability

- name: Effect
  definition: The Element that says what an Ability does. Its Rank sets how powerful that is.
  aliases: [Ability Effect, spell effect]
  asks: [what can an ability do]
  see: abilities#effects

- name: Limit
  definition: The Element that says when you can use an Ability, and the most uses that it holds.
  aliases: [Ability Limit, spell slots, uses per day, ability uses, casting time]
  asks: [how many times can I use an ability, how often can I cast a spell]
  see: abilities#limits

- name: Toll
  definition: >-
    The Element that says how you regain an Ability's uses, and what that costs you. It takes the Rank left over from
    the Effect and the Limit.
  aliases: [Ability Toll, recharge, cooldown, ability cost]
  asks:
    [how do I recharge an ability, how do I get ability uses back, how do I regain my spells, when do abilities refresh]
  see: abilities#tolls

- name: Rank
  definition: >-
    The grade of an Ability's Element: 1, 2 or 3. Each Ability uses all three, one each for its Effect, Limit and Toll.
    Rank 3 is the best ([[ruling:which-rank-is-best|a ruling]]).
  aliases: [Ranks, spell level, ability tier]
  asks: [can two elements have the same rank, how do I assign ranks]
  see: abilities#ranks

- name: Upgrade
  definition: >-
    An extra benefit added to one Ability's Effect ([[ruling:what-an-upgrade-does|a ruling]]). You start with
    [[formula:starting_upgrades]], and buy more with Ability Points.
  aliases: [Ability Upgrade, metamagic, upcast]
  asks: [how do I upgrade an ability, how do I make an ability stronger]
  see: abilities#upgrades

# Rolling

- name: Test of Fate
  definition: Roll a die. You succeed if it matches your Lucky Token, odd or even, and fail if not.
  aliases: [Tests of Fate, ToF, fate test, fate roll, fate check, luck roll, luck check, coin flip, flat check, 50/50]
  asks: [how do I test fate, what die do I roll for a test of fate, how does luck work]
  see: dice#test-of-fate

- name: Boon
  definition: Make the roll twice and keep the better result.
  aliases: [advantage, adv, roll twice take higher, keep highest, best of two]
  asks: [how does advantage work, what does boon do]
  see: dice#boon-and-bane

- name: Bane
  definition: Make the roll twice and keep the worse result.
  aliases: [disadvantage, disadv, misfortune, roll twice take lower, keep lowest, worst of two]
  asks: [how does disadvantage work, what does bane do]
  see: dice#boon-and-bane

- name: Failing Forward
  definition: >-
    A failed Test of Fate still moves the story on. The Guide gives you success with a complication, or a failure that
    takes events further out of your control.
  aliases: [fail forward, complication, success at a cost, partial success, mixed success]
  asks: [what happens when I fail a test of fate, what happens if I fail a roll]
  see: dice#failing-forward

- name: Check
  definition: >-
    When something stands in your way, roll [[formula:check_die]] and add your bonuses for the Skill or Trait that
    applies. On a Basic Skill, add its Trait Modifier too ([[ruling:skill-plus-trait|a ruling]]). The Guide reads the
    total. The book gives a natural 1 or 20 no special result.
  aliases:
    [Checks, Opposition Checks, Skills and Traits, skill check, ability check, trait check, skill test, saving throw,
     save, d20 roll, nat 20, natural 20, nat 1, natural 1, fumble]
  asks:
    [how do I make a skill check, what do I add to my roll, how do I roll a skill, what happens on a natural 20,
     are there saving throws]
  see: checks#making-a-check

- name: Active Opposition
  definition: >-
    A contested roll against an NPC, or against something that one made to hinder you. Both sides roll and add their
    bonuses, and the higher total wins. A tie goes to the higher modifier; if those are equal, roll again.
  aliases:
    [contested roll, contested check, contest, opposed roll, opposed check, opposed test, versus roll, roll off,
     tiebreaker, grapple, grappling]
  asks:
    [who wins a tie, what if we roll the same, how do I roll against an NPC, how do opposed rolls work,
     how are ties broken]
  see: checks#active-opposition

- name: Passive Opposition
  definition: >-
    A Check against a target number, which the Guide sets by how hard the task is. Meeting it succeeds
    ([[ruling:meeting-the-target|a ruling]]). The book's highest roll is [[formula:highest_roll]], and anything harder
    takes items or outside help.
  aliases: [DC, difficulty class, difficulty, target number, target score, TN]
  asks:
    [what number do I need to beat, how do I set a difficulty, how hard is a check, what is the highest possible roll]
  see: checks#passive-opposition

- name: Narrative Control
  definition: >-
    Describe what your character does. If it is within their known skills and carries little risk, it works with no
    roll. The Guide asks for dice when it could fail.
  aliases: [automatic success, auto success, take 10, no roll needed]
  asks: [when do I need to roll, do I have to roll for everything, can I succeed without rolling, can I ask for a roll]
  see: checks#narrative-control

# Time and space

- name: Free Action
  definition: >-
    Ordinary play outside Initiative, with no turns and time only loosely counted. It is not a kind of Action. Talking,
    investigating, traveling and resting happen here.
  aliases: [free play, exploration mode, narrative time, out of combat, travel, travelling, montage]
  asks: [how does time work outside combat, is talking a free action, how does travel work]
  see: initiative#free-action

- name: Initiative
  definition: >-
    The mode of play for fights and urgent tasks. Tokens are drawn at random from the Initiative Stack, and each gives
    its owner one Action. An enemy's Initiative score is the number of tokens that it adds.
  aliases: [turn order, combat order, order of play, initiative order, initiative roll, turns, surprise round]
  asks:
    [who acts first, whose turn is it, who goes next, do I roll for initiative, how do we start a fight,
     how is turn order decided]
  see: initiative

- name: Initiative Stack
  definition: >-
    The container from which turns are drawn blind. It holds [[formula:tokens_per_character]] tokens for each player
    character, enemy tokens equal to the enemies' total Initiative, and [[formula:end_of_round_tokens]] End of Round
    token.
  aliases: [Stack, the Stack, initiative bag, token bag, initiative deck, initiative tokens, tokens, chits]
  asks:
    [how many tokens do I get, how many tokens does a monster add, what goes in the bag, how do I build the stack,
     how many turns do I get in a round]
  see: initiative#the-initiative-stack

- name: Enemy Initiative Limit
  definition: >-
    An optional cap on enemy tokens in the Stack, for when the party is badly outnumbered. The book suggests
    [[formula:enemy_token_cap]].
  aliases: [enemy token cap, max enemy tokens, horde, outnumbered]
  asks: [is there a limit on enemy tokens, what if there are too many enemies]
  see: initiative#enemy-initiative-limit

- name: Round
  definition: >-
    One run of draws from the Initiative Stack, up to the End of Round token. Tokens still undrawn give no Action. Your
    count of attacks starts again each Round.
  aliases: [Rounds, combat round]
  asks: [how long is a round, can I miss my turn, what if my token is never drawn]
  see: initiative#end-of-round

- name: End of Round
  definition: >-
    The token that ends a Round. When it is drawn, take out the tokens of the dead, put all the others back in the
    Stack, and mix it.
  aliases: [End of Round token, new round, reshuffle]
  asks: [when does a round end, what happens at the end of a round, when do tokens go back in the bag]
  see: initiative#end-of-round

- name: Initiative Outside of Combat
  definition: >-
    An urgent task run with the Initiative Stack, with the task as the enemy. A character's token is progress, a task's
    token is a setback, and End of Round brings the end nearer. Good ideas earn extra tokens.
  aliases:
    [skill challenge, complex task, extended task, timed task, task resolution, progress clock, setback,
     non-combat initiative]
  asks:
    [how do I run a timed task, can we use initiative outside a fight, how do we put out a fire,
     how do I get extra tokens]
  see: initiative#initiative-outside-of-combat

- name: Zones
  definition: >-
    Parts of a scene with obvious borders, about [[formula:zone_meters]] meters ([[formula:zone_feet]] feet) square on
    open ground. One Action moves you [[formula:zones_per_move]] Zone, and you can reach anything in your own.
  aliases:
    [Zone, movement, move, speed, movement speed, distance, range, grid, squares, metres, battle map, chase,
     Expanded Options]
  asks:
    [how far can I move, how big is a zone, how does movement work, how many feet is a zone, do we use a grid,
     how do chases work]
  see: zones

# Combat

- name: Action
  definition: >-
    What you do when your token is drawn. Choose one: move [[formula:zones_per_move]] Zone, stand from Prone, attack
    with a weapon, use an Ability, or handle an object.
  aliases: [Actions, combat actions, action economy, standard action, bonus action, my turn, interact, use an item]
  asks: [what can I do on my turn, how many actions do I get, can I move and attack, is drinking a potion an action]
  see: combat#actions

- name: Reaction
  definition: >-
    What you spend on Dodging or on Attacks of Opportunity. The book gives no number, and
    [[ruling:reactions-in-a-round|the ruling here]] is [[formula:reactions_per_round]] each Round.
  aliases: [Reactions, interrupt, immediate action]
  asks: [how many reactions do I get, when do I get my reaction back, what can I do as a reaction]
  see: combat#reactions

- name: Attacking with Accuracy
  definition: >-
    Your first attack each Round always hits. The second needs a Test of Fate, and each one after that a Test with Bane.
    An Ability that damages or inflicts a harmful condition counts as an attack.
  aliases:
    [accuracy, attack, attacking, attack roll, to hit, hit chance, attack bonus, multiattack, extra attack,
     multiple attack penalty, MAP, miss]
  asks:
    [how do I attack, how do I hit an enemy, do attacks always hit, can I attack twice, do I need to roll to hit, what do I roll to attack,
     can a spell miss, what happens on my third attack]
  see: combat#attacking-with-accuracy

- name: Dealing and Taking Damage
  definition: >-
    Roll the dice of the weapon or Ability. The target subtracts their armor's value and adds the rest to their Fatigue,
    always at least [[formula:damage_floor]]. The book has no critical hits.
  aliases: [damage, dmg, damage roll, minimum damage, critical hit, crit, crits]
  asks:
    [how does damage work, how much damage do I do, what happens when I get hit, how do I calculate damage,
     do I add my modifier to damage, are there critical hits]
  see: combat#dealing-and-taking-damage

- name: Dodging
  definition: >-
    Use your reaction to Test Fate, and if you pass, the attack misses you. Your Dodges each day equal your
    [[formula:max_dodges]], and they return when you rest, if the rest is adequate
    ([[ruling:what-a-poor-rest-restores|a ruling]]).
  aliases: [Dodge, Dodges, evade, evasion, block, defend, dodge roll]
  asks:
    [how do I dodge, how do I avoid an attack, how many dodges do I get, when do dodges come back,
     how do I defend myself]
  see: combat#dodging

- name: Attacks of Opportunity
  definition: >-
    When an enemy leaves your Zone in a fight, you may spend your reaction, if you still have it, on a weapon attack
    against them.
  aliases:
    [Attack of Opportunity, opportunity attack, AoO, OA, op attack, reactive strike, free attack, parting shot,
     disengage, provoke]
  asks:
    [can I hit an enemy who runs away, what happens when an enemy leaves my zone, do I get attacked if I move away,
     can I flee from a fight]
  see: combat#attacks-of-opportunity

- name: Dual Wielding
  definition: >-
    Attack with two one-handed weapons by rolling damage for both, then picking the one that hits. Only that weapon's
    damage and effects apply.
  aliases: [dual wield, two-weapon fighting, TWF, two weapons, off-hand, offhand attack, akimbo]
  asks: [can I use two weapons, can I fight with a weapon in each hand, do both weapons hit]
  see: combat#dual-wielding

- name: Conditions
  definition: >-
    States such as Exhausted and Prone. They come from Abilities, from enemy attacks, and from going over your Carrying
    Capacity.
  aliases: [Condition, status effects, status, statuses, debuffs, buffs, ailments]
  asks: [how do I get a condition]
  see: conditions#conditions

- name: Damage Types
  definition: >-
    Kinds of damage, in three categories: Mundane, Cosmic and Natural. Mundane attacks cannot hurt the Ethereal.
    Otherwise the Guide applies them by common sense.
  aliases: [Damage Type, weakness, vulnerability, damage categories]
  asks: [do damage types matter, what are plants weak to]
  see: conditions#damage-types

- name: Mundane
  definition: >-
    One of the three categories of Damage Types. A Mundane attack cannot hurt an Ethereal target, unless something says
    that it can.
  aliases: [Mundane damage, physical damage, nonmagical damage, non-magical]
  asks: [can a normal weapon hurt a ghost]
  see: conditions#damage-types

- name: Cosmic
  definition: >-
    One of the three categories of Damage Types, beside Mundane and Natural. It has no special rule of its own.
  aliases: [Cosmic damage, celestial damage]
  asks: [does cosmic damage do anything special]
  see: conditions#damage-types

- name: Natural
  definition: >-
    One of the three categories of Damage Types, beside Mundane and Cosmic. It has no special rule of its own.
  aliases: [Natural damage, elemental damage]
  asks: [does natural damage do anything special]
  see: conditions#damage-types

- name: Resilience
  definition: >-
    Protection from one type of damage, granted by some Abilities and potions. The book
    [[ruling:what-resilience-does|does not say how much]]; this site's [[conditions/Resilient]] condition offers a rule.
  aliases: [resistance, damage resistance, resist, immunity]
  asks: [how does resistance work, does resilience halve damage]
  see: conditions#resilience

# Recovery and death

- name: Resting and Recovery
  definition: >-
    After a night's sleep, refresh your Stamina and Test Fate. Remove [[formula:rest_percent_passed]]% of your Fatigue
    on a pass, or [[formula:rest_percent_failed]]% on a failure, rounded up. Medical care passes it for you, and
    [[ruling:sleeping-in-armor|armor]] or hunger fails it. With no sleep you are Exhausted.
  aliases:
    [rest, resting, long rest, short rest, sleep, sleeping, camp, camping, natural healing, medical attention,
     medicine, first aid]
  asks:
    [how do I rest, how much do I heal overnight, how do I recover fatigue, how do I get health back,
     can I skip a night's sleep, what if I do not eat]
  see: rest#resting-and-recovery

- name: Adequate Rest
  definition: >-
    Sleep out of your armor, with a filling meal that day. It clears Exhausted, and refreshes your Dodges and Stamina.
  aliases: [full rest, proper rest, good night's sleep]
  asks: [what counts as a proper rest, do I need to eat to rest]
  see: rest#adequate-rest

- name: Objects of Restoration
  definition: >-
    Spells, potions, magic fountains and anything else but rest that removes Fatigue. Each use costs you
    [[formula:healing_stamina_cost]] Stamina, and some have side effects.
  aliases: [healing, heal, healing potion, health potion, healing magic, restoration]
  asks: [how does healing work, how do I heal, how do I heal in combat]
  see: rest#objects-of-restoration

- name: Rebound Sickness
  definition: >-
    You lose [[formula:healing_stamina_cost]] Stamina whenever anything but rest lowers your Fatigue. At 0 Stamina, only
    natural rest can lower it.
  aliases: [healing limit, potion sickness, healing sickness, potion toxicity, zero Stamina]
  asks: [what happens at 0 stamina, why can't I be healed, does healing cost anything, what if I run out of stamina]
  see: rest#rebound-sickness

- name: Death
  definition: >-
    You die if, while subdued, you fail [[formula:death_failures]] Death Tests or your Stamina falls to
    [[formula:death_stamina]]. Your spirit then lingers, Ethereal.
  aliases: [die, dead, killed, character death, permadeath]
  asks: [how do I die, when is a character dead, can my character be killed]
  see: death
  autolink: false

- name: Subdued
  definition: >-
    Down, with your Fatigue at its maximum. You make Death Tests in place of Actions, and hits lower your Stamina,
    killing you at [[formula:death_stamina]]. If you have Stamina left, an ally's healing wakes you.
  aliases: [downed, down, dying, knocked out, KO, 0 HP, zero hit points, bleeding out, defeated]
  asks:
    [what happens at max fatigue, what happens when I run out of health, what happens at 0 hp,
     how do I wake a fallen ally, what if I am hit while down, can I heal a downed friend]
  see: death#subdued

- name: Death Tests
  definition: >-
    While subdued, Test Fate in place of each Action. With [[formula:death_successes]] successes first you are
    [[Stable|stable]], and with [[formula:death_failures]] failures first you die.
  aliases: [Death Test, death saves, death saving throws, death roll, recovery check]
  asks: [how do death saves work, what do I roll when I am dying, how many failures until I die]
  see: death#death-tests

- name: Stable
  definition: >-
    Done with Death Tests, after passing [[formula:death_successes]]. You stay unconscious for [[formula:stable_hours]]
    hour, then wake with [[formula:stable_fatigue_removed]] less Fatigue.
  aliases: [stabilize, stabilise, stabilized, stabilised]
  asks: [how do I stabilize, when do I wake up, how long am I out for]
  see: death#stable

- name: Neither an End nor a Beginning
  definition: >-
    When you die you become an Ethereal spirit. That ends when the spirit takes damage equal to your
    [[Maximum Fatigue|total Fatigue]], you get death rites, allies revive you, or [[formula:ethereal_weeks]] week passes
    and you move on or are corrupted.
  aliases:
    [afterlife, resurrection, resurrect, revive, raise dead, rez, respawn, death rites, funeral, corrupted, corruption]
  asks:
    [what happens after I die, what happens when I die, can I come back from the dead,
     how do we bring a dead character back, how long do I stay a ghost]
  see: death#after-death

# For the Guide

- name: Threat
  definition: >-
    A house measure of how dangerous an enemy is. Add up the enemies' Threat and compare it with the party's
    [[table:strength|strength]]. When the two are equal, someone falls in about half of all fights.
  aliases: [challenge rating, CR, monster level, threat value]
  asks: [how dangerous is this enemy, how many enemies should I use]
  see: running#how-hard-is-a-fight
  origin: house
  autolink: false

# Gear

- name: Carrying Capacity
  definition: >-
    The weight that you can carry: [[formula:carrying_capacity]] Units. Carry more, and you are Exhausted until you
    rest.
  aliases:
    [encumbrance, carry weight, carry limit, weight limit, inventory limit, load, overloaded, overencumbered,
     overburdened]
  asks: [how much can I carry, what happens if I carry too much, how much weight can I hold]
  see: gear#carrying-capacity

- name: Units
  definition: The measure of an item's weight, which counts against your Carrying Capacity.
  aliases: [Unit, weight, bulk, pounds, lbs, kg]
  asks: [how is weight measured]
  see: gear#types-of-items

- name: Starting Equipment
  definition: >-
    You begin with [[formula:starting_weapons]] weapons, [[formula:starting_ammunition]] ammunition for a ranged one,
    [[formula:starting_armor]] set of armor, and a [[table:starting-kit|kit]] of food, waterskin, backpack, lamp, oil
    and clothes.
  aliases: [starting gear, starting items, starter gear, loadout, starting inventory]
  asks: [what do I start with, what gear do I get, how many weapons do I start with]
  see: gear#starting-equipment

- name: Equipment
  definition: Items meant mainly for fighting. Their weight, in Units, counts against your Carrying Capacity.
  aliases: [combat gear]
  asks: [which items are for fighting]
  see: gear#types-of-items

- name: Consumables
  definition: >-
    Items that run out, such as money, ammunition, potions, poisons, scrolls and charged magic items. Note how much is
    left on your sheet.
  aliases: [Consumable, charges, scrolls, currency, money, gold, coins, GP]
  asks: [how do I track money, how much gold do I have, how do I track charges]
  see: gear#types-of-items

- name: Ammunition
  definition: >-
    What ranged weapons use up. You start with [[formula:starting_ammunition]] for a ranged weapon, and note how much is
    left on your sheet.
  aliases: [ammo, arrows, bolts]
  asks: [how many arrows do I start with, do I track ammo]
  see: gear#starting-equipment

- name: Curios
  definition: >-
    Items that are neither Equipment nor Consumables, such as trophies, raw materials and love letters. Only some have
    weight.
  aliases: [Curio, trinkets, misc items, keepsakes, loot, treasure, junk]
  asks: [do trophies and trinkets weigh anything]
  see: gear#types-of-items

- name: Armor
  definition: >-
    Subtract its value from the Fatigue that an attack deals you, down to a minimum of [[formula:damage_floor]]. It does
    not make you harder to hit, and sleeping in it spoils your rest.
  aliases:
    [armour, armor class, armour class, AC, armor value, damage reduction, DR, soak, defense, defence, protection]
  asks: [how does armor work, what does armour do, can armor reduce damage to zero, how do I reduce damage]
  see: armor#what-armor-does

- name: Weapons
  definition: >-
    A weapon gives you damage dice, Features that anyone can use, and a Skill Feature for those with its Weapon Skill.
    You start with [[formula:starting_weapons]].
  aliases: [Weapon, arms]
  asks: [how do weapons work]
  see: weapons

- name: Features
  definition: The properties that change how a weapon works. Anyone who wields it gets them, with no training.
  aliases: [Feature, weapon properties, weapon traits, weapon tags]
  asks: [can I use a weapon I am not trained in, do I need proficiency to use a weapon]
  see: weapons#features

- name: Weapon Skill
  definition: >-
    Training with one weapon, which unlocks its Skill Feature. You start with [[formula:starting_weapon_skills]]. Gain
    more for a Skill Point each, or by training for at least [[formula:weapon_training_months]] months.
  aliases: [Weapon Skills, proficiency, weapon proficiency, proficient, weapon training]
  asks: [how do I become proficient with a weapon, how do I learn a new weapon, how long does weapon training take]
  see: weapons#weapon-skill

- name: Skill Feature
  definition: A weapon's extra benefit, which you get only if you have its Weapon Skill.
  aliases: [weapon mastery, weapon perk, weapon special]
  asks: [what do I get for being skilled with a weapon]
  see: weapons#weapon-skill

- name: Utility Weapons
  definition: >-
    Weapons that double as tools outside combat, where they can make a task possible or give Boon on a Check. The Player
    suggests the benefit, and the Guide must agree.
  aliases: [Utility Weapon]
  asks: [can I use my weapon as a tool, can a weapon help outside combat]
  see: weapons#utility-weapons

# Crafting

- name: Crafting
  definition: >-
    Making a lasting object. You need a tool, a material and a plan. Then roll [[formula:crafting_die]], add your Craft
    Skill and other modifiers, and read the [[table:crafting-results|result]].
  aliases: [craft, smithing, blacksmithing, forging, tailoring, item creation, Standard Crafting Attempt]
  asks:
    [how does crafting work, how do I make an item, how do I forge a weapon, can I make my own armor,
     what do I roll to craft]
  see: crafting
  autolink: false

- name: Craft Skill
  definition: >-
    An Advanced Skill in a trade of your own invention, such as smithing or painting, which you add to crafting rolls.
    You start with [[formula:starting_craft_skills]].
  aliases: [Craft Skills, profession, trade skill, tool proficiency]
  asks: [what crafts can I choose, which craft do I start with]
  see: crafting#honing-your-craft

- name: Honing Your Craft
  definition: >-
    A Skill Point buys a new Craft. Its second point takes [[formula:craft_second_point_months]] months of downtime, and
    its third [[formula:craft_third_point_years]] years. Skill Points can buy those too
    ([[ruling:raising-a-craft|a ruling]]).
  aliases: [craft training, downtime training]
  asks:
    [how do I improve my craft, how do I learn a new craft, how long does it take to get better at crafting,
     what can I do in downtime]
  see: crafting#honing-your-craft

- name: Utilizing Your Skill
  definition: >-
    Crafting needs three things: your craft's tool, which weighs [[formula:tool_weight]] Units; the object's main
    material; and a plan, such as a blueprint, a pattern or an example.
  aliases:
    [Utilising Your Skill, The Tool, The Material, The Plan, crafting tools, crafting materials, crafting requirements,
     artisan's tools, blueprint, pattern, schematic]
  asks:
    [what do I need to craft something, what materials do I need, how much do crafting tools weigh,
     do I need a blueprint]
  see: crafting#utilizing-your-skill

- name: Item Quality
  definition: >-
    How well a crafted item turns out, from ruined materials up to Masterwork and Legendary. A novice no longer ruins
    materials. Ambitious work takes penalties, which the Guide tells you.
  aliases: [About Item Quality, rarity, item rarity, novice]
  asks: [do I lose my materials if I fail, what does a masterwork curio do]
  see: crafting#item-quality

- name: Magical Crafting
  definition: >-
    A magic item needs a magical tool, which has limited uses, and perhaps rare ingredients. Studying a similar item or
    knowing runes helps. The Guide gives the result a bonus, an effect or an Ability.
  aliases:
    [About Magical Crafting, enchanting, enchant, enchantment, magic items, magic weapon, magical tool, artifact,
     artefact, runes]
  asks: [how do I make a magic item, how do I enchant a weapon, can I craft a magic sword]
  see: crafting#magical-crafting

- name: Alchemy
  definition: >-
    Mix [[formula:portions_per_dose]] portions of ingredients into one dose, then roll [[formula:alchemy_die]] and add
    your Alchemy Skill. One, two or three portions of an ingredient give its Light, Medium or Heavy effect. Anyone can
    learn it.
  aliases:
    [Crafting Consumables, potions, potion making, brewing, brew, concoction, elixir, herbalism, poison making,
     alchemist]
  asks: [how do I make a potion, how do I brew a poison, how many ingredients does a potion need, who can learn alchemy]
  see: alchemy

- name: Concentration
  definition: >-
    How much of one ingredient is in a dose, which decides its effect. One portion is Light, two are Medium and three
    are Heavy.
  aliases: [Light Concentration, Medium Concentration, Heavy Concentration, portions, dose, saturation, potency]
  asks: [what if I use the same ingredient twice, what do light medium and heavy mean]
  see: alchemy#mixing-a-dose

# Advancement

- name: Achievement
  definition: >-
    The party's [[ruling:level-means-achievement|level]], which [[ruling:the-starting-achievement|starts at]]
    [[formula:starting_achievement]]. Each new one gives Ability Points, and up to the fifth also Maximum Fatigue, Trait
    Points and Skill Points. No Skill can be higher than your number of achievements.
  aliases: [Achievements, level, levels, character level, party level, tier, max level, level cap]
  asks: [what level am I, what is the maximum level, is there a level cap]
  see: advancement#character-growth

- name: Achieving New Heights
  definition: >-
    The party advances when it meets the Guide's quotas of Goals, Discoveries and Bonds, usually [[formula:quota_low]]
    to [[formula:quota_high]] of each. Spare experience carries over, or trades for another kind at
    [[formula:trade_ratio]] for 1.
  aliases:
    [XP, EXP, experience, experience points, level up, leveling, levelling, leveling up, levelling up, milestone,
     progression, quota]
  asks:
    [how do I level up, how do we advance, how do I earn experience, when do we gain an achievement,
     can we trade experience, does extra experience carry over]
  see: advancement#achieving-new-heights

- name: Character Growth
  definition: >-
    What an achievement gives you: Ability Points every time, and up to the fifth, more Maximum Fatigue, Trait Points
    and Skill Points. The amounts are in [[table:advancement]].
  aliases: [level-up rewards, level benefits]
  asks: [what do I get when I level up, what do I gain from an achievement]
  see: advancement#character-growth

- name: Goals
  definition: >-
    Experience for progress in the quest: something that the whole group set out to do, or a big step toward a larger
    aim.
  aliases: [Goal, quests, main quest, objectives, quest XP]
  asks: [what counts as a goal]
  see: advancement#goals-discoveries-and-bonds

- name: Discoveries
  definition: Experience for finding something interesting off the main path, through the Players' own curiosity.
  aliases: [Discovery, side quests, exploration XP]
  asks: [what counts as a discovery, do we get experience for exploring]
  see: advancement#goals-discoveries-and-bonds

- name: Bonds
  definition: >-
    Experience for an important character moment, in one character's arc or the group's. Fine roleplay and time spent
    with each other can earn one.
  aliases: [Bond, roleplay XP, relationships, character arc, friendship]
  asks: [what counts as a bond, do we get experience for roleplaying]
  see: advancement#goals-discoveries-and-bonds

- name: Trait Points
  definition: >-
    Points from the second to fifth [[table:advancement|achievements]], which you share among your Traits. No Trait goes
    above [[formula:trait_cap]].
  aliases:
    [Trait Point, ability score improvement, ASI, stat increase, attribute points, stat points, trait cap, max trait]
  asks: [how do I raise a trait, how do I increase my stats, how high can a trait go]
  see: advancement#trait-points

- name: Skill Points
  definition: >-
    Points that raise Basic Skills or Advanced Skills, up to your number of achievements. You start with
    [[formula:starting_basic_skills]] for Basic Skills, and gain more at the second to fifth
    [[table:advancement|achievements]].
  aliases: [Skill Point, skill increase]
  asks: [how do I raise a skill, how do I learn a new skill]
  see: advancement#skill-points

- name: Ability Points
  definition: >-
    Points from every [[table:advancement|achievement]]. Spend them at any time on a new Ability, an Upgrade, or
    [[formula:spirit_per_ability]] more Spirit. Each costs one point ([[ruling:the-price-in-ability-points|a ruling]]).
    There is no limit on your Abilities.
  aliases: [Ability Point, AP, talent points, perk points]
  asks: [how do I learn a new ability, how do I get more spells, how many abilities can I have]
  see: advancement#ability-points

# The world

- name: Galaeffa
  definition: The world in which the game is set, under the twin moons Gaella and Laeffa.
  aliases: [campaign setting]
  asks: [where is the game set]
  see: world#galaeffa-and-yoreth
  autolink: false

- name: Yoreth
  definition: >-
    The land on which the stars shine and the rain falls, in the lore of the Fortunes. The book does not say how it
    relates to Galaeffa.
  aliases: [the land]
  asks: [what is the land called]
  see: world#galaeffa-and-yoreth

- name: Gaella
  definition: >-
    One of the twin moons, sister to Laeffa and the lost Aellaef. She blesses those whose Lucky Token is odd, though the
    Fortunes give her [[ruling:odd-even-and-the-moons|even birthdays]].
  aliases: [odd moon]
  asks: [who blesses an odd token]
  see: world#the-moons

- name: Laeffa
  definition: >-
    One of the twin moons, sister to Gaella and the lost Aellaef. She blesses those whose Lucky Token is even, though
    the Fortunes give her [[ruling:odd-even-and-the-moons|odd birthdays]].
  aliases: [even moon]
  asks: [who blesses an even token]
  see: world#the-moons

- name: Draem
  definition: The fae realm. Oajiry made its core from the stolen moon Aellaef.
  aliases: [Dræm, fae realm, feywild, fairyland]
  asks: [where do the fae live]
  see: world#the-moons

- name: Months
  definition: >-
    The book names five: Zotul, at the height of the hot season; Stoneturn; Godspout, when the rains begin; Driftsmark;
    and Ugiel, the harvest month. It gives no full calendar.
  aliases: [calendar, seasons, Zotul, Stoneturn, Godspout, Driftsmark, Ugiel]
  asks: [what are the months called]
  see: world#months
  autolink: false
