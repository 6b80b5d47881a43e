"""A table that was written in Markdown, as the table template sees it."""

import re
from contextlib import suppress
from functools import cached_property

from markupsafe import Markup

from rulesite.link.linked import LinkedGame, PageTable
from rulesite.model.table import Column, Row, Scalar
from rulesite.read.cells import PARSERS, CellError
from rulesite.render.cells import sort_number
from rulesite.render.tables import Head, TableView

_SORTED_AS = [Column.model_construct(type=kind) for kind in ("number", "dice", "range")]
_WIDEST_COLUMN, _LINES, _PADDING, _SORT_ARROW = 25, 3, 3, 3
_AMOUNT = re.compile(r"([^\w+−-]{0,3})([-+−]?\d[\d,./]*)(\D{0,12})")


class PageTableView(TableView):
    """Its page gives it a heading and an origin. It has no page of its own, and so no pin or CSV file."""

    titled = False

    def __init__(self, linked: LinkedGame, written: PageTable) -> None:
        super().__init__(linked, written.table)
        self.written = written
        self.origins, self.not_book, self.hidden_rows, self.csv, self.cards = ["book"], 0, 0, "", ""
        self.usual_origin = "book"

    @property
    def heads(self) -> list[Head]:
        return [
            head._replace(label=Markup(self.written.heads[head.key]), align=self.written.aligns[head.key])
            if head.key in self.keys
            else head
            for head in super().heads
        ]

    def _characters(self, key: str) -> int:
        """A table in a page is read across, so its cells may wrap to a few lines before it becomes cards."""
        texts = [str(row.cells[key]) for row in self.table.rows if key in row.cells]
        heading = max(map(len, self.table.label(key).split()), default=0) + _SORT_ARROW
        word = max((len(word) for text in texts for word in text.split()), default=0)
        return max(heading, word, min(_WIDEST_COLUMN, max(map(len, texts), default=0) // _LINES)) + _PADDING

    def bodies(self, own_page: bool) -> list[Markup]:
        return super().bodies(own_page=True)

    def _cell(self, row: Row, key: str, *, withheld: bool, marked: bool) -> str:
        attributes = self._openings[key]
        attributes += " data-name" * (key == "name") + " data-range" * (key == self.table.range_key)
        if (number := self._numbers[key].get(row.cells.get(key))) is not None:
            attributes += f' data-sort="{number:.15g}"'
        if align := self.written.aligns[key]:
            attributes += f' align="{align}"'
        return f"<td{attributes}>{self.written.cells[row][key]}</td>"

    @cached_property
    def _numbers(self) -> dict[str, dict[object, float | None]]:
        """What each value sorts by, in the columns that hold mostly numbers, dice or ranges."""
        columns: dict[str, dict[object, float | None]] = {}
        for key in self.keys:
            values = {value for row in self.table.rows if not isinstance(value := row.cells.get(key, ()), tuple)}
            amounts = {value: found for value in values if (found := _AMOUNT.fullmatch(str(value)))}
            # "5 gp" and "1,000 gp" sort by their numbers, but not beside "3 sp".
            one_unit = len({(found[1], found[3]) for found in amounts.values()}) == 1
            numbers = {
                value: _number(amounts[value][2] if one_unit and value in amounts else value) for value in values
            }
            mostly = 2 * sum(number is not None for number in numbers.values()) > len(numbers)
            columns[key] = dict(numbers.items()) if mostly else {}
        return columns


def _number(value: Scalar) -> float | None:
    if not isinstance(value, str):
        return sort_number(_SORTED_AS[0], value)
    for column in _SORTED_AS if re.match(r"[-+−dD]?[\d¼-¾]", value) else ():
        with suppress(CellError):
            return sort_number(column, PARSERS[column.type](value))
    return None
