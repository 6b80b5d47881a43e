type: draw
title: Realm Deck 1
see: setup#the-realm-decks
table: realm-decks
count: realm_1
