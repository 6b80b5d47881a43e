type: tool
fields: [achievement]
formulas: [starting_achievement, quota_low, quota_high, trade_ratio]
widgets: [character]
