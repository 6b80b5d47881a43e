"""A game with every link resolved: what the checks and the renderer are given."""

from dataclasses import dataclass, field

from rulesite.dice.tree import Node
from rulesite.link.outline import Outline
from rulesite.link.targets import Target, Targets
from rulesite.model.document import Document
from rulesite.model.game import Game
from rulesite.problems import Place


@dataclass(frozen=True, slots=True)
class Passage:
    """A piece of Markdown as it was typed, and where."""

    text: str
    document: Document
    start: Place

    def place(self, offset: int) -> Place:
        return self.document.locate(self.start, self.text, offset)


@dataclass(frozen=True)
class LinkedSection:
    target: Target
    level: int
    parts: list[str | Target]
    """Markdown, with the tables and widgets that it embeds and then the rulings that affect it."""


@dataclass(frozen=True)
class LinkedGame:
    game: Game
    targets: Targets
    outlines: dict[str, Outline]
    formulas: dict[str, Node]
    """Each with the formulas that it uses written out."""
    pages: dict[str, list[LinkedSection]] = field(default_factory=dict)
    prose: dict[tuple[Target, str], str] = field(default_factory=dict)
    """The linked form of Markdown from YAML, by what holds it and how it was typed."""
    used_in: dict[Target, dict[Target, None]] = field(default_factory=dict)
    """What links to each target, in order and without repeats."""
    rulings_on: dict[Target, list[Target]] = field(default_factory=dict)
    with_html: list[tuple[Passage, str]] = field(default_factory=list)
    """The passages that could hold HTML or addresses, each with its bare linked form."""
