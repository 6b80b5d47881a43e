"""One suggestion, held against the game as it is, and made in the game's own file."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from rulesite.commands.apply.editing import EditError, with_cell, with_row, with_setting
from rulesite.commands.apply.suggestions import Change, Suggestion, refuse
from rulesite.model.game import Game
from rulesite.model.lists import Entry, EntryList, table_list, term_list
from rulesite.model.table import Column, Range
from rulesite.names import fold, slug
from rulesite.problems import ContentError, Problem, quoted, suggestion
from rulesite.read.cells import PARSERS, CellError, parse_cell
from rulesite.read.games import game_folders, read_game
from rulesite.read.sources import read_sources

_DICE = Column(type="dice")


class Target:
    """The table or glossary that a suggestion names, in the project at `root`."""

    def __init__(self, root: Path, asked: Suggestion) -> None:
        self.asked = asked
        folders = game_folders(root, [])
        if not (folder := folders.get(slug(asked.game))):
            refuse(asked.place, f"there is no game {quoted(asked.game)} in content/{suggestion(asked.game, folders)}")
        problems: list[Problem] = []
        self.game = read_game(root, slug(asked.game), folder, problems)
        table_id = slug(asked.table or "glossary")
        table = self.game.tables.get(table_id) if asked.table else None
        key = ("", table_id) if table is None and table_id == "glossary" else ("tables", table_id)
        own = read_sources(root, folder, []).yaml
        if key in own and (own[key] is None or (key[0] and not table)):
            raise ContentError([*problems, Problem(asked.place, "the file that this changes cannot be read; mend it")])
        if key[0] and not table:
            hint = suggestion(table_id, self.game.tables)
            refuse(asked.place, f"this game has no table {quoted(str(asked.table))}{hint}")
        self.list = table_list(table) if table else term_list(self.game)
        self.document = own.get(key)
        self.path = self.document.path if self.document else Path(self.game.folder, key[0], f"{key[1]}.yml").as_posix()
        self.holder = "rows" if table else None
        self.errors = [each for each in problems if each.severity == "error" and each.place.path == self.path]
        """Those that the file has already, which may be why a suggestion does not fit it."""

    def changed(self, data: bytes) -> tuple[bytes, str]:
        """The file with the change made, and a line that says what that was."""
        try:
            data, told = self._with_cells(data)
            if roll := self.asked.roll:
                self._require_dice(roll)
                return with_setting(data, "roll", roll.new), f"{told}, and made its roll {roll.new}"
        except ContentError as error:
            raise ContentError([*self.errors, *error.problems]) from None
        except EditError:
            refuse(self.asked.place, f"this cannot be made without changing more of {self.path}; make it by hand")
        return data, told

    def _with_cells(self, data: bytes) -> tuple[bytes, str]:
        entry = self._entry(self.asked.entry) if self.asked.entry else None
        cells = dict(filter(None, (self._cell(change, entry) for change in self.asked.changes)))
        if not cells:
            refuse(self.asked.place, "this changes nothing")
        figures = list(_figures(self.list.keys))
        if entry is None:
            self._require_new(cells)
            name = cells.get(self._key("name") or "") or "a row"
            return with_row(data, self.holder, cells, figures, self._place_for(cells)), f"added {name}"
        told = f"changed {', '.join(cells)} of {entry.name or entry.id}"
        index = self._index(entry)
        cells = self._identity(entry, cells, is_listed=index is not None) | cells
        if index is None:
            return with_row(data, self.holder, cells, figures), told
        for key, value in cells.items():
            data = with_cell(data, self.holder, index, key, value, figures, keep=bool(self.game.bases))
        return data, told

    def _require_dice(self, roll: Change) -> None:
        now = self.list.table and self.list.table.roll
        if not now or not isinstance(roll.new, str):
            refuse(roll.place, "this 'roll' changes a roll table's dice; to change a cell, put it under 'change:'")
        spellings = (now.text, self.list.table and self.list.table.settings.roll)
        if _meaning(self.game, _DICE, roll.old) not in (_meaning(self.game, _DICE, each) for each in spellings):
            refuse(roll.place, f"the table rolls {now}, not {_shown(roll.old)}; it may have changed since")

    def _place_for(self, cells: dict[str, Any]) -> int | None:
        """Where a new row goes among a roll table's. None is the end."""
        table = self.list.table
        if not (table and table.roll and table.range_key) or self.game.bases:
            return None
        span, *_ = _meaning(self.game, table.columns[table.range_key], cells.get(table.range_key)) or [None]
        others = [(table.range_of(row), entry) for row, entry in zip(table.rows, self.list.entries, strict=True)]
        ranged = [(other, entry) for other, entry in others if other]
        if not (isinstance(span, Range) and ranged):
            return None
        falls = ranged[-1][0].is_below(ranged[0][0])
        later = (entry for other, entry in ranged if (other.is_below(span) if falls else span.is_below(other)))
        return next(map(self._index, later), None)

    def _entry(self, typed: str) -> Entry:
        if not (found := _find(self.list, typed)):
            hint = suggestion(typed, (entry.id for entry in self.list.entries))
            refuse(self.asked.place, f"there is no {'row' if self.holder else 'term'} {quoted(typed)}{hint}")
        return found

    def _key(self, typed: str) -> str | None:
        keys = self.list.keys
        labels = {fold(column.heading(key)): key for key, column in self.list.columns.items()}
        return typed if typed in keys else (labels | {fold(key): key for key in keys}).get(fold(typed))

    def _cell(self, change: Change, entry: Entry | None) -> tuple[str, Any] | None:
        if not (key := self._key(change.key)):
            refuse(change.place, f"there is no column {quoted(change.key)}{suggestion(change.key, self.list.columns)}")
        column, node = self.list.keys[key], entry and entry.typed(key)
        now = node.plain() if node else None
        if _meaning(self.game, column, change.old) != _meaning(self.game, column, now):
            advice = "it may have changed since this was suggested" if change.old else "give its value as 'from'"
            if _meaning(self.game, column, change.new) == _meaning(self.game, column, now):
                advice = "this change has already been made"
            advice = advice if entry else "to change a row, name it with 'row: '"
            refuse(change.place, f"{quoted(key)} is {_shown(now)}, not {_shown(change.old)}; {advice}")
        return None if change.new == now else (key, change.new)

    def _require_new(self, cells: dict[str, Any]) -> None:
        """In a layer, a new row with an old one's name or range would silently change that one."""
        name = cells.get(f"{self.list.mark}id") or cells.get(self._key("name") or "")
        name = name or (self.list.table and cells.get(self.list.table.range_key or ""))
        if self.game.bases and name and (found := _find(self.list, str(name), ("was",))):
            refuse(self.asked.place, f"{quoted(found.name or found.id)} is there already; suggest a change to it")
        if name and (place := self.game.removed.get(slug(str(name)))) and place.path == self.path:
            refuse(place, f"this removes {quoted(str(name))}; to have it again, delete this entry")

    def _index(self, entry: Entry) -> int | None:
        """Its place in the game's own list. An alias of a row stands where that row does, so those are counted."""
        rows = self.document and (self.document.root.child(self.holder) if self.holder else self.document.root)
        nodes = rows.value if rows and isinstance(rows.value, list) else []
        alike = [each for each in self.list.entries if each.node.place == entry.node.place]
        indexes = [index for index, node in enumerate(nodes) if node.place == entry.node.place]
        return indexes[alike.index(entry)] if indexes else None

    def _identity(self, entry: Entry, cells: dict[str, Any], *, is_listed: bool) -> dict[str, str]:
        """What a layer's row needs, to go on naming the base's."""
        name_key = self._key("name") if entry.name else self.list.table and self.list.table.range_key
        by_id = {f"{self.list.mark}id": entry.id}
        if is_listed:
            return by_id if self.game.bases and name_key in cells else {}
        is_named = name_key not in cells and slug(entry.name) == entry.id
        return {str(name_key): entry.name} if is_named else by_id


