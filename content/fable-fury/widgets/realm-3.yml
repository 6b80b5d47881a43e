type: draw
title: Realm Deck 3
see: setup#the-realm-decks
table: realm-decks
count: realm_3
