"""A table or the glossary as a suggestion sees it: columns, and entries as they were typed."""

from dataclasses import dataclass
from functools import cached_property

from rulesite.model.document import Document, YamlNode
from rulesite.model.game import Game
from rulesite.model.table import Column, Table
from rulesite.names import fold

_WORDS, _TEXT, _SWITCH = Column(type="list"), Column(type="text"), Column(type="bool")
_SETTINGS = {
    "id": _TEXT,
    "was": _WORDS,
    "aliases": Column(type="list", label="Other names"),
    "asks": _WORDS,
    "origin": Column(type="enum", values=("book", "related", "house")),
    "source": _TEXT,
    "autolink": _SWITCH,
    "secret": _SWITCH,
}
_TERM_COLUMNS = {
    "name": Column(type="text", required=True),
    "definition": Column(type="markdown", required=True),
    "see": Column(type="text", show="never"),
}


@dataclass(frozen=True, eq=False)
class Entry:
    id: str
    name: str
    node: YamlNode
    """In a layer, the base's keys with the layer's over them, at the place of the last to change it."""

    def typed(self, key: str) -> YamlNode | None:
        """A cell, however its key was spelled."""
        cells = self.node.value if isinstance(self.node.value, dict) else {}
        return cells.get(key) or self._folded.get(fold(key))

    @cached_property
    def _folded(self) -> dict[str, YamlNode]:
        return {fold(key): cell for key, cell in self.node.value.items()} if isinstance(self.node.value, dict) else {}


@dataclass(frozen=True)
class EntryList:
    table: Table | None
    """None for the glossary."""
    columns: dict[str, Column]
    entries: list[Entry]
    document: Document | None

    @property
    def mark(self) -> str:
        """What starts a key that is not a cell."""
        return "_" if self.table else ""

    @cached_property
    def keys(self) -> dict[str, Column]:
        return self.columns | {self.mark + key: column for key, column in _SETTINGS.items()}


def table_list(table: Table) -> EntryList:
    root = table.document.root
    typed, declared = root.find(("rows",)).value, root.find(("columns",))
    nodes = {node.place: node for node in typed} if isinstance(typed, list) else {}
    entries = [Entry(row.id, row.name, nodes[row.place]) for row in table.rows]
    # A table that numbers its own rows has a column that nobody typed.
    columns = {key: column for key, column in table.columns.items() if declared.key(key)}
    return EntryList(table, columns, entries, table.document)


def term_list(game: Game) -> EntryList:
    entries = [Entry(key, term.shape.name, term.node) for key, term in game.terms.items()]
    return EntryList(None, _TERM_COLUMNS, entries, next((term.document for term in game.terms.values()), None))
