"""Some of a table's rows and columns, as `![[table:gear | where: bulk < 3; columns: name, cost; sort: -cost]]`."""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from rulesite.link.lookup import LinkError
from rulesite.link.targets import Target, Targets
from rulesite.model.table import Row, Scalar, Table, items_of
from rulesite.names import fold
from rulesite.problems import quoted, suggestion
from rulesite.read.cells import PARSERS, CellError

_CLAUSES = ("where", "columns", "sort")
_CLAUSE = re.compile(r"\s*(\w+)\s*:(.*)", re.DOTALL)
_OPENING = re.compile(r"\s*(?:\w+\s*:|(?:where|columns|sort)\s)")
_CONDITION = re.compile(r"([^=!<>]+)(!=|<=|>=|==?|<|>)([^=<>]*)")
_BETWEEN_CONDITIONS = re.compile(r"(?:,| and )(?=(?:(?! and )[^,=<>])*[=<>])")
_ORDERS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_KIND = "faulty embeds"


@dataclass(frozen=True, eq=False, slots=True, kw_only=True)
class Selection(Target):
    """It equals its whole table, so that what affects or uses the one does the other."""

    whole: Target
    rows: tuple[Row, ...]
    keys: tuple[str, ...]
    """Empty for the table's usual columns."""
    order: tuple[tuple[str, bool], ...]
    """Each column to sort by, and whether it falls."""

    def __eq__(self, other: object) -> bool:
        return self.whole is (other.whole if isinstance(other, Selection) else other)

    def __hash__(self) -> int:
        return hash(self.whole)


def asks_for_a_selection(text: str) -> bool:
    """Other text after an embed's `|` is a caption for another tool."""
    return bool(_OPENING.match(text))


def select(targets: Targets, table: Table | None, whole: Target, text: str) -> Selection:
    if table is None:
        raise _fault("only a table in 'tables/' can show some of its rows; remove the '|' and what follows it")
    clauses = _clauses(text)
    rows = table.rows
    for condition in _BETWEEN_CONDITIONS.split(clauses["where"]) if "where" in clauses else ():
        rows = tuple(filter(_test(targets, table, condition.strip()), rows))
    if "where" in clauses and not rows:
        raise _fault(f"no row of '{table.id}' has {quoted(clauses['where'])}")
    keys = tuple(dict.fromkeys(_key(table, typed) for typed in _listed(clauses.get("columns", ""))))
    order = tuple((_key(table, typed.lstrip("-−")), typed[0] in "-−") for typed in _listed(clauses.get("sort", "")))
    return Selection("table", whole.id, whole.title, whole.url, whole=whole, rows=rows, keys=keys, order=order)


def _fault(message: str) -> LinkError:
    return LinkError(message, kind=_KIND)


def _listed(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]


def _clauses(text: str) -> dict[str, str]:
    clauses: dict[str, str] = {}
    for typed in filter(str.strip, re.split("[;|]", text)):
        if not (found := _CLAUSE.fullmatch(typed)):
            raise _fault(f"{quoted(typed.strip())} needs to start with 'where:', 'columns:' or 'sort:'")
        name, value = found[1].lower(), found[2].strip()
        if name not in _CLAUSES:
            raise _fault(f"an embed has no setting {quoted(found[1])}{suggestion(name, _CLAUSES)}")
        if name in clauses:
            raise _fault(f"'{name}:' is here twice; write it once, with commas between its parts")
        if next_one := re.search(rf"\b({'|'.join(_CLAUSES)}) *:", value):
            raise _fault(f"put a ';' before '{next_one[1]}:'")
        if not value:
            raise _fault(f"'{name}:' has nothing after it; name a column, or remove it")
        clauses[name] = value
    return clauses


def _key(table: Table, typed: str) -> str:
    if key := table.key_called(typed):
        return key
    raise _fault(f"'{table.id}' has no column {quoted(typed.strip())}{suggestion(typed.strip(), table.columns)}")


def _test(targets: Targets, table: Table, condition: str) -> Callable[[Row], bool]:
    if not (found := _CONDITION.fullmatch(condition)):
        example = f"{next(iter(table.columns))} = ..."
        raise _fault(f"{quoted(condition)} needs a column, one of = != < <= > >=, and a value, as in '{example}'")
    key, sign, typed = _key(table, found[1]), found[2], found[3].strip()
    column = table.columns[key]

    def meaning(value: Scalar) -> Any:
        if column.item_type == "ref":
            try:
                return targets.row(str(column.table), str(value))
            except LinkError:
                return None  # Reported in its own table.
        return fold(value) if isinstance(value, str) else value

    def wanted(text: str) -> Any:
        text = text.strip().strip("\"'")
        if column.item_type == "ref":
            return targets.row(str(column.table), text)
        if column.item_type == "enum" and fold(text) not in map(fold, column.values):
            raise _fault(f"'{key}' is never {quoted(text)}{suggestion(text, column.values)}")
        if column.item_type in ("text", "markdown", "enum", "record"):
            return fold(text)
        try:
            return PARSERS[column.item_type](text)
        except CellError as error:
            raise _fault(f"in {quoted(condition)}, {error}") from None

    if sign in _ORDERS:
        if column.item_type not in ("int", "number"):
            raise _fault(f"'{sign}' compares numbers, and '{key}' holds {column.item_type}; use = or !=")
        limit = wanted(typed)
        return lambda row: any(_ORDERS[sign](meaning(value), limit) for value in items_of(row, key))
    options = [wanted(text) for text in ([typed] if column.item_type == "range" else typed.split(" or ")) if text]

    def holds(row: Row) -> bool:
        values = items_of(row, key)
        return any(meaning(value) in options for value in values) if options else not values

    return lambda row: holds(row) != (sign == "!=")
