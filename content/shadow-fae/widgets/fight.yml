type: tracker
title: Run a fight
see: combat
aliases: [combat tracker, turn tracker, encounter tracker]
asks: [how do I track a fight]
sheet: character
section: body-and-heart
counters: {hp: {}}
order: sides
