"""A roll's odds as `rulesite odds` prints them."""

from fractions import Fraction

from rulesite.dice.limits import MAX_EXPLOSIONS
from rulesite.dice.odds import chances, mean, percent
from rulesite.dice.text import counting_hint, to_text
from rulesite.dice.tree import Node, explodes

_BAR_WIDTH = 40
_LONGEST_FRACTION = 21


def summary(tree: Node) -> dict[str, object]:
    odds, average, hint = chances(tree), mean(tree), counting_hint(tree)
    return (
        {
            "expression": to_text(tree),
            "min": min(odds),
            "max": max(odds),
            "mean": float(average),
            "exact_mean": str(average),
            "chances": {str(total): str(chance) for total, chance in odds.items()},
        }
        | ({"max_explosions": MAX_EXPLOSIONS} if explodes(tree) else {})
        | ({"note": hint} if hint else {})
    )


def chart(tree: Node) -> str:
    odds = chances(tree)
    columns = [
        ["total", *map(str, odds)],
        ["chance", *map(percent, odds.values())],
        ["at least", *map(percent, _at_least(odds))],
    ]
    fractions = list(map(str, odds.values()))
    if max(map(len, fractions)) <= _LONGEST_FRACTION:
        columns.insert(2, ["exactly", *fractions])
    peak = max(odds.values())
    bars = ["", *("#" * round(chance / peak * _BAR_WIDTH) for chance in odds.values())]
    lines = [f"{to_text(tree)}: {min(odds)} to {max(odds)}, mean {round(float(mean(tree)), 3):.15g}"]
    lines += ["  ".join(row).rstrip() for row in zip(*map(_aligned, columns), bars, strict=True)]
    if explodes(tree):
        lines.append(f"A die explodes at most {MAX_EXPLOSIONS} times.")
    return "\n".join(filter(None, [*lines, counting_hint(tree)]))


def _at_least(odds: dict[int, Fraction]) -> list[Fraction]:
    left = [Fraction(1)]
    for chance in odds.values():
        left.append(left[-1] - chance)
    return left[:-1]


def _aligned(cells: list[str]) -> list[str]:
    width = max(map(len, cells))
    return [cell.rjust(width) for cell in cells]
