title: What one exploration round allows
terms: true
columns:
  name: {type: text, label: Choice}
  effect: markdown
rows:
  - name: Move to a new area
    effect: Spend an exploration round getting to the next room or area.
    _id: new-area
    _autolink: false
    _aliases: [next room]
  - name: Fully Explore
    effect: Spend an exploration round searching the whole area that you are in.
    _aliases: [search, searching, investigate]
    _asks: [how long does it take to search a room]
  - name: Bind Wounds
    effect: Spend an exploration round and use up bandages to regain [[formula:bind_hp]] HP.
    _aliases: [bandage, bandages, first aid, short rest, patch up]
    _asks: [how do I heal in a dungeon, how much do bandages heal, how do I heal after a fight]
