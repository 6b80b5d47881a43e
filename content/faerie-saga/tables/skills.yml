title: All skills
aliases: [skill list]
terms: true
columns:
  name: text
  use: {type: markdown, label: Covers}
  ability: {type: ref, table: abilities, required: true}
rows:
  - name: Brawling
    use: Hurting a foe with fists, teeth or another natural attack.
    ability: Strength
    _aliases: [unarmed, punching, fist fighting, unarmed strike, martial arts]
  - name: Climbing
    use: Getting up walls, cliffs and anything else sheer.
    ability: Strength
    _aliases: [climb, athletics]
  - name: Weapons
    use: >-
      Hurting a foe with one kind of weapon, which you must name. Some kinds are clubs, hammers, knives, makeshift
      weapons, spears, swords and whips.
    ability: Strength
    _aliases: [weapon skill, weapon, swords, sword, knives, clubs, hammers, spears, whips, makeshift, improvised weapon, melee weapons]
  - name: Wrestling
    use: Getting a grip and keeping it.
    ability: Strength
    _aliases: [grapple, grappling, grab, wrestle]
  - name: Acrobatics
    use: Moving like a gymnast.
    ability: Agility
    _aliases: [tumbling, gymnastics, balance, jumping]
  - name: Aerial Combat
    use: Fighting while aloft, which suits a faerie.
    ability: Agility
    _aliases: [flying combat, dogfight, air combat]
  - name: Archery
    use: Shooting any weapon that fires arrows.
    ability: Agility
    _aliases: [bow, bows, arrows, crossbow, shooting]
  - name: Construction
    use: Making and building.
    ability: Agility
    _aliases: [building, crafting, carpentry]
  - name: Equestrian
    use: Riding horses and other beasts with four legs, winged or not.
    ability: Agility
    _aliases: [riding, ride, horse riding, mounts, horsemanship]
  - name: Flinging
    use: Throwing whatever is light enough to lift easily.
    ability: Agility
    _aliases: [throwing, throw, thrown weapons]
  - name: Skating
    use: Speeding and spinning on wheels or blades, a skateboard included.
    ability: Agility
    _aliases: [skateboard, skateboarding, roller skates, ice skating]
  - name: Slings
    use: Hurting a foe with anything that you whirl.
    ability: Agility
    _aliases: [sling, slingshot]
  - name: Thievery
    use: Sneaking, picking pockets, getting locks open and similar tricks.
    ability: Agility
    _aliases: [stealth, sneak, sneaking, lockpicking, pick locks, pickpocket, sleight of hand, steal, hide]
  - name: Archeology
    use: Knowing about ancient sites and old records.
    ability: Intellect
    _aliases: [archaeology, ruins]
  - name: Architecture
    use: Designing buildings and similar works, and recognizing their design.
    ability: Intellect
    _aliases: [buildings]
  - name: Astronomy
    use: Knowing about the stars.
    ability: Intellect
    _aliases: [stars, stargazing]
  - name: Computers
    use: Knowing about computers and how to program them.
    ability: Intellect
    _aliases: [programming, hacking, computer]
  - name: Cryptography
    use: Inventing and cracking codes and puzzles.
    ability: Intellect
    _aliases: [ciphers, puzzles, riddles, codebreaking]
  - name: History
    use: Knowing about times gone by.
    ability: Intellect
    _aliases: [the past]
  - name: Lore
    use: Knowing about one culture, which you choose.
    ability: Intellect
    _aliases: [culture, folklore]
  - name: Mechanics
    use: Understanding machines.
    ability: Intellect
    _aliases: [machines, engineering, repair, tinkering]
  - name: Mythology
    use: Knowing the myths of old.
    ability: Intellect
    _aliases: [myths, legends, religion]
  - name: Photographic Memory
    use: >-
      Succeed at an average Intellect action, and the Narrator must tell you again anything that your character could
      have met, so far as the Narrator recalls it.
    ability: Intellect
    _aliases: [eidetic memory, perfect recall, remember, memory]
  - name: Trivia
    use: Odds and ends of specialist learning. Name at least one subject as your field.
    ability: Intellect
    _aliases: [general knowledge, expert]
  - name: Animal Handling
    use: Teaching tricks to animals.
    ability: Willpower
    _aliases: [animal training, taming, pets]
  - name: Art
    use: Making paintings, sculptures and other artworks.
    ability: Willpower
    _aliases: [painting, sculpture, artist]
  - name: Manipulation
    use: Bringing people round to doing as you wish.
    ability: Willpower
    _aliases: [persuasion, persuade, deception, bluff, diplomacy, lying, charm]
  - name: Observation
    use: Spotting what is odd or worth a closer look.
    ability: Willpower
    _aliases: [perception, notice, spot, awareness, investigation, insight]
  - name: Performing
    use: Entertaining in any way, such as acting, dance, mime or song.
    ability: Willpower
    _aliases: [performance, singing, dancing, acting, music]
  - name: Survival
    use: Coping with hard living outdoors.
    ability: Willpower
    _aliases: [foraging, camping, wilderness, nature]
  - name: Taunting
    use: Goading someone into violence with words, usually aimed at you.
    ability: Willpower
    _aliases: [taunt, provoke, insult, goad]
  - name: Tracking
    use: Following a quarry's trail, in the wild or anywhere else.
    ability: Willpower
    _aliases: [track, hunting, follow tracks]
