"""Finding the table among a sheet's lines: its title, its headings and its rows."""

import re
from dataclasses import dataclass
from itertools import zip_longest

from rulesite import limits
from rulesite.commands.importer.sheet import Line, Sheet, listed
from rulesite.commands.importer.totals import without_totals
from rulesite.problems import quoted

_FIGURE = re.compile(r"[-+−]?\d[\d\s.,/+–-]*")
_RULE = re.compile(r"[-=_*:+|\s]{3,}|```\w*")
_FAILED_FORMULA = re.compile(r"#(?:[¡¿]?[A-ZА-ЯÄÖÜ/0]{3,12}[!?]|N/?[ADVB]|Н/Д|#{2,})|Err:\d{3}")
"""In any of the languages of Excel, Sheets and Calc."""
_UNIT = re.compile(r"[^\d\s]{1,10}")
_LINES_ABOVE = 20


@dataclass(frozen=True)
class SheetColumn:
    heading: str
    cells: list[str]


@dataclass(frozen=True)
class Grid:
    title: str | None
    columns: list[SheetColumn]
    line_numbers: list[int]
    """Where each row stands in the file."""


def find_grid(sheet: Sheet, header_line: int | None) -> Grid:
    lines = [line for line in sheet.lines if not all(map(_RULE.fullmatch, line.filled))]
    if not lines:
        sheet.refuse("this file is empty")
    header = _chosen_header(sheet, lines, header_line) if header_line is not None else _likely_header(sheet, lines)
    above = [line for line in lines if line.number < header.number]
    if above:
        sheet.notes.append(
            f"Took line {header.number} as the headings, below {listed([quoted(line.filled[0]) for line in above])}. "
            "Choose another with --header."
        )
    # A long printed table repeats its headings on each page.
    rows = [line for line in lines[len(above) + 1 :] if line.filled != header.filled or len(line.filled) == 1]
    if len(rows) > 1 and _holds_units(rows[0], rows[1]):
        sheet.notes.append(f"Took line {rows[0].number} as the headings' units.")
        pairs = zip_longest(header.cells, (cell.strip("()[]-–—") for cell in rows.pop(0).cells), fillvalue="")
        header = Line(header.number, [f"{text} ({unit})" if unit else text for text, unit in pairs])
    rows = without_totals(sheet, rows) if len(rows) <= limits.ROWS else rows
    _check_rows(sheet, header, rows)
    columns = []
    for index in range(max(len(line.cells) for line in (header, *rows))):
        heading, *cells = (line.cells[index] if index < len(line.cells) else "" for line in (header, *rows))
        if heading or any(cells):
            columns.append(SheetColumn(" ".join(heading.split()), cells))
    if len(columns) > limits.COLUMNS:
        sheet.refuse(f"this table is past the limit of {limits.COLUMNS} columns", header.number)
    titles = (line.filled[0] for line in above if len(line.filled) == 1 and not line.filled[0].startswith("#"))
    return Grid(" ".join(next(titles, sheet.title).split()) or None, columns, [line.number for line in rows])


def _chosen_header(sheet: Sheet, lines: list[Line], number: int) -> Line:
    found = next((line for line in lines if line.number == number), None)
    return found or sheet.refuse(f"line {number} is empty, so it cannot hold the headings", number)


def _likely_header(sheet: Sheet, lines: list[Line]) -> Line:
    top = lines[:_LINES_ABOVE]
    top = [line for line in top if not line.filled[0].startswith("# ")] or top
    widest = max(top, key=lambda line: len(line.filled))
    header = next(line for line in top if len(line.filled) * 2 > len(widest.filled))
    # Notes of two cells, or headings that span columns, may stand above the true headings.
    later = top[top.index(widest) + 1 :]
    set_apart = all(line.number != widest.number - 1 for line in top)
    if later and not _has_figure(widest) and (set_apart or all(map(_has_figure, later[:3]))):
        header = widest
    if _FIGURE.fullmatch(header.cells[0]):
        advice = f"add a line of headings above it, or pass --header {header.number} if these are the headings"
        sheet.refuse(f"this line starts with a number, so it looks like a row; {advice}", header.number)
    return header


def _has_figure(line: Line) -> bool:
    return any(map(_FIGURE.fullmatch, line.filled))


def _holds_units(line: Line, below: Line) -> bool:
    """Whether a line has no name, and only short words that each stand above a figure."""
    units = [(cell, under) for cell, under in zip(line.cells, below.cells, strict=False) if cell]
    fits = all(_UNIT.fullmatch(cell) and _FIGURE.fullmatch(under) for cell, under in units)
    return fits and len(units) == len(line.filled) and bool(below.cells[0]) and not line.cells[0]


def _check_rows(sheet: Sheet, header: Line, rows: list[Line]) -> None:
    if not rows:
        sheet.refuse("there are no rows under these headings", header.number)
    if len(rows) > limits.ROWS:
        sheet.refuse(f"this file is past the limit of {limits.ROWS:,} rows; split it", rows[limits.ROWS].number)
    for line in rows:
        if any(line.cells[len(header.cells) :]):
            cause = f"this line has more cells than the {len(header.cells)} headings on line {header.number}"
            advice = f"put quotes around text that holds {sheet.separator!r}, add a heading, or pass --header LINE"
            sheet.refuse(f"{cause}; {advice}", line.number)
        if failed := next(filter(_FAILED_FORMULA.fullmatch, line.filled), None):
            sheet.refuse(f"{quoted(failed)} is a spreadsheet's error, not a value; mend that cell", line.number)
