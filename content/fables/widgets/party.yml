type: tool
title: Goals and growth
module: fables/party
see: advancement
aliases: [experience tracker, XP tracker, level-up helper]
asks: [where do I track goals discoveries and bonds]
links:
  kinds: advancement#goals-discoveries-and-bonds
  quotas: advancement#achieving-new-heights
  trade: advancement#trading-experience
  growth: advancement#character-growth
  fatigue: advancement#maximum-fatigue
  traits: advancement#trait-points
  skills: advancement#skill-points
  abilities: advancement#ability-points
  sheet: tools/character
  spare: ruling:trading-experience
  tier: ruling:two-kinds-of-achievement
  start: ruling:the-starting-achievement
  raising: ruling:raising-a-trait
  craft: ruling:raising-a-craft
  price: ruling:the-price-in-ability-points
  late: ruling:late-ability-points
  saving: ruling:saving-points
