"""A piece of Markdown as it was typed, and where each thing in it stands in its file."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from rulesite.markup.nodes import Spot
from rulesite.model.document import Document
from rulesite.problems import Place


@dataclass(frozen=True)
class Passage:
    text: str
    document: Document
    start: Place
    whole_lines: bool = False
    """Whether its lines are the file's own. YAML may have indented, folded or quoted them."""

    def place(self, spot: Spot) -> Place:
        line = min(spot.line, len(self._line_starts) - 2)
        start, end = self._line_starts[line : line + 2]
        offset = start - 1
        for _ in range(spot.skip + 1):
            offset = self.text.find(spot.typed, offset + 1, end)
        offset = max(offset, start)
        if self.whole_lines:
            return Place(self.start.path, self.start.line + line, offset - start + 1)
        return self.document.locate(self.start, self.text, offset)

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self.text.split("\n"))]
