title: Gains by achievement
summary: What each character receives as the party reaches an achievement.
source: book
aliases: [level table, advancement table, progression table]
asks: [how many skill points do I get, how many trait points do I get, how many ability points do I get]
columns:
  name: {type: text, required: true}
  achievement: {type: range, required: true, show: never}
  trait_points: {type: int, label: Trait Points, required: true}
  skill_points: {type: int, label: Skill Points, required: true}
  ability_points: {type: int, label: Ability Points, required: true}
  fatigue_gain: {type: markdown, label: Max Fatigue gained}
  fatigue_formula: {type: enum, values: [fatigue_gain, final_fatigue_gain], show: never}
rows:
  - name: Achievement 1
    achievement: 1
    trait_points: 0
    skill_points: 0
    ability_points: 0
    fatigue_gain: "None: [[ruling:the-starting-achievement|you start here]]"
    _origin: house
  - name: Achievement 2
    achievement: 2
    trait_points: 3
    skill_points: 3
    ability_points: 3
    fatigue_gain: "[[formula:fatigue_gain]]"
    fatigue_formula: fatigue_gain
  - name: Achievement 3
    achievement: 3
    trait_points: 2
    skill_points: 3
    ability_points: 3
    fatigue_gain: "[[formula:fatigue_gain]]"
    fatigue_formula: fatigue_gain
  - name: Achievement 4
    achievement: 4
    trait_points: 2
    skill_points: 3
    ability_points: 3
    fatigue_gain: "[[formula:fatigue_gain]]"
    fatigue_formula: fatigue_gain
  - name: Achievement 5
    achievement: 5
    trait_points: 1
    skill_points: 3
    ability_points: 3
    fatigue_gain: "[[formula:final_fatigue_gain]]"
    fatigue_formula: final_fatigue_gain
  - name: Achievement 6 and later
    achievement: 6+
    trait_points: 0
    skill_points: 0
    ability_points: 3
    fatigue_gain: None
