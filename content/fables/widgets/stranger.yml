type: generator
title: A stranger
summary: Someone met on the road or in a doorway.
origin: house
aliases: [NPC generator, random NPC]
asks: [roll me an NPC]
parts:
  name: {table: stranger-names}
  calling: {table: stranger-callings}
  fortune: {table: fortunes}
  want: {table: stranger-wants}
text: "**[[part:name]]**, [[part:calling]], [[part:calling.sign]]. Born under [[part:fortune]]. Wants [[part:want]]."
