"""Columns of ranges: those that a spreadsheet turned into dates, and the dice that a column covers."""

import re
from contextlib import suppress

from rulesite.dice.odds import TooCostly, chances
from rulesite.dice.spans import sided
from rulesite.dice.text import to_text
from rulesite.dice.tree import has_dice
from rulesite.model.table import Range
from rulesite.read.cells import PARSERS, CellError, read_dice

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = f"({'|'.join(_MONTHS)})"
_NAMED_DATE = re.compile(rf"(\d\d?)(?:-|\. ?){_MONTH}|{_MONTH}[- ](\d\d?)", re.IGNORECASE)
_ISO_DATE = re.compile(r"(\d{4})-(\d\d)-(\d\d)")
_NUMERIC_DATE = re.compile(r"(\d\d?)[./](\d\d?)[./]\d{4}")
_DICE_HEADING = re.compile(r"(?:roll\b)?[\s:(]*(.*?)[\s)]*(?:\b(?:roll|result))?", re.IGNORECASE)
_USUAL_DICE = (
    *(f"1d{sides}" for sides in (4, 6, 8, 10, 12, 20, 100, 66, 666)),
    *(f"2d{sides}" for sides in (4, 6, 8, 10, 12)),
    "3d6",
)


def range_behind(date: str) -> str | None:
    """What was typed to get this date. A range rises, so it does not matter whether the day or the month came first."""
    if found := _ISO_DATE.fullmatch(date):
        year, month, day = map(int, found.groups())
        # No month has a 45th day, so 7-45 became July 1945.
        pair = (month, year % 100 if day == 1 and year < 2000 else day)
    elif found := _NAMED_DATE.fullmatch(date):
        pair = (_MONTHS.index((found[2] or found[3]).lower()) + 1, int(found[1] or found[4]))
    elif found := _NUMERIC_DATE.fullmatch(date):
        pair = (int(found[1]), int(found[2]))
    else:
        return None
    return f"{min(pair)}-{max(pair)}"


def dice_in(heading: str) -> str | None:
    """The dice that a heading such as `d6` or `Roll (2d6)` names."""
    found = _DICE_HEADING.fullmatch(heading[:40])
    with suppress(CellError):
        if found and has_dice((dice := read_dice(found[1])).tree):
            return dice.text
    return None


def names_a_roll(heading: str) -> bool:
    return heading.lower() in ("roll", "die roll", "dice roll") or dice_in(heading) is not None


def covered_dice(cells: list[str], named: list[str]) -> str | None:
    """Dice whose every total picks one row, and that can pick every row. Those `named` are tried first."""
    try:
        spans = [span for cell in cells if cell and isinstance(span := PARSERS["range"](cell), Range)]
    except CellError:
        return None
    # Many dice fit open ends, so those are never guessed.
    closed = all(span.min is not None and span.max is not None for span in spans)
    ends = [(span.min, span.max) for span in spans]
    tried = (to_text(sided(read_dice(dice).tree, ends)) for dice in (*named, *(_USUAL_DICE if closed else ())))
    return next((dice for dice in tried if _covers(spans, dice)), None)


def _covers(spans: list[Range], dice: str) -> bool:
    try:
        totals = list(chances(read_dice(dice).tree))
    except TooCostly:
        return False
    done = 0
    for span in sorted(spans, key=lambda span: totals[0] - 1 if span.min is None else span.min):
        first, last = span.among(totals)
        if first != done or last == first or (span.max or 0) > totals[-1]:
            return False
        done = last
    return done == len(totals)
