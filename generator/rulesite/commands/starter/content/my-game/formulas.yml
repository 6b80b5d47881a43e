# Write each number once. Change one here, and the pages, the roller and its odds all follow.
test_dice: 2d6
usual_target: 8
