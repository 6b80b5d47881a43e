"""What the rules are compared as: a tree of named things, each with values and addresses."""

from dataclasses import dataclass, field

from rulesite.dice.tree import Node
from rulesite.link.targets import Target


@dataclass(frozen=True)
class Value:
    text: str
    tree: Node | None = field(default=None, compare=False)
    """Where the text is dice or a formula."""
    gloss: str = field(default="", compare=False)
    """What the text stands for."""


@dataclass(eq=False)
class Item:
    kind: str
    id: str
    name: str
    values: dict[str, Value]
    """By label. Empty values are left out."""
    path: str = ""
    """The file that holds it."""
    addresses: list[str] = field(default_factory=list)
    """Its own first, then those that it keeps from earlier names."""
    shown_on: list[Target] = field(default_factory=list)
    was: set[str] = field(default_factory=set)
    aliases: set[str] = field(default_factory=set)
    """As ids."""
    numbered: bool = False
    """Whether its id comes from its position or its range, and so says little about what it is."""
    parts: list["Item"] = field(default_factory=list)
    target: Target | None = None
    labels: dict[str, str] = field(default_factory=dict)
    """A row's columns' headings, by key."""
    is_book: bool = False
