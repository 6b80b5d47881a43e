type: sheet
sections: [who-you-are]
fields: [excess, hp, fatigue, dead, might, grace, will, level, grown_hp]
tables:
  below-zero: [roll, result, fatigue, fatal]
  rolled-scores: [might, grace, will]
formulas: [rolled_score_bonus]
