"""The headline odds of a roll widget, for its first state. The browser works out all later ones."""

import math
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TypeVar

from rulesite.dice.odds import chances
from rulesite.dice.roll import value_of
from rulesite.dice.tree import Node, children, has_dice, map_children, number

_T = TypeVar("_T")


def resolve(tree: Node, scope: Mapping[str, Node]) -> Node:
    """With its variables written out and all that needs no dice worked out: `1d20 + bonus` becomes `1d20+2`."""
    if tree["op"] == "var":
        return resolve(scope[tree["name"]], scope)
    if tree["op"] == "if" and (condition := resolve(tree["args"][0], scope))["op"] == "num":
        return resolve(tree["args"][1 if condition["value"] else 2], scope)
    node = map_children(tree, lambda child: resolve(child, scope))
    if not has_dice(node):
        value = value_of(node, {}, int)
        return number(int(value) if value.denominator == 1 else float(value))
    if node["op"] not in ("+", "-"):
        return node
    left, right = node["args"]
    if node["op"] == "+" and left == number(0):
        return dict(right)
    if right.get("value", 1) > 0:
        return node
    return {"op": "+-"[node["op"] == "+"], "args": [left, number(-right["value"])]} if right["value"] else dict(left)


@dataclass(frozen=True)
class Trial:
    dice: Node
    edge: int = 0
    """1 takes the better of two attempts, and -1 the worse."""
    rule: str | None = None
    mark: Node = field(default_factory=lambda: number(0))
    tie: str = "draw"
    naturals: Mapping[int, str] = field(default_factory=dict)
    """Verdicts by the face of the first dice."""

    def totals(self) -> dict[int, Fraction]:
        """Of a trial with no rule."""
        return _with_edge(chances(self.dice), self.edge)

    def verdicts(self) -> dict[str, Fraction]:
        """Ties that are rolled again are left out."""
        odds = dict.fromkeys(("failure", "reroll", "draw", "success"), Fraction())
        marks = {self.mark["value"]: Fraction(1)} if self.mark["op"] == "num" else chances(self.mark)
        attempts = self._attempts()
        for mark, share in marks.items():
            one = dict.fromkeys(odds, Fraction())
            for (total, natural), chance in attempts.items():
                one[natural or self._judge(total, mark)] += chance
            for verdict, chance in _with_edge(one, self.edge).items():
                odds[verdict] += share * chance
        standing = 1 - odds.pop("reroll")
        return {verdict: chance / (standing or 1) for verdict, chance in odds.items()}

    def _judge(self, total: int, mark: float) -> str:
        if self.rule == "contest" and total == mark:
            return {"win": "success", "lose": "failure"}.get(self.tie, self.tie)
        if self.rule == "parity":
            return "failure" if (total - mark) % 2 else "success"
        return "success" if (total <= mark if self.rule == "under" else total >= mark) else "failure"

    def _attempts(self) -> dict[tuple[int, str | None], Fraction]:
        first = _first_dice(self.dice) if self.naturals else None
        attempts: dict[tuple[int, str | None], Fraction] = defaultdict(Fraction)
        for face, share in (chances(first) if first else {0: Fraction(1)}).items():
            for total, chance in chances(_replaced(self.dice, first, number(face))).items():
                attempts[total, self.naturals.get(face) if first else None] += share * chance
        return attempts


def series_chance(odds: Mapping[str, Fraction], successes: int, failures: int) -> Fraction:
    """The chance of so many successes before so many failures."""
    win, rolls = odds["success"] / (odds["success"] + odds["failure"] or 1), successes + failures - 1
    return Fraction(sum(math.comb(rolls, lost) * win ** (rolls - lost) * (1 - win) ** lost for lost in range(failures)))


def _with_edge(odds: dict[_T, Fraction], edge: int) -> dict[_T, Fraction]:
    """`odds` run from worst to best."""
    if not edge:
        return odds
    standing, beaten = {}, Fraction()
    for outcome, chance in list(odds.items())[::edge]:
        standing[outcome] = chance * (chance + 2 * beaten)
        beaten += chance
    return standing


def _first_dice(tree: Node) -> Node | None:
    return tree if tree["op"] == "dice" else next(filter(None, map(_first_dice, children(tree))), None)


def _replaced(tree: Node, old: Node | None, new: Node) -> Node:
    return new if tree is old else map_children(tree, lambda child: _replaced(child, old, new))
