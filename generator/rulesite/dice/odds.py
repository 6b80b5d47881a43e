"""Exact odds, worked out by icepool. Each step is priced before it is taken, so a costly roll is refused unstarted."""

import json
import math
import operator
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache, reduce
from typing import TYPE_CHECKING, Any

from rulesite.dice import limits
from rulesite.dice.faces import faces_of, holds
from rulesite.dice.parse import ExpressionError
from rulesite.dice.tree import DICE_PARTS, Node, children, has_dice

if TYPE_CHECKING:
    from icepool import Die

_BUDGET = 5_000_000
"""In multiplications of small weights. It takes a second or two to spend."""
_OUTCOME_COST = 100
_PAIR_COST = 20
_MAX_BITS = 12_000
_MAX_RANKED = 400
"""To keep several dice, icepool recurses once for each value that a die can show."""

Exact = int | Fraction

_OPERATIONS: dict[str, Callable[..., Exact]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: Fraction(a, b) if b else 0,
    ">=": lambda a, b: int(a >= b),
    "<=": lambda a, b: int(a <= b),
    ">": lambda a, b: int(a > b),
    "<": lambda a, b: int(a < b),
    "==": lambda a, b: int(a == b),
    "!=": lambda a, b: int(a != b),
    "min": min,
    "max": max,
    "neg": operator.neg,
    "abs": abs,
    "floor": math.floor,
    "ceil": math.ceil,
    "round": lambda a: math.floor(a + Fraction(1, 2)),
}


class TooCostly(ExpressionError):
    """The roll is sound, but its exact odds would take too long."""

    def __init__(self) -> None:
        super().__init__("the exact odds of this roll are past the limit of work; use fewer dice or fewer sides")


def chances(tree: Node) -> dict[int, Fraction]:
    """Each possible total, lowest first, with its chance."""
    return dict(_chances(json.dumps(tree)))


def mean(tree: Node) -> Fraction:
    """The average total. Sums and products of plain dice need no odds, so they are never too costly."""
    plain = _plain_mean(tree)
    return sum((total * chance for total, chance in chances(tree).items()), Fraction()) if plain is None else plain


def percent(chance: Fraction) -> str:
    """A chance for readers. Only the impossible is 0%, and only the certain is 100%."""
    if 0 < chance < Fraction(1, 10_000):
        return "<0.01%"
    if Fraction(999, 1_000) < chance < 1:
        return ">99.9%"
    scale = 100 if chance < Fraction(1, 100) else 10
    return f"{math.floor(chance * 100 * scale + Fraction(1, 2)) / scale:g}%"


def _plain_mean(tree: Node) -> Fraction | None:
    op = tree["op"]
    if op == "num":
        return Fraction(tree["value"]) if isinstance(tree["value"], int) else None
    if op == "dice":
        count, sides = tree["count"].get("value"), tree["sides"].get("value")
        plain = tree.keys() == {"op", "count", "sides"} and isinstance(count, int) and isinstance(sides, int)
        return Fraction(count * (sides + 1), 2) if plain and count >= 0 and sides > 0 else None
    if op not in ("+", "-", "*", "neg"):
        return None
    means = [_plain_mean(arg) for arg in tree["args"]]
    return None if None in means else Fraction(apply(op, *means))


def apply(op: str, *values: Any) -> Exact:
    value = _OPERATIONS[op](*values)
    if not -limits.MAX_VALUE <= value <= limits.MAX_VALUE:
        raise TooCostly
    return value


@lru_cache(maxsize=1024)
def _chances(tree: str) -> dict[int, Fraction]:
    die = _Calculation().die(json.loads(tree)).map(math.floor, star=False)
    return {total: Fraction(ways, die.denominator()) for total, ways in die.items()}


