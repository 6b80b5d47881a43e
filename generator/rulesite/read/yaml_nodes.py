"""YAML text to nodes with positions. Scalars stay text, and tags are refused."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import yaml

from rulesite import limits
from rulesite.model.document import YamlNode
from rulesite.problems import Place, Problem, quoted
from rulesite.read.files import forbidden_character
from rulesite.read.yaml_advice import LOADER, advise

_MOST_REPAIRS = 20
_CUT_SHORT = re.compile(r" +#[^\s#]")


class _RefusedError(Exception):
    def __init__(self, place: Place, message: str) -> None:
        self.problem = Problem(place, message)


def parse_yaml(path: str, text: str, problems: list[Problem]) -> YamlNode | None:
    """Parse a file. A value that only lacks its quotes is reported and read as text, so later problems show too."""
    for _ in range(_MOST_REPAIRS):
        composer = _Composer(path, text)
        try:
            root = composer.document()
        except _RefusedError as refused:
            problems.append(refused.problem)
            return None
        except yaml.YAMLError as error:
            problem, repaired = advise(path, text, error)
            problems.append(problem)
            if repaired is None:
                return None
            text = repaired
        else:
            problems.extend(composer.problems)
            return root
    return None


@dataclass
class _Size:
    values: int = 0
    characters: int = 0
    depth: int = 0


class _Composer:
    """Builds nodes from the parser's events. Its own `compose` has no limits, and crashes on deep nesting."""

    def __init__(self, path: str, text: str) -> None:
        self.path = path
        self.text = text
        self.problems: list[Problem] = []
        self.size = _Size()
        self.anchors: dict[str, tuple[YamlNode, _Size]] = {}
        self.events: Iterator[yaml.Event] = yaml.parse(text, LOADER)

    def document(self) -> YamlNode:
        nodes = (self.node(event, 0) for event in self.events if isinstance(event, yaml.NodeEvent))
        found = [node for node in nodes if node.value is not None]
        if len(found) > 1:
            raise _RefusedError(found[1].place, "a line of '---' above starts a second document; remove that line")
        return found[0] if found else YamlNode(None, Place(self.path))

    def node(self, event: yaml.Event, depth: int) -> YamlNode:
        assert isinstance(event, yaml.NodeEvent) and event.start_mark
        place = Place(self.path, event.start_mark.line + 1, event.start_mark.column + 1)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise yaml.MarkedYAMLError(problem=f"no '&{event.anchor}' stands above", problem_mark=event.start_mark)  # type: ignore[arg-type]
            node, size = self.anchors[event.anchor]
            self.grow(place, size.values, size.characters, depth + size.depth)
            return node
        if tag := getattr(event, "tag", None):
            advice = "remove it, or put quotes around text that starts with '!'"
            self.problems.append(Problem(place, f"the YAML tag {quoted(tag)} is not allowed; {advice}"))
        values, characters = self.size.values, self.size.characters
        self.grow(place, 1, len(getattr(event, "value", "")), depth)
        if isinstance(event, yaml.ScalarEvent):
            node = self.scalar(event, place)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = YamlNode([item for item in self.children(depth) if item.value is not None], place)
        else:
            node = self.mapping(place, self.children(depth))
        if event.anchor:
            size = _Size(self.size.values - values, self.size.characters - characters, _depth(node))
            self.anchors[event.anchor] = node, size
        return node

    def children(self, depth: int) -> Iterator[YamlNode]:
        for event in self.events:
            if isinstance(event, yaml.CollectionEndEvent):
                return
            yield self.node(event, depth + 1)

    def scalar(self, event: yaml.ScalarEvent, place: Place) -> YamlNode:
        if not event.style and event.value and event.end_mark and _CUT_SHORT.match(self.text, event.end_mark.index):
            message = (
                "' #' starts a comment, so the rest of this line is dropped; put quotes around the text to keep it"
            )
            self.problems.append(Problem(place, message, "warning"))
        if event.style == '"' and (found := forbidden_character(event.value)):
            raise _RefusedError(place, f"{found[1]}, which a backslash makes; use single quotes to keep a backslash")
        return YamlNode(event.value.strip() or None, place)

    def mapping(self, place: Place, children: Iterator[YamlNode]) -> YamlNode:
        values: dict[str, YamlNode] = {}
        keys: dict[str, Place] = {}
        merged: list[YamlNode] = []
        for key, value in zip(children, children, strict=True):
            if key.value == "<<":
                merged += value.value if isinstance(value.value, list) else [value]
            elif not isinstance(key.value, str):
                # Text such as {{ name }}. It is repaired like any other value that lacks its quotes.
                mark = yaml.Mark(self.path, 0, place.line - 1, place.column - 1, None, 0)
                raise yaml.MarkedYAMLError(problem="a key must be plain text; put quotes around it", problem_mark=mark)
            elif key.value in values:
                message = f"{quoted(key.value)} is given twice, here and on line {keys[key.value].line}; keep one"
                self.problems.append(Problem(key.place, f"{message}, or start a new item with '- '"))
            else:
                values[key.value], keys[key.value] = value, key.place
        for source in merged:
            if isinstance(source.value, dict):
                values, keys = source.value | values, (source.keys or {}) | keys
            else:
                self.problems.append(Problem(source.place, "'<<' takes an alias of keys and values, such as *rope"))
        return YamlNode(values, place, keys)

    def grow(self, place: Place, values: int, characters: int, depth: int) -> None:
        self.size.values += values
        self.size.characters += characters
        if depth > limits.DEPTH:
            raise _RefusedError(place, limits.TOO_DEEP)
        if self.size.values > limits.YAML_VALUES or self.size.characters > limits.YAML_CHARACTERS:
            limit = f"{limits.YAML_VALUES:,} values or {limits.YAML_CHARACTERS:,} characters"
            raise _RefusedError(place, f"with its aliases written out, this file is past the limit of {limit}")


def _depth(node: YamlNode) -> int:
    if isinstance(node.value, str | None):
        return 0
    return 1 + max(map(_depth, node.value.values() if isinstance(node.value, dict) else node.value), default=0)
