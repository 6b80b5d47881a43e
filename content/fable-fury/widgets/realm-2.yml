type: draw
title: Realm Deck 2
see: setup#the-realm-decks
table: realm-decks
count: realm_2