class _Calculation:
    def __init__(self) -> None:
        import icepool  # It is slow to load, and many commands never need it.

        self.icepool: Any = icepool
        self.spent = 0.0

    def charge(self, steps: float, bits: int = 0) -> None:
        self.spent += steps * (1 + bits / 1_000)
        if self.spent > _BUDGET or bits > _MAX_BITS:
            raise TooCostly

    def combine(self, function: Callable[..., Any], *dice: "Die[Any]") -> "Die[Any]":
        self.charge(_PAIR_COST * math.prod(map(len, dice)), sum(die.denominator().bit_length() for die in dice))
        result: Die[Any] = self.icepool.map(function, *dice, star=False)
        self.charge(0, result.denominator().bit_length())
        return result

    def die(self, tree: Node) -> "Die[Any]":
        op = tree["op"]
        if op == "var":
            raise ExpressionError(f"'{tree['name']}' has no value here; write dice or a number in its place")
        if op == "num":
            value = tree["value"]
            constant: Die[Any] = self.icepool.Die([value if isinstance(value, int) else Fraction(str(value))])
            return constant
        if op == "if":
            condition, then, otherwise = tree["args"]
            truth = self.combine(bool, self.die(condition))
            return self.combine(lambda held: self.die(then if held else otherwise), truth)
        parts = [self.die(child) for child in children(tree)]
        if op == "dice":
            if any(map(has_dice, children(tree))):
                self.charge(_OUTCOME_COST * _PAIR_COST * math.prod(map(len, parts)))
            return self.combine(lambda *values: self.pool(tree, *values), *parts)
        if len(parts) == 1:
            return self.combine(lambda value: apply(op, value), *parts)
        return reduce(lambda left, right: self.combine(lambda a, b: apply(op, a, b), left, right), parts)

    def pool(self, tree: Node, *values: Exact) -> Any:
        """The total of one group of dice, given the values of its parts."""
        parts = dict(zip((part for part in DICE_PARTS if part in tree), values, strict=True))
        count, sides, amount = (max(0, math.floor(parts.get(part, 0))) for part in ("count", "sides", "amount"))
        if count > limits.MAX_DICE or sides > limits.MAX_SIDES:
            raise TooCostly
        if not count or not sides:
            return 0
        one = self.one_die(tree, sides, parts)
        width = one.max_outcome() - one.min_outcome() + 1
        bits = count * one.denominator().bit_length()
        amount = min(count, amount) if "keep" in tree else count
        kept = count - amount if tree.get("keep") in ("dh", "dl") else amount
        if kept == count:
            self.charge((count - 1) * count * width * len(one) / 2, bits)
            return reduce(operator.add, [one] * count)  # `count @ one` would recurse once for each die.
        if not kept:
            return 0
        if kept > 1 and len(one) > _MAX_RANKED:
            raise TooCostly
        self.charge(len(one) * count * (1 + (kept - 1) * (_OUTCOME_COST + kept * width / 8)), bits)
        return one.highest(count, kept) if tree["keep"] in ("kh", "dl") else one.lowest(count, kept)

    def one_die(self, tree: Node, sides: int, parts: dict[str, Exact]) -> Any:
        """What one die adds to its group, with its rerolls, bounds and explosions."""
        depth = limits.MAX_EXPLOSIONS if "explode" in tree and sides > 1 else 0
        self.charge(_OUTCOME_COST * sides * (depth + 1))
        faces = faces_of(tree, sides)
        thrown = self.icepool.Die(faces)
        again = {face for face in faces if "reroll" in tree and holds(tree["when"], face, math.floor(parts["face"]))}
        if 0 < len(again) < len(faces):
            thrown = thrown.reroll(again, depth=1 if tree["reroll"] == "r" else "inf")

        def score(face: int) -> int:
            shown = math.floor(min(max(face, parts.get("min", face)), parts.get("max", math.inf)))
            return int(shown >= parts["atLeast"]) if "atLeast" in parts else shown

        one = thrown.map(score, star=False)
        for _ in range(depth):
            one = self.icepool.Die(
                [one + score(face) if face == faces[-1] else score(face) for face in thrown], times=thrown.quantities()
            )
        return one
