title: Ready fights
summary: Each opens in the fight tracker with its Zones and enemies in place. The party starts in the first Zone.
origin: house
missing: The book prints no adventure. These fights were written for this site.
aliases: [sample encounters, prepared fights, ready encounters]
asks: [is there a fight I can run right now]
action: {label: Run this fight, page: tools/initiative, parameter: fight}
columns:
  name: {type: text, required: true}
  achievement: {type: int, label: For four characters at achievement}
  zones: {type: list, of: text, label: Zones in a line}
  enemies: {type: list, of: ref, table: enemies}
  enemy_zones: {type: list, of: int, label: The Zone of each enemy, show: never}
rows:
  - name: The ferry camp
    achievement: 1
    zones: [Reeds, Campfire, Jetty]
    enemies: [Bandit, Bandit, Bandit Captain, Poacher]
    enemy_zones: [2, 2, 3, 3]
  - name: The troll's causeway
    achievement: 2
    zones: [Near bank, Causeway, Far bank]
    enemies: [Mire Troll, Bogle, Bogle]
    enemy_zones: [2, 3, 3]
  - name: The opened barrow
    achievement: 4
    zones: [Stair, Hall of urns, Throne]
    enemies: [Corrupted Spirit, Barrow King]
    enemy_zones: [2, 3]
