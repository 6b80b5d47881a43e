"""What a table's ranges say about its dice."""

from collections.abc import Sequence

from rulesite.dice.faces import faces_of
from rulesite.dice.tree import Node

Span = tuple[int | None, int | None]
"""The lowest and highest total of a row. An open end is None."""


def sided(tree: Node, spans: Sequence[Span]) -> Node:
    """The dice of a table. A `d66` over rows that run from 1 to 66 has 66 sides, and is not a die for each digit."""
    if "args" in tree:
        return tree | {"args": [sided(arg, spans) for arg in tree["args"]]}
    if tree.get("faces") != "digits":
        return tree
    sides = tree["sides"]["value"]
    others = sorted(set(range(1, sides + 1)) - set(faces_of(tree, sides)))
    covered = [any((low is None or low <= n) and (high is None or n <= high) for low, high in spans) for n in others]
    # A few gaps are slips in a table of that kind, to be reported as gaps.
    if any(covered[:10]) and sum(covered) > len(others) / 2:
        return {key: value for key, value in tree.items() if key != "faces"}
    return tree