def _find(listed: EntryList, typed: str, others: tuple[str, ...] = ("was", "aliases")) -> Entry | None:
    """By id, then by name, then by an earlier id or an alias."""
    wanted = slug(typed)

    def other_names(entry: Entry) -> Iterator[str]:
        for node in filter(None, (entry.typed(listed.mark + key) for key in others)):
            yield from (slug(str(name)) for name in _items(node.plain()))

    for names in (lambda entry: [entry.id], lambda entry: [slug(entry.name)], other_names):
        if found := next((entry for entry in listed.entries if wanted and wanted in names(entry)), None):
            return found
    return None


def _items(value: Any) -> list[Any]:
    return [each for each in (value if isinstance(value, list) else [value]) if each]


def _meaning(game: Game, column: Column, value: Any) -> list[object]:
    """What is the same however a value is spelled: `1D6` and `d6`, or a row's name and its id."""

    def one(item: Any) -> object:
        if isinstance(item, dict):
            parts = {fold(key): part for key, part in column.columns.items()}
            cells = ((fold(key), cell) for key, cell in item.items() if cell)
            return {key: _meaning(game, parts[key], cell) if key in parts else cell for key, cell in cells}
        if not isinstance(item, str):
            return item
        if column.item_type == "ref" and (table := game.tables.get(str(column.table))):
            found = _find(table_list(table), item)
            return found.id if found else item
        with suppress(CellError):
            return parse_cell(" ".join(item.split()), column, game.dialect)
        return item

    return list(map(one, _items(value)))


def _figures(columns: dict[str, Column]) -> Iterator[str]:
    for key, column in columns.items():
        yield from [key] if column.item_type in PARSERS else _figures(column.columns)


def _shown(value: Any) -> str:
    return quoted(", ".join(map(str, _items(value)))) if value else "empty"
