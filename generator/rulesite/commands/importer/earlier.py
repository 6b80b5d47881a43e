"""The table that an import replaces, and what is worth keeping of it."""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any

from rulesite.dice.tree import variables
from rulesite.link.linked import LinkedGame
from rulesite.link.targets import LinkError
from rulesite.model.shape import tables_named
from rulesite.model.table import Row, Table, items_of
from rulesite.names import fold, slug
from rulesite.render.cells import cell_text


class Earlier:
    def __init__(self, linked: LinkedGame, table: Table) -> None:
        self.linked = linked
        self.table = table
        rows = table.document.root.find(("rows",)).value
        self._nodes = {node.place: node for node in rows} if isinstance(rows, list) else {}

    def declared(self, key: str) -> dict[str, Any]:
        """A column's settings, less those that go without saying."""
        column = self.table.columns[key]
        return column.model_dump(mode="json", exclude_defaults=True, exclude={"columns"} if column.like else None)

    def typed_columns(self) -> list[str]:
        """All but the column of a table that numbers its own rows."""
        return [key for key in self.table.columns if self.table.document.root.find(("columns",)).key(key)]

    def typed(self, row: Row, key: str) -> Any:
        """A cell or a row key as it was typed, or None."""
        cells = self._nodes[row.place].plain()
        assert isinstance(cells, dict)
        return cells.get(key) or next((value for name, value in cells.items() if fold(name) == fold(key)), None)

    def shows(self, row: Row, key: str, text: str) -> bool:
        """Whether the text is what the site's CSV has for this cell, which has lost its links."""
        values = items_of(row, key)
        with suppress(LinkError, KeyError, ValueError):
            if self.table.columns[key].type == "number" and values:
                return f"{float(values[0]):.12g}" == f"{float(text):.12g}"  # type: ignore[arg-type]
            return cell_text(self.linked, self.table, row, key).split() == text.split()
        return False

    def is_needed(self, key: str) -> bool:
        """Whether a column is there for widgets, or one that reads this table mentions it."""
        game = self.linked.game
        texts = [each.document.text for each in game.widgets.values() if self.table.id in tables_named(each.shape)]
        mentioned = any(re.search(rf"\b{re.escape(key)}\b", text) for text in texts)
        names = (name for tree in self.linked.formulas.values() for name in variables(tree))
        in_formula = bool(texts) and any(name.endswith(f".{key}") for name in names)
        return self.table.columns[key].show == "never" or mentioned or in_formula

    def match(self, texts: list[Mapping[str, str]]) -> list[Row | None]:
        """For each new row, given its text by column, the old row that it stands for."""
        found: list[Row | None] = [None] * len(texts)

        def pair(old_keys: Callable[[Row], Iterable[str]], new_key: Callable[[Mapping[str, str]], str]) -> None:
            taken, waiting = set(found), defaultdict[str, deque[Row]](deque)
            for row in self.table.rows:
                for key in old_keys(row):
                    waiting[key].append(row)
            for index, text in enumerate(texts):
                queue = waiting[key] if not found[index] and (key := new_key(text)) else None
                while queue and not found[index]:
                    if (row := queue.popleft()) not in taken:
                        found[index] = row
                        taken.add(row)

        pair(lambda row: [row.id], lambda text: slug(text.get("_id", "")))
        pair(lambda row: [row.name], lambda text: text.get("name", ""))
        pair(lambda row: [slug(row.name)], lambda text: slug(text.get("name", "")))
        pair(lambda row: map(slug, row.settings.aliases), lambda text: slug(text.get("name", "")))
        # A row with no name is known by what it says, or else by its range.
        for key in sorted(self.table.columns, key=lambda key: key == self.table.range_key):
            self._pair_nameless(key, pair)
        return found

    def _pair_nameless(self, key: str, pair: Callable[..., None]) -> None:
        def shown(row: Row) -> list[str]:
            with suppress(LinkError, KeyError):
                return [] if row.name else [slug(cell_text(self.linked, self.table, row, key))]
            return []

        columns = self.table.columns
        if key == next(iter(columns)) or columns[key].type in ("text", "markdown", "ref", "range"):
            pair(shown, lambda text: "" if text.get("name") else slug(text.get(key, "")))
