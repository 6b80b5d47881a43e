rest_percent_passed: 40
rest_percent_failed: 20
