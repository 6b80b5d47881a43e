"""A table's file to a table."""

from collections.abc import Callable, Iterator

from rulesite import limits
from rulesite.dice.prose import PLAIN, Dialect
from rulesite.model.document import Document, YamlNode
from rulesite.model.table import ROW_KEYS, Column, Dice, Range, Row, RowSettings, Table, TableSettings, Value
from rulesite.names import slug, unused
from rulesite.problems import Place, Problem, quoted
from rulesite.read.cells import CellError, read_dice
from rulesite.read.numbering import fitted
from rulesite.read.records import CellReader
from rulesite.read.shapes import read_shape

_NO_SETTINGS = RowSettings.model_construct()


def read_table(table_id: str, document: Document, problems: list[Problem], dialect: Dialect = PLAIN) -> Table | None:
    root = document.root
    rows_key = root.key("rows")
    settings = read_shape(TableSettings, _only(root, lambda key: key != rows_key), problems)
    if settings is None:
        return None
    column_problems = list(_column_problems(settings, root))
    problems += column_problems
    row_nodes = _row_nodes(root, problems)
    reader = _RowReader(settings, root.find(("columns",)), problems, dialect)
    rows = () if column_problems else tuple(filter(None, map(reader.row, row_nodes)))
    return fitted(Table(table_id, settings, rows, _roll(settings, document, problems, dialect), document), problems)


def _only(node: YamlNode, keep: Callable[[str], bool]) -> YamlNode:
    if not isinstance(node.value, dict):
        return node
    return YamlNode({key: value for key, value in node.value.items() if keep(key)}, node.place, node.keys)


def _column_problems(settings: TableSettings, root: YamlNode) -> Iterator[Problem]:
    declared = root.find(("columns",))
    if len(settings.columns) > limits.COLUMNS:
        yield Problem(declared.place, f"this table is past the limit of {limits.COLUMNS} columns")
    yield from _declaration_problems(settings.columns, declared)
    if (settings.terms or settings.layout == "entries") and not declared.key("name"):
        yield Problem(declared.place, "terms and entries need names; add the column 'name: text'")


def _declaration_problems(columns: dict[str, Column], declared: YamlNode) -> Iterator[Problem]:
    for key, column in columns.items():
        place = declared.key_place(key)
        if key.startswith("_"):
            yield Problem(place, f"a column's key cannot start with '_'; write {quoted(key.lstrip('_'))}")
        if column.item_type == "enum" and not column.values:
            yield Problem(place, f"an enum needs its values; write {key}: {{type: enum, values: [first, second]}}")
        if column.item_type == "ref" and not column.table:
            yield Problem(place, f"a ref needs the table that it names; add 'table: <id>' to the column '{key}'")
        if (column.item_type == "record") != bool(column.columns):
            yield Problem(place, f"records and 'columns' go together; write {key}: {{type: record, columns: {{...}}}}")
        yield from _declaration_problems(column.columns, declared.find((key, "columns")))


def _row_nodes(root: YamlNode, problems: list[Problem]) -> list[YamlNode]:
    rows = root.child("rows")
    if rows is None:
        problems.append(Problem(root.place, "'rows' is missing; add a line 'rows:', then each row after '- '"))
    elif isinstance(rows.value, list) and len(rows.value) > limits.ROWS:
        problems.append(Problem(rows.place, f"this table is past the limit of {limits.ROWS:,} rows; split it"))
    elif isinstance(rows.value, list):
        return rows.value
    elif rows.value is not None:
        problems.append(Problem(rows.place, "'rows' needs a list; start each row with '- '"))
    return []


def _roll(settings: TableSettings, document: Document, problems: list[Problem], dialect: Dialect) -> Dice | None:
    try:
        return read_dice(settings.roll, dialect) if settings.roll else None
    except CellError as error:
        problems.append(Problem(document.place(("roll",)), str(error)))
        return None


class _RowReader:
    def __init__(self, settings: TableSettings, declared: YamlNode, problems: list[Problem], dialect: Dialect) -> None:
        self.settings = settings
        self.problems = problems
        self.cells = CellReader(settings.columns, list(declared.keys or ()), ROW_KEYS, problems, dialect)
        self.name_key = self.cells.keys.get("name", "name")
        self.ids: set[str] = set()
        self.claimed: dict[str, Place] = {}

    def row(self, node: YamlNode) -> Row | None:
        if not isinstance(node.value, dict):
            example = next(iter(self.settings.columns))
            self.problems.append(Problem(node.place, f"a row needs keys and values, such as '- {example}: ...'"))
            return None
        typed = self.cells.typed(node, node.value)
        extra = _only(node, lambda key: key.startswith("_"))
        if not typed and not extra.value:
            return None
        settings = (read_shape(RowSettings, extra, self.problems) if extra.value else None) or _NO_SETTINGS
        named = self.settings.terms or self.settings.layout == "entries"
        record = self.cells.record(node, typed, "row", [self.name_key] if named else [])
        name = typed[self.name_key].value if self.name_key in typed else ""
        name = " ".join(name.split()) if isinstance(name, str) else ""
        row_id, origin = self.row_id(settings, name, record.cells, node.place), settings.origin or self.settings.origin
        return Row(row_id, name, record.cells, origin, settings, node.place, record.places)

    def row_id(self, settings: RowSettings, name: str, cells: dict[str, Value], place: Place) -> str:
        chosen = slug(settings.id or name)
        # A roll table may give one result on several rows; anywhere else a repeat is a slip.
        if chosen and (settings.id or self.settings.terms or not self.settings.roll):
            claim = chosen if settings.id else name
            if claim in self.claimed or (settings.id and chosen in self.ids):
                line = f" on line {self.claimed[claim].line}" if claim in self.claimed else " above"
                message = f"the row{line} is also called {quoted(settings.id or name)}"
                self.problems.append(Problem(place, f"{message}; rename one, or give this one its own '_id'"))
            self.claimed[claim] = place
        span = next((cell for cell in cells.values() if isinstance(cell, Range)), None)
        by_range = slug(str(span).replace("-", "minus ")) if span else ""
        return unused(chosen or by_range or f"row-{len(self.ids) + 1}", self.ids)
