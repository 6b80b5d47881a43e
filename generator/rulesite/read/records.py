"""A mapping in YAML to typed cells: a table's row, or a record inside one of its cells."""

from collections.abc import Collection

from rulesite.dice.prose import Dialect
from rulesite.model.document import YamlNode
from rulesite.model.table import Column, Record, Scalar, Value
from rulesite.names import fold
from rulesite.problems import Problem, quoted
from rulesite.read.cells import CellError, parse_cell
from rulesite.read.shapes import needs_text, unknown_key


class CellReader:
    def __init__(
        self, columns: dict[str, Column], declared: list[str], own: list[str], problems: list[Problem], dialect: Dialect
    ) -> None:
        """`declared` includes any column that could not be read. `own` are the keys that are not cells, if any are."""
        self.columns = columns
        self.keys = {fold(key): key for key in declared}
        self.own = own
        self.dialect = dialect
        self.problems = problems

    def typed(self, node: YamlNode, values: dict[str, YamlNode]) -> dict[str, YamlNode]:
        """The filled cells, by their columns' own keys."""
        typed: dict[str, YamlNode] = {}
        for spelling, cell in values.items():
            key = spelling if spelling in self.columns else self.keys.get(fold(spelling))
            if key is None and not (self.own and spelling.startswith("_")):
                self.problems.append(unknown_key(node, spelling, [*self.keys.values(), *self.own], "column"))
            elif key in typed:
                message = f"{quoted(key)} is given twice, here and on line {typed[key].place.line}; keep one"
                self.problems.append(Problem(node.key_place(spelling), message))
            elif key in self.columns and cell.value is not None:
                typed[key] = cell
        return typed

    def record(self, node: YamlNode, typed: dict[str, YamlNode], what: str, required: Collection[str] = ()) -> Record:
        for key, column in self.columns.items():
            if key not in typed and (column.required or key in required):
                self.problems.append(Problem(node.place, f"this {what} needs '{key}'; add a line '{key}: ...'"))
        cells = {key: value for key, cell in typed.items() if (value := self._cell(key, cell)) is not None}
        return Record(cells, {key: cell.place for key, cell in typed.items()})

    def _cell(self, key: str, node: YamlNode) -> Value | None:
        column = self.columns[key]
        if column.type != "list":
            return self._scalar(node, column)
        items = (self._scalar(item, column) for item in (node.value if isinstance(node.value, list) else [node]))
        return tuple(item for item in items if item is not None) or None

    def _scalar(self, node: YamlNode, column: Column) -> Scalar | None:
        try:
            if column.item_type == "record" and isinstance(node.value, dict):
                inner = CellReader(column.columns, list(column.columns), [], self.problems, self.dialect)
                return inner.record(node, inner.typed(node, node.value), "record")
            if not isinstance(node.value, str):
                raise CellError(needs_text(node))
            return parse_cell(node.value, column, self.dialect)
        except CellError as error:
            self.problems.append(Problem(node.place, str(error)))
            return None
