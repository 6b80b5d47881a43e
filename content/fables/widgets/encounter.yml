type: generator
title: An encounter
summary: Enemies of one kind, as many as fit the share that you ask for. See [[table:danger|what each share means]].
origin: house
see: running#how-hard-is-a-fight
aliases: [random encounter, encounter generator]
asks: [roll me a random fight]
inputs:
  party: {type: number, label: Characters, default: 4, min: 1, max: 12}
  achievement: {type: number, label: Their achievement, default: 1, min: 1}
  state: {type: choice, label: Their state, table: strength, default: Fresh at achievement 1}
  share: {type: number, label: Threat (% of strength), default: 65, min: 10, max: 300}
parts:
  budget: {roll: floor(party * state.strength * share / 100), label: Threat to spend}
  enemy: {table: enemies, when: "(enemy.achievement <= achievement) * (enemy.threat <= max(budget, 4))"}
  number: max(1, min(floor(budget / enemy.threat), floor(enemy_token_cap / enemy.initiative)))
  threat: {roll: number * enemy.threat, label: Threat in all}
  scene: {table: encounter-scenes}
text: "**[[part:number]] × [[part:enemy]]**, Threat [[part:threat]]. [[part:scene]]"
