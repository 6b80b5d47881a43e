"""Expressions for testing both readers: the shared vectors, and generators of sound and unsound text."""

import json
from pathlib import Path

from hypothesis import strategies as st

VECTORS = json.loads(Path(__file__).with_name("dice-vectors.json").read_text(encoding="utf-8"))

PIECES = [
    *"0126d%!()+-*/,.x= −×≥\n\té🎲",
    "20",
    "999999",
    "kh",
    "dl",
    "cs>=",
    ">=",
    "max(",
    "floor(",
    "if(",
    "bonus",
    "d6",
    *("dF", "d66", "W", "к", "r", "rr<", "min", "max3"),
]

typed_text = st.lists(st.sampled_from(PIECES), max_size=10).map("".join) | st.text(max_size=12)


def some_dice(rng):
    count, sides = rng.randint(1, 5), rng.choice([2, 3, 4, 6, 8, 10, 12, 20])
    keep = rng.choice(["kh", "kl", "dh", "dl"]) + str(rng.randint(0, count))
    counted = f"cs>={rng.randint(1, sides + 1)}"
    change = rng.choice(["", "", "", "r1", "ro<3", "r>=2", "rr1", "rr>1", "min2", "max2", "r2min2max3"])
    if rng.random() < 0.1:
        die = rng.choice(["F", "F", "44"]) + change.replace(">", "<")
        return f"{min(count, 2)}d{die}{rng.choice(['', 'kh', 'dl', 'cs>=1'])}"
    if rng.random() < 0.15:
        return f"{min(count, 2)}d{min(sides, 4)}{change}!{rng.choice(['', 'kh', 'dh', counted])}"
    if rng.random() < 0.1:
        return f"(1d4 - 1)d(1d3 + 1){rng.choice(['', 'kh(1d2)', 'cs>=(1d3)'])}"
    return f"{count}d{sides}{change}{rng.choice(['', '', keep, keep, counted, keep + counted])}"


def some_expression(rng, depth=2):
    """Sound text that uses every part of the language but variables."""
    if not depth or rng.random() < 0.2:
        return some_dice(rng) if rng.random() < 0.7 else str(rng.randint(-4, 9))
    a, b, c = some_expression(rng, depth - 1), some_expression(rng, 0), some_expression(rng, 0)
    rounding = rng.choice(["floor", "ceil", "round"])
    return rng.choice(
        [
            f"{a} + {b}",
            f"{b} - ({a})",
            f"({a}) * {rng.choice(['-2', '3', '1d3'])}",
            f"-({a})",
            f"abs({a})",
            f"min({a}, {b})",
            f"max({a}, {b}, {c})",
            f"{rounding}(({a}) / {rng.choice(['2', '3', '-7', '(1d3 - 1)'])})",
            f"{rounding}(({a}) * 0.1 * 3)",
            f"(({a}) {rng.choice(['>=', '<=', '>', '<', '==', '!='])} {b})",
            f"if({b} > 3, {a}, {c})",
        ]
    )
