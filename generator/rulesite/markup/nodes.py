"""Parsed Markdown: a tree in which every tag is allowed and closed, and all else is plain text."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
VOID = ("br", "hr", "img", "input")

LINK = "[["
"""A `[[link]]`. It has an `address`, and its children are the text that it asks to show."""
EMBED = "![["
"""The same with a `!`. It has `alone` if nothing else is on its line."""
MARK = "#"
"""Another `name` by which links may know the section that holds it."""
NOTE = "[^"
"""A reference to the footnote whose number it holds."""
NOTES = "^]"
"""The list of footnotes."""


class Spot(NamedTuple):
    """Where something stands: at the repeat of `typed`, from the start of a line on, after `skip` others."""

    line: int = 0
    typed: str = ""
    skip: int = 0


_NOWHERE = Spot()


class Fault(NamedTuple):
    spot: Spot
    message: str
    kind: str


@dataclass(slots=True, eq=False)
class Node:
    tag: str
    children: "list[Node | str]" = field(default_factory=list)
    attributes: dict[str, str] = field(default_factory=dict)
    spot: Spot = _NOWHERE
    raw: bool = False
    """Whether it was typed as HTML."""

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        """Trees pass between processes several times faster than by the default."""
        return Node, (self.tag, self.children, self.attributes, self.spot, self.raw)

    def elements(self) -> "list[Node]":
        return [child for child in self.children if isinstance(child, Node)]

    def walk(self) -> "Iterator[Node]":
        """It and every node within it, in reading order."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += [child for child in reversed(node.children) if not isinstance(child, str)]

    def text(self, line_break: str = " ") -> str:
        """Its words. A link reads as it was typed, since its target may not be known yet."""
        if self.tag == "br":
            return line_break
        if self.tag in (LINK, EMBED) and not self.children:
            return self.attributes["name"]
        return "".join(child if isinstance(child, str) else child.text(line_break) for child in self.children)

    def words(self) -> str:
        return " ".join(self.text().split())


Content = list[Node | str]


def under(within: list[Node], *tags: str) -> bool:
    """Whether one of the nodes around a place has such a tag."""
    return any(node.tag in tags for node in within)


class Parsed(NamedTuple):
    blocks: Content
    faults: list[Fault]
    """What was refused. None of it is in `blocks`."""
