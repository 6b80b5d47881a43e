"""A game with every link resolved: what the checks and the renderer are given."""

from dataclasses import dataclass, field

from rulesite.dice.tree import Node
from rulesite.link.outline import Outline
from rulesite.link.targets import Target, Targets
from rulesite.model.game import Game
from rulesite.model.table import Row, Table
from rulesite.problems import Place

TITLE = "\ufdd2"
"""Stands in a page's first section where its title does, if anything comes before the title."""


@dataclass(frozen=True)
class LinkedSection:
    target: Target
    level: int
    heading: str
    """HTML."""
    parts: list[str | Target]
    """HTML, with what it embeds and then the rulings that affect it. Only the whole is balanced."""


@dataclass(frozen=True)
class PageTable:
    """A table that was written in Markdown."""

    table: Table
    anchor: str
    heads: dict[str, str]
    """HTML, as `cells` is."""
    cells: dict[Row, dict[str, str]]
    aligns: dict[str, str]


@dataclass(frozen=True)
class EarlierValue:
    """What a cell or a definition holds in a layer's base, which is called `base`."""

    base: str
    text: str
    is_book: bool


@dataclass(frozen=True)
class LinkedGame:
    game: Game
    targets: Targets
    outlines: dict[str, Outline]
    formulas: dict[str, Node]
    """Each with the formulas that it uses written out."""
    pages: dict[str, list[LinkedSection]] = field(default_factory=dict)
    page_tables: dict[Target, PageTable] = field(default_factory=dict)
    prose: dict[tuple[Target, str], str] = field(default_factory=dict)
    """The HTML of each cell and other piece of Markdown, by what holds it and how it was typed."""
    used_in: dict[Target, dict[Target, None]] = field(default_factory=dict)
    """What links to each target, in order and without repeats."""
    rulings_on: dict[Target, list[Target]] = field(default_factory=dict)
    downloads: set[str] = field(default_factory=set)
    """Those of the game's downloads that something links to. No other is published."""
    images: set[str] = field(default_factory=set)
    """Those of its images that something shows."""
    dead_links: set[Place] = field(default_factory=set)
    """Where Markdown has a link that was left as words."""
    marks: dict[Target, list[tuple[str, Target | None]]] = field(default_factory=dict)
    """Badges such as "secret", each with the page that explains it."""
    earlier: dict[tuple[Target, str], EarlierValue] = field(default_factory=dict)
    """By row and column, or by term and "definition"."""
    base_copies: dict[Target, str] = field(default_factory=dict)
    """What "Book only" puts in a thing's place in a layer: a file's path, or for a row its line of CSV."""
