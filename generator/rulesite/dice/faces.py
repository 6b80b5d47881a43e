"""The faces of one die."""

import operator
from collections.abc import Sequence
from itertools import product

from rulesite.dice.tree import Node

DIGIT_DICE = ("44", "66", "88", "666")
"""After a `d`, these mean one die for each digit."""

_TESTS = {"==": operator.eq, "<": operator.lt, ">": operator.gt, "<=": operator.le, ">=": operator.ge}


def faces_of(dice: Node, sides: int) -> Sequence[int]:
    """Lowest first, and all equally likely."""
    if dice.get("faces") == "fate":
        return range(-1, 2)
    if dice.get("faces") == "digits":
        return [int("".join(map(str, each))) for each in product(*(range(1, int(top) + 1) for top in str(sides)))]
    return range(1, sides + 1)


def holds(when: str, face: int, mark: int) -> bool:
    """Whether a face meets a reroll's condition."""
    return bool(_TESTS[when](face, mark))
