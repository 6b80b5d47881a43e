"""A table as a CSV file."""

import csv
import io
from collections.abc import Iterable

from rulesite.link.linked import LinkedGame
from rulesite.model.game import Game
from rulesite.model.table import Row, Table, items_of
from rulesite.render.cells import cell_text

_STARTS_A_FORMULA = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def csv_path(game: Game, table: Table) -> str:
    return f"{game.id}/tables/{table.id}.csv"


def table_csv(linked: LinkedGame, table: Table) -> str:
    """It starts with a byte order mark, without which Excel does not read UTF-8."""
    head = _lines([[*(_inert(table.label(key)) for key in table.columns), "_origin"]])
    return "\ufeff" + head + _lines(_cells(linked, table, row, table.columns) for row in table.rows)


def csv_line(linked: LinkedGame, table: Table, row: Row, keys: Iterable[str]) -> str:
    return _lines([_cells(linked, table, row, keys)]).rstrip()


def _lines(rows: Iterable[list[str]]) -> str:
    out = io.StringIO()
    # Quoting every cell keeps a semicolon from starting a new one where semicolons are the separator.
    csv.writer(out, quoting=csv.QUOTE_ALL).writerows(rows)
    return out.getvalue()


def _cells(linked: LinkedGame, table: Table, row: Row, keys: Iterable[str]) -> list[str]:
    return [*(_cell(linked, table, row, key) if key in row.cells else "" for key in keys), row.origin]


def _cell(linked: LinkedGame, table: Table, row: Row, key: str) -> str:
    if table.columns[key].type in ("int", "number") and (values := items_of(row, key)):
        return f"{float(values[0]):.15g}"  # type: ignore[arg-type]
    return _inert(cell_text(linked, table, row, key))


def _inert(text: str) -> str:
    """Text that no spreadsheet takes for a formula."""
    return f"'{text}" if text.lstrip().startswith(_STARTS_A_FORMULA) else text
