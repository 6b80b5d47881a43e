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
MAX_SPELLING = 50

MAX_DEPTH = 20
"""Of rolls that are nested in a table's rows."""
MAX_NESTED = 1_000
"""Rolls on tables for one result."""
MAX_COUNT = 100
"""Of one part of a generator."""
MAX_TRIES = 100_000
"""To roll a row that a part allows."""
