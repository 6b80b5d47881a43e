title: Adventuring Levels
terms: true
aliases: [level table, tiers, fate points by level]
columns:
  name: {type: text, label: Level}
  fate_points: {type: int, label: Fate Points, required: true}
  standing: {type: markdown, label: Who you are}
rows:
  - name: None
    fate_points: 0
    standing: You have hardly adventured, if at all. You are struggling to stay alive, or to get to the bottom of a crisis of your own.
    _autolink: false
    _aliases: [non-adventurer, level 0, level zero, commoner]
  - name: Neophyte
    fate_points: 3
    standing: Your career has just begun. You badly want work, and your name travels only by word of mouth.
    _aliases: [beginner, rookie, new adventurer]
  - name: Adept
    fate_points: 6
    standing: The region knows you as a hero or a villain, and respects or fears you. You are gathering wealth, skill, power, friends and foes, and followers who have never adventured.
    _aliases: [regional hero, followers]
    _asks: [when do I get followers]
  - name: Master
    fate_points: 12
    standing: You are an established veteran, famous and like no one else. You mentor Neophytes and Adepts, and important people ask your counsel. Many at this level live and work in a seat of their own, such as a stronghold, guild, tower or grove.
    _aliases: [veteran, stronghold]
    _asks: [when do I get a stronghold]
  - name: Legend
    fate_points: 21
    standing: People whisper tales of your greatness, and even royalty treads carefully near you.
    _aliases: [legendary, max level, level cap]
    _asks: [what is the highest level]
