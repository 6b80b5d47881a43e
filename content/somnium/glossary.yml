- name: Attributes
  definition: Might, Precision, Vitality, Wits and Resolve. Each is rated Debilitating, Weak, Ordinary, Exceptional or Peerless, and the rating sets the dice that you roll.
  aliases: [attribute, stats, ability scores, attribute scores, characteristics]
  asks: [what are the stats, how many attributes are there, how do I raise an attribute, how do I improve my stats]
  see: attributes#ratings

- name: Ability Check
  definition: A roll of one attribute's dice, of which you keep a single die. A good rating keeps the highest and a poor one the lowest. The text gives no target number, so the Game Master judges the result ([[ruling:what-a-check-must-reach|a ruling]]).
  aliases: [check, skill check, attribute check, test, DC, difficulty, target number]
  asks: [how do I make a check, how do rolls work, what do I roll, what do I need to roll to succeed, what counts as a success]
  see: attributes#ability-checks-and-resistance

- name: Resistance
  definition: A roll to withstand something. It uses an attribute's dice just as an Ability Check does.
  aliases: [saving throw, save, resistance check, resistance roll, resist]
  asks: [how do I resist something, how do saving throws work]
  see: attributes#ability-checks-and-resistance

- name: Guard
  definition: The damage that you can fend off by technique and willpower. A novice has [[formula:starting_guard]], and a long rest restores it. Once it is gone, each hit causes a Wound ([[ruling:wounds-from-one-hit|a ruling]]).
  aliases: [Grit, HP, hit points, hit protection, temporary Guard, temp HP, long rest, defence, defense]
  asks:
    - how much guard do I start with
    - how do I get guard back
    - when does guard come back
    - what happens when guard runs out
    - what happens at 0 guard
    - how do I take damage
    - how do I increase my guard
  see: damage#guard

- name: Wounds
  definition: Harm to body or mind, taken once your Guard is gone. A novice dies on reaching [[formula:starting_wounds]]. Each week of rest heals [[formula:wounds_healed_a_week]].
  aliases: [Wound, Flesh, injury, injuries, wounded, health, healing, recovery, death, dying, dead]
  asks:
    - how long does a wound take to heal
    - how do I heal
    - how do I recover from wounds
    - how many wounds can I take
    - when do I die
    - when does a character die
    - what happens when I run out of wounds
  see: damage#wounds

- name: Exhaustion
  definition: What the Game Master may impose on a wounded character who keeps adventuring or doing other hard work. The text mentions exhaustion rules but does not give them.
  aliases: [exhausted, fatigue, tired]
  asks: [can I adventure while wounded, what is the penalty for being wounded]
  see: damage#adventuring-while-wounded

- name: Damage Reduction
  definition: An amount taken off incoming damage by armor or protective magic. Leather armor takes off [[formula:leather_reduction]]. Some protection gives extra Guard instead.
  aliases: [DR, armor, armour, leather armor, leather armour, AC, armor class, armour class, soak, protection, damage type]
  asks: [how does armor work, what does leather armour do, how do I reduce damage, can anything bypass guard, how do fire and poison damage work]
  see: damage#damage-reduction

- name: Shield Spell
  definition: The text's example of protective magic. For a set time it might give [[formula:shield_spell_guard]] temporary Guard, or else take up to [[formula:shield_spell_reduction]] off incoming damage.
  aliases: [shield, protection magic, ward]
  asks: [how does protective magic work]
  see: damage#damage-reduction

- name: Fate Points
  definition: A pool that measures how far your luck and skill can sway the world and the story. Its size grows with your Adventuring Level. Points return during breaks from adventuring, and the Game Master may award more.
  aliases: [Fate Point, FP, fate, luck, luck points, inspiration, hero points, bennies, action points]
  asks:
    - how many fate points do I have
    - how do I get fate points back
    - when do fate points refresh
    - how do I regain fate points
    - what can I spend fate points on
  see: fate-points

- name: Abilities
  definition: Special skills that come from a mentor's training, your own research or a powerful item. The text lists none. Despite its name, an Ability Check rolls an attribute.
  aliases: [Ability, special abilities, special skills, feats, powers, talents, spells, magic]
  asks: [how do I learn a new ability, where do abilities come from]
  see: proficiencies#abilities

- name: Movement Rate
  definition: A standard move in combat is usually [[formula:combat_feet]] feet. On foot you travel about [[formula:miles_an_hour]] miles an hour, or [[formula:miles_a_day]] miles a day.
  aliases: [movement, speed, move, walking speed, travel, travel pace, overland travel, travelling, mph]
  asks: [how far can I move, how fast do I move in combat, how many feet can I move in a turn, how far can we travel in a day, how many miles a day can we walk]
  see: movement

- name: Proficiencies
  definition: Training in a tool, a language or another skill. There are three levels, Competent, Expert and Mastery, and each costs more time, blood and treasure than the last.
  aliases: [Proficiency, skills, skill, tools, tool proficiency, languages, training]
  asks: [how do I learn a skill, how do I learn a language, how do skills work, what does being proficient do, how many skill levels are there]
  see: proficiencies#gaining-a-proficiency

- name: Adventuring Level
  definition: All that you have lived through, in five steps that are None, Neophyte, Adept, Master and Legend. You rise after several adventures or at a milestone, and gain a larger pool of Fate Points.
  aliases: [adventure level, level, level up, levelling, leveling, XP, EXP, experience, experience points, advancement, milestone, progression]
  asks: [how do I level up, when do I gain a level, what level do I start at, do I get xp for killing monsters, do I get xp for gold]
  see: levels#gaining-a-level

- name: Novice
  definition: A new character, with [[formula:starting_guard]] Guard and room for [[formula:starting_wounds]] Wounds. It is not one of the Adventuring Levels, and this site reads it as both None and Neophyte.
  aliases: [starting character]
  asks: [what does a new character start with]
  see: characters#making-a-character

- name: Appearance
  definition: How others see you, such as your race, height, weight and the color of your hair, eyes and skin. It has no rating, and race never changes an attribute.
  aliases: [looks, race, species, ancestry, height, weight, coloration, colouring, dwarf, elf]
  asks: [does race affect my stats, are there racial bonuses, can I play an elf or a dwarf]
  see: characters#appearance

- name: Alignment
  definition: Your character's beliefs, which may change over time and which you role-play. A group that likes surprises can add items and traps with an alignment effect, which the Game Master should signal.
  aliases: [Diametric Opposition, beliefs, morality, good and evil, aligned items, aligned traps, aura, cursed item, sentient weapon]
  asks: [can my alignment change, how do aligned items work]
  see: alignment

- name: Game Master
  definition: The person who runs the game. They judge rolls, set travel speeds, and award Fate Points, levels and better attributes.
  aliases: [GM, DM, dungeon master, referee, narrator]
  asks: [who runs the game]
  see: levels#gaining-a-level
