type: roll
title: Roll training time
see: crafting#honing-your-craft
aliases: [downtime roller]
inputs:
  point:
    type: choice
    label: Craft point
    options:
      Second, in months: craft_second_point_months
      Third, in years: craft_third_point_years
roll: point
