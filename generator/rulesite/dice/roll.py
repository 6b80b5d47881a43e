"""Rolling a tree, for `rulesite roll`. Tests hold it to the exact odds."""

import math
from collections.abc import Callable, Mapping
from fractions import Fraction

from rulesite.dice import limits
from rulesite.dice.faces import faces_of, holds
from rulesite.dice.odds import Exact, apply
from rulesite.dice.parse import ExpressionError
from rulesite.dice.tree import DICE_PARTS, Node

Random = Callable[[int], int]
"""Gives a whole number from 0 to n - 1."""


def roll(tree: Node, scope: Mapping[str, Node], random: Random) -> int:
    return math.floor(value_of(tree, scope, random))


def value_of(tree: Node, scope: Mapping[str, Node], random: Random) -> Exact:
    op = tree["op"]
    if op == "num":
        return Fraction(tree["value"]).limit_denominator(10**limits.MAX_DECIMALS)
    if op == "var":
        return value_of(scope[tree["name"]], scope, random)
    if op == "if":
        return value_of(tree["args"][1 if value_of(tree["args"][0], scope, random) else 2], scope, random)
    if op != "dice":
        return apply(op, *(value_of(arg, scope, random) for arg in tree["args"]))
    parts = {part: value_of(tree[part], scope, random) for part in DICE_PARTS if part in tree}
    count, sides, amount = (max(0, math.floor(parts.get(part, 0))) for part in ("count", "sides", "amount"))
    if count > limits.MAX_DICE or sides > limits.MAX_SIDES:
        raise ExpressionError(f"this is past the limit of {limits.MAX_DICE:,} dice or {limits.MAX_SIDES:,} sides")
    dice = sorted((_die(tree, sides, parts, random) for _ in range(count if sides else 0)), key=sum)
    cut = max(0, len(dice) - amount)
    kept = {"kh": dice[cut:], "kl": dice[:amount], "dh": dice[:cut], "dl": dice[amount:]}.get(
        tree.get("keep", ""), dice
    )
    return sum(int(face >= parts["atLeast"]) if "atLeast" in parts else face for die in kept for face in die)


def _die(tree: Node, sides: int, parts: dict[str, Exact], random: Random) -> list[int]:
    """What one die shows at each throw, if it explodes."""
    faces, shown = faces_of(tree, sides), list[int]()

    def again(face: int) -> bool:
        return "reroll" in tree and holds(tree["when"], face, math.floor(parts["face"]))

    for _ in range(1 + (limits.MAX_EXPLOSIONS if "explode" in tree and sides > 1 else 0)):
        face = faces[random(len(faces))]
        if again(face):
            second = [each for each in faces if not again(each)] if tree["reroll"] == "rr" else faces
            face = second[random(len(second))] if second else face
        shown.append(math.floor(min(max(face, parts.get("min", face)), parts.get("max", math.inf))))
        if face != faces[-1]:
            break
    return shown
