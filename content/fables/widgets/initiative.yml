type: tool
title: Run a fight or task
module: fables/initiative
see: initiative
aliases: [initiative tracker, combat tracker, turn tracker, encounter tracker, token bag]
asks: [how do I track a fight, why did I get no action this round]
links:
  stack: initiative#the-initiative-stack
  end: initiative#end-of-round
  limit: initiative#enemy-initiative-limit
  task: initiative#initiative-outside-of-combat
  actions: combat#actions
  opportunity: combat#attacks-of-opportunity
  death_tests: death#death-tests
  sheet: tools/character
  pooled: ruling:sharing-enemy-tokens
  fallen: ruling:tokens-of-the-dead
  enemy_accuracy: ruling:enemy-accuracy
  counted: ruling:opportunity-and-accuracy
  out: ruling:killed-outright
  bonus: ruling:bonus-tokens-in-a-task
  finish: ruling:finishing-a-task
