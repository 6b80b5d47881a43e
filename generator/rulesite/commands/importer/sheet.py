"""A spreadsheet as lines of text, and how an import speaks of it."""

import re
import unicodedata
from dataclasses import dataclass, field
from typing import NoReturn

from rulesite.problems import ContentError, Place, Problem
from rulesite.read.files import forbidden_character

_LINE_END = re.compile("\r\n?|[\x0b\u2028\u2029]")
_GUARD = re.compile(r"^'(?=\s*[=+\-@＝＋－＠])")
"""The apostrophe that keeps a spreadsheet from taking text for a formula."""
_INVISIBLE = str.maketrans({"\ufeff": None, "\u200b": None, "\xa0": " "})


class Exact(str):
    """A number that a workbook stored as one, so that its point is surely a decimal point."""

    __slots__ = ()


class Marked(str):
    """The words of a cell that was written with emphasis or links."""

    source: str

    def __new__(cls, words: str, source: str) -> "Marked":
        marked = super().__new__(cls, words)
        marked.source = source
        return marked


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass
class Sheet:
    path: str
    separator: str | None = None
    """None for a workbook or a page."""
    title: str = ""
    header: int | None = None
    """The line of headings, in a kind of file that marks it."""
    lines: list[Line] = field(default_factory=list)
    """Only those with something in them."""
    notes: list[str] = field(default_factory=list)
    """What the import decided, for the user to look over."""

    def add(self, number: int, cells: list[str]) -> None:
        line = Line(number, [self._tidy(cell, number) if cell else cell for cell in cells])
        if line.filled:
            self.lines.append(line)

    def _tidy(self, cell: str, number: int) -> str:
        if isinstance(cell, Exact | Marked):
            return cell
        text = unicodedata.normalize("NFC", _LINE_END.sub("\n", cell).translate(_INVISIBLE))
        if found := forbidden_character(text):
            self.refuse(found[1], number)
        return _GUARD.sub("", text.strip()).strip()

    def refuse(self, message: str, line: int = 1) -> NoReturn:
        raise ContentError([Problem(Place(self.path, line), message)])


def listed(names: list[str], most: int = 8) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")
