"""The rows that a spreadsheet adds to sum the others, which are no part of the table."""

import re
from decimal import Decimal

from rulesite.commands.importer.numbers import readings
from rulesite.commands.importer.sheet import Line, Sheet
from rulesite.problems import quoted

_SUM = re.compile(
    r"(?:grand |sub-? ?)totals?|totals|sum|summe|gesamt|zwischensumme|somme|totale|suma|итого|всего|合計|合计",
    re.IGNORECASE,
)
_MAYBE_SUM = re.compile(r"(?:.* )?total(?: .*)?", re.IGNORECASE)
"""A row may really be called Total, as a kind of cover is, or Total darkness."""
_UNIT = re.compile(r"^[$€£] ?|(?<=\d) ?[^\W\d]{1,4}\.?$| ?[$€£]$")


def without_totals(sheet: Sheet, rows: list[Line]) -> list[Line]:
    kept: list[Line] = []
    since = 0
    for row in rows:
        label = row.filled[0].rstrip(": ")
        last = row is rows[-1]
        named = _MAYBE_SUM.fullmatch(label)
        unnamed = last and not row.cells[0] and len(kept) > 1 and all(map(_values, row.filled))
        # A workbook that no spreadsheet has opened holds its sums' formulas, and not their values.
        bare = last and label.lower() == "total" and len(row.filled) == 1 and all(each.filled[1:] for each in kept)
        adds_up = (named or unnamed) and (_adds_up(row, kept) or _adds_up(row, kept[since:]))
        if kept and (adds_up or bare or (_SUM.fullmatch(label) and all(map(_values, row.filled[1:])))):
            sheet.notes.append(f"Left out line {row.number}, {quoted(label)}, as a sum of the rows above it.")
            since = len(kept)
            continue
        if last and label.lower() == "total":
            sheet.notes.append(f"Kept line {row.number}, {quoted(label)}, as it is not the sum of the rows above it.")
        kept.append(row)
    return kept


def _values(cell: str) -> dict[str, Decimal]:
    return {mark: Decimal(text) for mark, text in (readings(cell) or readings(_UNIT.sub("", cell))).items()}


def _adds_up(row: Line, above: list[Line]) -> bool:
    """Whether it has figures, and most are the sums of their columns."""
    sums = []
    for index, cell in enumerate(row.cells):
        if totals := _values(cell):
            column = [_values(line.cells[index]) for line in above if index < len(line.cells)]
            sums.append(
                any(abs(sum(each.get(mark, 0) for each in column) - total) < 0.01 for mark, total in totals.items())
            )
    return bool(above) and sum(sums) * 2 >= len(sums) > 0
