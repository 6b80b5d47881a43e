type: tracker
title: Run a fight
foes: foes
conditions: conditions
# Each foe starts with the number in its row's 'nerve' column.
counters: {nerve: nerve}
