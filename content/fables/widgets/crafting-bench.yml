type: tool
title: Make an item
module: fables/crafting
see: crafting
aliases: [crafting attempt, forge an item]
asks: [how do I track the uses of a magical tool]
links:
  needs: crafting#utilizing-your-skill
  first_tool: ruling:a-starting-tool
  magic: crafting#magical-crafting
  roll: crafting#the-crafting-roll
  penalties: crafting#item-quality
  bonuses: ruling:crafting-bonuses
