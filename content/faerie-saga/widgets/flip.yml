type: draw
title: Flip a card
summary: A deck of its own, apart from the one in [[page:tools/hand|your hand]].
see: fate-deck#card-values
origin: related
aliases: [draw a card, random card]
table: cards
count: copies
value: value
