"""A YAML file as it is on disk: where each value starts and ends, and its bytes with some of them replaced."""

import codecs
import json
import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

import yaml

from rulesite.names import fold
from rulesite.read.yaml_advice import LOADER

_LINE_END = re.compile("\r\n?|[\n\u2028\u2029]")
_LINE_START = re.compile(r"^[ \u00a0-]*(?:[\w-]+:[ \u00a0]*)?", re.MULTILINE)
_COMMENT = re.compile(r"(?<!\S)#.*")
_BOM = "\ufeff"

Splice = tuple[int, int, str]
"""Where some text starts and ends, and what takes its place."""


@dataclass(eq=False)
class Span:
    start: int
    """With its anchor, if it has one."""
    end: int
    in_flow: bool
    """Whether it stands between brackets."""
    style: str = ""
    """A scalar's quote or block mark, a collection's bracket, `-` for a block list, `:` for a block mapping, or `*`."""
    text: str = ""
    anchor: str | None = None
    children: "list[Span]" = field(default_factory=list)
    target: "Span | None" = None
    """What an alias stands for."""
    aliases: "list[Span]" = field(default_factory=list)
    parent: "Span | None" = None

    @property
    def is_mapping(self) -> bool:
        return self.style in ("{", ":")

    @property
    def is_list(self) -> bool:
        return self.style in ("[", "-")

    @property
    def pairs(self) -> "list[tuple[Span, Span]]":
        return list(zip(self.children[::2], self.children[1::2], strict=True)) if self.is_mapping else []

    @property
    def items(self) -> "list[Span]":
        """As in reading, less those that were left empty."""
        return [item for item in self.children if item.value() is not None]

    def pair(self, key: str) -> "tuple[Span, Span] | None":
        """One of its own keys, in whatever case, and the value."""
        alike = [pair for pair in self.pairs if fold(pair[0].text) == fold(key)]
        return next((pair for pair in alike if pair[0].text == key), alike[0] if alike else None)

    def merged(self) -> dict[str, Any]:
        """What `<<` brings in."""
        sources = [value.value() for key, value in self.pairs if key.text == "<<"]
        flat = [each for source in sources for each in (source if isinstance(source, list) else [source])]
        return {key: value for each in reversed(flat) if isinstance(each, dict) for key, value in each.items()}

    def value(self) -> Any:
        if self.target:
            return self.target.value()
        if self.is_mapping:
            return self.merged() | {key.text: value.value() for key, value in self.pairs if key.text != "<<"}
        if self.is_list:
            return [value for item in self.children if (value := item.value()) is not None]
        return self.text.strip() or None

    def walk(self) -> "Iterator[Span]":
        yield self
        for child in self.children:
            yield from child.walk()


class YamlFile:
    """`text` has plain line ends and no byte order mark. Offsets are into it."""

    def __init__(self, data: bytes) -> None:
        order = "-le" if data.startswith(codecs.BOM_LE) else "-be"
        name = json.detect_encoding(data)
        self.encoding = name + order if name in ("utf-16", "utf-32") else name.removesuffix("-sig")
        self.raw = data.decode(self.encoding)
        ends = list(_LINE_END.finditer(self.raw))
        self.line_end = next((end[0] for end in ends if end[0].isascii()), "\n")
        text = _LINE_END.sub("\n", self.raw.removeprefix(_BOM))
        self.text = _LINE_START.sub(lambda start: start[0].replace("\u00a0", " "), text)
        self._raw_starts = [int(self.raw.startswith(_BOM)), *(end.end() for end in ends)]
        self._starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        self._anchors: dict[str, Span] = {}
        self._events = yaml.parse(self.text, LOADER)
        documents = [self._span(event, False) for event in self._events if isinstance(event, yaml.NodeEvent)]
        self.root = next((each for each in documents if each.value() is not None), None)

    def _offset(self, mark: Any) -> int:
        return min(self._starts[mark.line] + mark.column, len(self.text))

    def _span(self, event: yaml.NodeEvent, in_flow: bool) -> Span:
        span = Span(self._offset(event.start_mark), self._offset(event.end_mark), in_flow)
        if isinstance(event, yaml.AliasEvent):
            span.style, span.target = "*", self._anchors[str(event.anchor)]
            span.text = span.target.text
            span.target.aliases.append(span)
            return span
        if isinstance(event, yaml.ScalarEvent):
            span.style, span.text = event.style or "", event.value
            span.end = span.start + len(self.text[span.start : span.end].rstrip(" \n"))
        elif isinstance(event, yaml.CollectionStartEvent):
            marks = "{:" if isinstance(event, yaml.MappingStartEvent) else "[-"
            span.style = marks[not event.flow_style]
            while isinstance(inner := next(self._events), yaml.NodeEvent):
                span.children.append(self._span(inner, bool(event.flow_style)))
                span.children[-1].parent = span
            span.end = self._offset(inner.end_mark) if event.flow_style else span.children[-1].end
        if event.anchor:
            span.anchor, self._anchors[event.anchor] = event.anchor, span
        return span

    def line_start(self, offset: int) -> int:
        return self.text.rfind("\n", 0, offset) + 1

    def line_stop(self, offset: int) -> int:
        return self._starts[bisect_right(self._starts, offset)] - 1

    def column(self, offset: int) -> int:
        return offset - self.line_start(offset)

    def source(self, span: Span) -> str:
        return self.text[span.start : span.end]

    def dash(self, item: Span) -> int:
        """Where the dash of a block list's item stands."""
        start = self.line_start(item.start)
        while not (found := re.match(r"( *)-(?!\S)", self.text[start : self.line_stop(start)])) and start:
            start = self.line_start(start - 1)
        return start + len(found[1]) if found else item.start

    def comments(self, span: Span, start: int) -> list[str]:
        """Those from `start` to the end of a value."""
        found = []
        for leaf in (each for each in span.walk() if not (each.is_list or each.is_mapping)):
            header = self.line_stop(leaf.start) if leaf.style in ("|", ">") else leaf.start
            found += _COMMENT.findall(self.text, start, header)
            start = leaf.end
        return found + _COMMENT.findall(self.text, start, span.end)

    def spliced(self, splices: list[Splice]) -> bytes:
        parts, done = [], 0
        for start, end, text in sorted(splices, key=lambda splice: splice[:2]):
            parts += [self.raw[done : self._raw_offset(start)], text.replace("\n", self.line_end)]
            done = max(done, self._raw_offset(end))
        return "".join([*parts, self.raw[done:]]).encode(self.encoding)

    def _raw_offset(self, offset: int) -> int:
        line = bisect_right(self._starts, offset) - 1
        return self._raw_starts[line] + offset - self._starts[line]
