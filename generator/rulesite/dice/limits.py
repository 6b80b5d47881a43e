"""The limits of an expression. The browser has the same in dice/limits.js."""

MAX_LENGTH = 1_000
MAX_OPERATIONS = 100
MAX_NESTING = 30
MAX_DICE = 1_000
MAX_SIDES = 1_000_000
MAX_NUMBER = 1_000_000_000
MAX_DECIMALS = 4
MAX_VALUE = 10**15
MAX_EXPLOSIONS = 10
