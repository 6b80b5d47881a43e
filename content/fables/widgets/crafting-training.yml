type: tool
title: Train in downtime
module: fables/training
see: crafting#honing-your-craft
aliases: [downtime training, weapon training]
asks: [how do I train my craft, how do I learn a weapon skill]
