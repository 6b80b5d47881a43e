"""The tree of an expression, as it is also sent to the browser.

    {"op": "num", "value": 3}
    {"op": "var", "name": "weapon.damage"}
    {"op": "dice", "count": node, "sides": node}
    {"op": "+", "args": [node, node]}

Any other `op` is an operator, a function's name or "neg". A dice node has these keys too, where they apply:

    "faces": "fate" (with 3 sides) or "digits" (with 66 sides, say)
    "reroll": "r" or "rr", "when": a comparison, "face": node
    "min": node, "max": node
    "explode": true
    "keep": "kh", "kl", "dh" or "dl", "amount": node
    "atLeast": node
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

Node = dict[str, Any]

DICE_PARTS = ("count", "sides", "amount", "face", "min", "max", "atLeast")
COMPARISONS = (">=", "<=", "==", "!=", ">", "<")
ROUNDINGS = ("floor", "ceil", "round")


def number(value: float) -> Node:
    return {"op": "num", "value": value}


def children(tree: Node) -> list[Node]:
    return [tree[part] for part in DICE_PARTS if part in tree] if tree["op"] == "dice" else tree.get("args", [])


def map_children(tree: Node, change: Callable[[Node], Node]) -> Node:
    if "args" in tree:
        return tree | {"args": [change(arg) for arg in tree["args"]]}
    return tree | {part: change(tree[part]) for part in DICE_PARTS if part in tree}


def walk(tree: Node) -> Iterator[Node]:
    pending = [tree]
    while pending:
        node = pending.pop()
        yield node
        pending.extend(children(node))


def variables(tree: Node) -> set[str]:
    return {node["name"] for node in walk(tree) if node["op"] == "var"}


def has_dice(tree: Node) -> bool:
    return any(node["op"] == "dice" for node in walk(tree))


def explodes(tree: Node) -> bool:
    return any("explode" in node for node in walk(tree))


def substitute(tree: Node, values: Mapping[str, Node]) -> Node:
    """Write out the variables that `values` names. The trees that replace them are not searched in turn."""
    if tree["op"] == "var":
        return values.get(tree["name"], tree)
    return map_children(tree, lambda child: substitute(child, values))
