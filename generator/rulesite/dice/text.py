"""Writing an expression: in its normal form, and in words for readers."""

from collections.abc import Callable

from rulesite.dice.faces import DIGIT_DICE
from rulesite.dice.tree import COMPARISONS, Node, number

_SIGNED, _TIGHTEST = 4, 5
_BINDING = dict.fromkeys(COMPARISONS, 1) | {"+": 2, "-": 2, "*": 3, "/": 3}
_SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷"}
_RELATIONS = {
    ">=": "is at least",
    "<=": "is at most",
    ">": "is above",
    "<": "is below",
    "==": "is",
    "!=": "is not",
}
_ROUNDED = {"floor": "rounded down", "ceil": "rounded up", "round": "rounded to the nearest"}


def to_text(tree: Node) -> str:
    """The normal form, which reads back as the same tree: `1d8-3`."""
    op, args = tree["op"], tree.get("args", [])
    if op == "num":
        return str(tree["value"])
    if op == "var":
        return str(tree["name"])
    if op == "dice":
        return _dice(tree, to_text)
    if op == "neg" or op in _BINDING:
        texts = [f"({to_text(arg)})" if _needs_brackets(tree, i) else to_text(arg) for i, arg in enumerate(args)]
        return f"-{texts[0]}" if op == "neg" else str(op.join(texts))
    return f"{op}({','.join(map(to_text, args))})"


def to_words(tree: Node) -> str:
    """The form for a sentence: `10 + Grit Modifier`."""
    op, args = tree["op"], tree.get("args", [])
    if op == "num":
        return to_text(tree).replace("-", "−")
    if op == "var":
        words = tree["name"].replace(".", " ").replace("_", " ").split()
        return " ".join(map(str.capitalize, words)) or to_text(tree)
    if op == "dice":
        return _dice(tree, to_words)
    if op == "neg" or op in _SIGNS:
        words = [f"({to_words(arg)})" if _needs_brackets(tree, i) else _phrase(arg) for i, arg in enumerate(args)]
        return f"−{words[0]}" if op == "neg" else f" {_SIGNS[op]} ".join(words)
    if op in _ROUNDED:
        return f"{_phrase(args[0])}, {_ROUNDED[op]}"
    if op == "abs":
        return f"{_phrase(args[0])}, ignoring its sign"
    if op in ("min", "max"):
        return _extreme(op, args)
    condition, then, otherwise = args if op == "if" else (tree, number(1), number(0))
    return f"{_phrase(then)} if {_condition(condition)}, otherwise {_phrase(otherwise)}"


def counting_hint(tree: Node) -> str | None:
    """Other tools read `5d10>=8` as a count of successes. This says how to get that here."""
    if tree["op"] not in (">=", ">"):
        return None
    dice, mark = tree["args"]
    if dice["op"] != "dice" or "atLeast" in dice or dice["count"].get("value", 0) < 2 or mark["op"] != "num":
        return None
    lowest = mark["value"] + (tree["op"] == ">")
    if lowest > dice["sides"].get("value", 0):
        return None
    counted = to_text(dice | {"atLeast": number(lowest)})
    return f"This compares the total, and gives 1 or 0. To count the dice that show {lowest} or more, write {counted}."


def _binding(tree: Node) -> int:
    if tree["op"] == "neg" or tree.get("value", 0) < 0:
        return _SIGNED
    return _BINDING.get(tree["op"], _TIGHTEST)


def _needs_brackets(parent: Node, index: int) -> bool:
    inner, outer = _binding(parent["args"][index]), _binding(parent)
    if index == 0 and parent["op"] in _SIGNS:
        return inner < outer
    return inner <= outer or (inner == _SIGNED and parent["op"] in _SIGNS)


def _dice(tree: Node, write: Callable[[Node], str]) -> str:
    def part(key: str) -> str:
        value = tree[key].get("value")
        return str(value) if value is not None and value >= 0 else f"({write(tree[key])})"

    sides = "F" if tree.get("faces") == "fate" else part("sides")
    text = f"{part('count')}d({sides})" if sides in DIGIT_DICE and "faces" not in tree else f"{part('count')}d{sides}"
    if "reroll" in tree:
        text += tree["reroll"] + tree["when"].replace("==", "") + part("face")
    text += "".join(bound + part(bound) for bound in ("min", "max") if bound in tree)
    text += "!" if "explode" in tree else ""
    if "keep" in tree:
        text += tree["keep"] + part("amount")
    return f"{text}cs>={part('atLeast')}" if "atLeast" in tree else text


def _phrase(tree: Node) -> str:
    """Words that stay together inside a longer phrase."""
    return to_words(tree) if tree["op"] in ("num", "var", "dice", "neg", *_SIGNS) else f"({to_words(tree)})"


def _condition(tree: Node) -> str:
    if tree["op"] not in _RELATIONS:
        return _phrase(tree)
    left, right = tree["args"]
    return f"{_phrase(left)} {_RELATIONS[tree['op']]} {_phrase(right)}"


def _extreme(op: str, args: list[Node]) -> str:
    bounds = [arg for arg in args if arg["op"] == "num"]
    if len(args) == 2 and len(bounds) == 1:
        bounded = next(arg for arg in args if arg["op"] != "num")
        return f"{to_words(bounded)} ({'minimum' if op == 'max' else 'maximum'} {to_words(bounds[0])})"
    *others, last = map(_phrase, args)
    which = ("high" if op == "max" else "low") + ("er" if len(args) == 2 else "est")
    return f"the {which} of {', '.join(others)} and {last}"
