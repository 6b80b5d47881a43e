"""Reading suggestions, from a file of them or from the fenced blocks of any other text."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NoReturn

from markdown_it import MarkdownIt

from rulesite.model.document import YamlNode
from rulesite.problems import ContentError, Place, Problem, has_errors, quoted, suggestion
from rulesite.read.yaml_nodes import parse_yaml

MOST_SUGGESTIONS = 200

_KEYS = ("game", "table", "row", "term", "change", "roll", "why")
_OURS = re.compile(r"""(?:^|[{,])[\s"'-]{0,40}(?:game|change)["']? ?:""", re.IGNORECASE | re.MULTILINE)
_DOCUMENT_START = re.compile(r"^(?=--- *$)", re.MULTILINE)
_NOTHING = ("null", "Null", "NULL", "~")


@dataclass(frozen=True)
class Change:
    key: str
    old: Any
    """Text, or lists and dicts of it. None is an empty cell."""
    new: Any
    place: Place


@dataclass(frozen=True)
class Suggestion:
    game: str
    table: str | None
    """None for the glossary."""
    entry: str | None
    """None for a new one."""
    changes: list[Change]
    roll: Change | None
    """The table's dice."""
    place: Place


def refuse(place: Place, message: str) -> NoReturn:
    raise ContentError([Problem(place, message)])


def read_suggestions(path: str, text: str) -> list[Suggestion]:
    """Raises ContentError unless every suggestion can be read, and there is one."""
    reader = _Reader(text)
    problems: list[Problem] = []
    nodes = list(_nodes(path, text, 0, problems))
    if has_errors(problems) or not any(node.child("change") for node in nodes):
        tokens = MarkdownIt("commonmark").disable("inline").parse(text)
        blocks = [token for token in tokens if token.type == "fence" and _OURS.search(token.content)]
        if blocks:
            problems = []
            starts = [(token.map or [0])[0] + 1 for token in blocks[: MOST_SUGGESTIONS + 1]]
            nodes = [
                node
                for token, start in zip(blocks, starts, strict=False)
                for node in _nodes(path, token.content, start, problems)
            ]
        elif not _OURS.search(text):
            nodes, problems = [], []
    # What would be a warning in content, such as text that a '#' cuts short, would here change the wrong words.
    if problems := [each for each in problems if each.severity == "error" or not reader.is_reason(each.place)]:
        raise ContentError([Problem(each.place, each.message) for each in problems])
    if not nodes:
        refuse(Place(path), "there is no suggestion here; one has the lines 'game:', 'table:', 'row:' and 'change:'")
    if len(nodes) > MOST_SUGGESTIONS:
        refuse(Place(path), f"this is past the limit of {MOST_SUGGESTIONS} suggestions at once")
    return list(map(reader.suggestion, nodes))


def _nodes(path: str, text: str, line: int, problems: list[Problem]) -> Iterator[YamlNode]:
    """Suggestions may be a list, or documents one after another. `line` is how many lines stand above the text."""
    for document in _DOCUMENT_START.split(text, MOST_SUGGESTIONS + 1):
        root = parse_yaml(path, "\n" * line + document, problems)
        if root and root.value is not None:
            yield from root.value if isinstance(root.value, list) else [root]
        line += document.count("\n")


class _Reader:
    def __init__(self, text: str) -> None:
        self.lines = text.split("\n")

    def is_reason(self, place: Place) -> bool:
        return self.lines[place.line - 1].lower().lstrip(" >-").startswith("why:")

    def suggestion(self, node: YamlNode) -> Suggestion:
        if not isinstance(node.value, dict):
            refuse(node.place, "a suggestion needs keys and values, starting with 'game: '")
        for key in node.value:
            if key.lower() not in _KEYS:
                refuse(node.key_place(key), f"a suggestion has no key {quoted(key)}{suggestion(key, _KEYS)}")
        game, table, row, term = (self.name(node.child(key)) for key in _KEYS[:4])
        change, is_term = node.child("change"), node.key("term") is not None
        if not game:
            refuse(node.place, "this needs 'game: ', with the name of the game's folder")
        if is_term == bool(table) or (is_term and row):
            refuse(node.place, "this needs either 'table: ' and 'row: ', or 'term: '")
        if not (change and change.value and isinstance(change.value, dict)):
            refuse(node.place, "this needs 'change:', over lines such as 'damage: {from: 1d6, to: 1d8}'")
        changes = [self.change(key, cell, change.key_place(key)) for key, cell in change.value.items()]
        dice = node.child("roll")
        roll = self.change("roll", dice, node.key_place("roll")) if dice else None
        return Suggestion(game, table, row or term, changes, roll, node.place)

    def name(self, node: YamlNode | None) -> str | None:
        value = self.value(node)
        if node and not isinstance(value, str | None):
            refuse(node.place, "this needs one name")
        return value  # type: ignore[no-any-return]

    def change(self, key: str, node: YamlNode, place: Place) -> Change:
        """A value with no `from` and `to` fills an empty cell."""
        if not (isinstance(node.value, dict) and (node.key("from") or node.key("to"))):
            return Change(key, None, self.value(node), place)
        for other in (each for each in node.value if each.lower() not in ("from", "to")):
            advice = "put quotes around text that has a comma"
            refuse(node.key_place(other), f"a change has only 'from' and 'to', not {quoted(other)}; {advice}")
        if not node.key("to"):
            refuse(place, "this needs 'to', with the new value; to empty the cell, write to: \"\"")
        return Change(key, self.value(node.child("from")), self.value(node.child("to")), place)

    def value(self, node: YamlNode | None) -> Any:
        if node is None or node.value is None:
            return None
        if isinstance(node.value, list):
            return [value for item in node.value if (value := self.value(item))] or None
        if isinstance(node.value, dict):
            return {key: value for key, item in node.value.items() if (value := self.value(item))} or None
        # Programs write `null` for nothing. The word itself is written in quotes.
        if node.value in _NOTHING and not re.search(f"[\"']{node.value}[\"']", self.lines[node.place.line - 1]):
            return None
        return unicodedata.normalize("NFC", node.value)
