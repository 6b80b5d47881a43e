# This folder is one game, and the folder's name is its address. Rename it, and make these files your own.
# Only this file and its title are required. A line that starts with # is a comment.
title: My Game
summary: A starter about river smugglers, to replace with your own rules.
# A colour needs its quotes.
accent: "#1f6f78"
# The credits page lists where the rules come from.
sources:
  book: {title: The rulebook, author: Its author}
# The menu: files in pages/, and tables.
nav: [index, playing, table:gear]
# What the one-page screen shows.
screen: [Test, widget:test, table:conditions, table:river]
