"""A source file's text and values, with the position of each."""

from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate

from rulesite.model.shape import KeyPath
from rulesite.problems import Place


@dataclass(slots=True)
class YamlNode:
    value: "str | list[YamlNode] | dict[str, YamlNode] | None"
    """None where nothing was typed."""
    place: Place
    keys: dict[str, Place] | None = None

    def plain(self) -> object:
        """The value as strings, lists and dicts, less whatever was left empty."""
        if isinstance(self.value, list):
            return [item.plain() for item in self.value]
        if isinstance(self.value, dict):
            return {key: item.plain() for key, item in self.value.items() if item.value is not None}
        return self.value

    def key(self, wanted: str) -> str | None:
        """A key of this mapping as it was typed, in whatever case."""
        if not isinstance(self.value, dict):
            return None
        return wanted if wanted in self.value else next((k for k in self.value if k.lower() == wanted), None)

    def child(self, step: str | int) -> "YamlNode | None":
        if isinstance(self.value, list) and isinstance(step, int):
            return self.value[step] if step < len(self.value) else None
        key = self.key(str(step))
        return self.value[key] if isinstance(self.value, dict) and key is not None else None

    def find(self, path: KeyPath) -> "YamlNode":
        """The value at a path. Steps that the file does not spell out, as in a short form, are passed over."""
        node = self
        for step in path:
            node = node.child(step) or node
        return node

    def key_place(self, key: str) -> Place:
        return (self.keys or {}).get(self.key(key) or key, self.place)


@dataclass(frozen=True, eq=False)
class Document:
    path: str
    text: str
    root: YamlNode = field(repr=False)
    beneath: "tuple[Document, ...]" = field(default=(), repr=False)
    """The files that a layer's file changes, in which some of its values stand."""

    def place(self, path: KeyPath) -> Place:
        return self.root.find(path).place

    def locate(self, start: Place, value: str, offset: int) -> Place:
        """Where `value[offset]` stands in the file, given that the value starts at `start`.

        Quotes, indentation and folded lines shift a value's text, so this counts repeats of the word there.
        """
        if holder := next((each for each in self.beneath if each.path == start.path), None):
            return holder.locate(start, value, offset)
        word = "".join(value[offset : offset + 12].split()[:1])
        index = self._line_starts[min(start.line, len(self._line_starts)) - 1] + start.column - 2
        for _ in range(value.count(word, 0, offset) + 1):
            index = self.text.find(word, index + 1)
            if index < 0 or not word:
                return start
        line = bisect_right(self._line_starts, index)
        return Place(self.path, line, index - self._line_starts[line - 1] + 1)

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self.text.split("\n"))]
