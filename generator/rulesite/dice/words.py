"""A roll whose inputs are known, in the words that the browser's dice/words.js gives it."""

import math
import re
from fractions import Fraction

from rulesite.dice.text import to_text
from rulesite.dice.tree import Node, walk

_SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷"}
_SUFFIXES = {"floor": "rounded down", "ceil": "rounded up", "round": "rounded", "abs": "ignoring its sign"}


def figure(value: Fraction | float) -> str:
    """To two places at most."""
    return f"{math.floor(abs(float(value)) * 100 + 0.5) / math.copysign(100, value) + 0:.15g}".replace("-", "−")


def roll_words(tree: Node) -> str:
    """`max(1, max(1d6, 1d4) - 2)` reads "(higher of 1d6 and 1d4) − 2, at least 1"."""
    op, args = tree["op"], tree.get("args", [])
    if not args or _is_plain(tree):
        spaced = re.sub(r"(?<=[\w)!])([-+*/])", r" \1 ", to_text(tree)).replace(",", ", ")
        return spaced.translate(str.maketrans(_SIGNS))
    if op in _SUFFIXES:
        return f"{roll_words(args[0])}, {_SUFFIXES[op]}"
    if op in ("min", "max"):
        return _extreme(op, args)
    if op == "if":
        return f"{_phrase(args[1])} if {roll_words(args[0])}, otherwise {_phrase(args[2])}"
    if op == "neg":
        return f"−{_phrase(args[0])}"
    first = roll_words if op in ("+", "-") and args[0]["op"] in _SIGNS else _phrase
    return f"{first(args[0])} {_SIGNS.get(op, op)} {_phrase(args[1])}"


def _is_plain(tree: Node) -> bool:
    return all(node["op"] not in (*_SUFFIXES, "min", "max", "if") for node in walk(tree))


def _phrase(tree: Node) -> str:
    words = roll_words(tree)
    return f"({words})" if " " in words else words


def _extreme(op: str, args: list[Node]) -> str:
    rolled = [arg for arg in args if arg["op"] != "num"]
    *others, last = (roll_words(arg) if _is_plain(arg) or len(rolled) == 1 else _phrase(arg) for arg in rolled)
    which = ("high" if op == "max" else "low") + ("er" if len(rolled) == 2 else "est")
    words = f"{which} of {', '.join(others)} and {last}" if others else last
    bound = (max if op == "max" else min)((arg["value"] for arg in args if arg["op"] == "num"), default=None)
    if bound is None or (op == "max" and max(map(_never_below, rolled)) >= bound):
        return words
    return f"{words}, at {'least' if op == 'max' else 'most'} {figure(bound)}"


def _never_below(tree: Node) -> float:
    op, args = tree["op"], tree.get("args", [])
    if op in ("max", "+"):
        return max(map(_never_below, args)) if op == "max" else sum(map(_never_below, args))
    if op == "-" and args[1]["op"] == "num":
        return _never_below(args[0]) - _never_below(args[1])
    usual = re.fullmatch(r"(\d+)d\d+!?(?:k[hl](\d+))?", to_text(tree))
    return float(usual[2] or usual[1] if usual else tree.get("value", -math.inf))
