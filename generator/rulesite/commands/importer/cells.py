"""A spreadsheet's cells, written as their column's type expects them in YAML."""

from contextlib import suppress
from dataclasses import dataclass

from rulesite.commands.importer.grid import Grid, SheetColumn
from rulesite.commands.importer.infer import BLANK, is_number
from rulesite.commands.importer.numbers import Mark, evident_mark, is_ambiguous, plain_number, readings
from rulesite.commands.importer.ranges import range_behind
from rulesite.commands.importer.sheet import Marked, Sheet, listed
from rulesite.commands.markdown_text import escaped
from rulesite.model.table import Column, Range
from rulesite.problems import quoted
from rulesite.read.cells import CellError, parse_cell

Cell = str | list[str]
"""Empty where there is no value."""


@dataclass(frozen=True)
class CellWriter:
    sheet: Sheet
    grid: Grid
    mark: Mark | None
    """The decimal mark, if the user named it."""

    def column(self, source: SheetColumn, column: Column) -> list[Cell]:
        cells = source.cells
        if column.type == "text":
            self._explain_text(source)
        elif column.type != "markdown":
            cells = ["" if BLANK.fullmatch(cell) and cell not in column.values else cell for cell in cells]
        if column.type in ("int", "number"):
            mark = self._mark(source)
            return [plain_number(cell, mark) for cell in cells]
        if column.type == "range":
            cells = self._without_dates(cells)
        if column.type == "list":
            return [[_scalar(item, column) for item in split_list(cell)] for cell in cells]
        return [cell and _scalar(cell, column) for cell in cells]

    def _mark(self, source: SheetColumn) -> Mark | None:
        doubtful = [row for row, cell in enumerate(source.cells) if is_ambiguous(cell)]
        if self.mark or not doubtful:
            return self.mark
        figures = (each.cells for each in self.grid.columns if all(map(_is_figure, each.cells)))
        if mark := evident_mark(source.cells) or evident_mark(cell for cells in figures for cell in cells):
            return mark
        cell, line = source.cells[doubtful[0]], self.grid.line_numbers[doubtful[0]]
        point, comma = readings(cell).values()
        from_a_site = self.grid.columns[-1].heading == "_origin"
        if self.sheet.separator != "," or not (from_a_site or "," in cell):
            cause = f"{quoted(cell)} is ambiguous, as its mark may be decimal or may group thousands"
            self.sheet.refuse(f"{cause}; pass --decimal point for {point}, or --decimal comma for {comma}", line)
        self.sheet.notes.append(f"Read {cell} on line {line} as {point}. For {comma}, pass --decimal comma.")
        return "point"

    def _without_dates(self, cells: list[str]) -> list[str]:
        if mended := [f"{cell} as {typed}" for cell in cells if (typed := range_behind(cell))]:
            self.sheet.notes.append(f"The spreadsheet had turned ranges into dates. Read {listed(mended)}.")
        return [range_behind(cell) or cell for cell in cells]

    def _explain_text(self, source: SheetColumn) -> None:
        """Say which cell keeps a column of numbers from being one."""
        odd = [(cell, line) for cell, line in zip(source.cells, self.grid.line_numbers, strict=True) if cell]
        filled, odd = len(odd), [(cell, line) for cell, line in odd if not is_number(cell)]
        dates = [(cell, line) for cell, line in odd if range_behind(cell)]
        if dates and len(dates) == len(odd) < filled:
            cause = f"{quoted(dates[0][0])} is a date among numbers, as a spreadsheet makes of 1/4 or 1-4"
            self.sheet.refuse(f"{cause}; format the column as text and type that cell again", dates[0][1])
        if dates and len(dates) == filled:
            self.sheet.notes.append(f"{quoted(source.heading)} holds dates, kept as text. Were they typed as ranges?")
        elif 0 < len(odd) * 2 <= filled:
            cell, line = odd[0]
            self.sheet.notes.append(f"{quoted(source.heading)} is text, because of {quoted(cell)} on line {line}.")


def split_list(cell: str) -> list[str]:
    separator = next((mark for mark in "\n;" if mark in cell), ",")
    return [item.strip() for item in cell.split(separator) if item.strip()]


def _is_figure(cell: str) -> bool:
    return bool(BLANK.fullmatch(cell) or is_number(cell))


def _scalar(text: str, column: Column) -> str:
    if column.item_type == "markdown":
        return text.source if isinstance(text, Marked) else escaped(text)
    # Text that does not parse is left for the table's reader, which says what is wrong with it.
    with suppress(CellError):
        value = parse_cell(text, column)
        if isinstance(value, bool):
            return str(value).lower()
        return str(value).replace("–", "-") if isinstance(value, Range) else str(value)
    return text
