"""A table as a CSV file."""

import csv
import io

from rulesite.link.linked import LinkedGame
from rulesite.model.game import Game
from rulesite.model.table import Row, Table, items_of
from rulesite.render.cells import cell_text

_STARTS_A_FORMULA = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def csv_path(game: Game, table: Table) -> str:
    return f"{game.id}/tables/{table.id}.csv"


def table_csv(linked: LinkedGame, table: Table) -> str:
    """It starts with a byte order mark, without which Excel does not read UTF-8."""
    out = io.StringIO()
    # Quoting every cell keeps a semicolon from starting a new one where semicolons are the separator.
    writer = csv.writer(out, quoting=csv.QUOTE_ALL)
    writer.writerow([*(_inert(table.label(key)) for key in table.columns), "_origin"])
    writer.writerows([*(_cell(linked, table, row, key) for key in table.columns), row.origin] for row in table.rows)
    return "\ufeff" + out.getvalue()


def _cell(linked: LinkedGame, table: Table, row: Row, key: str) -> str:
    if table.columns[key].type in ("int", "number") and (values := items_of(row, key)):
        return f"{float(values[0]):.15g}"  # type: ignore[arg-type]
    return _inert(cell_text(linked, table, row, key))


def _inert(text: str) -> str:
    """Text that no spreadsheet takes for a formula."""
    return f"'{text}" if text.lstrip().startswith(_STARTS_A_FORMULA) else text
