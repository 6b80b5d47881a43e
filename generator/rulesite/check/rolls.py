"""Roll tables: every total must pick exactly one row."""

import math
from collections.abc import Iterator
from itertools import pairwise

from rulesite.dice.odds import TooCostly, chances
from rulesite.model.table import Range, Row, Table
from rulesite.problems import Problem


def roll_problems(table: Table) -> Iterator[Problem]:
    settings, document, key = table.settings, table.document, table.range_key
    if settings.modifier and not settings.roll:
        yield Problem(document.place(("modifier",)), "a modifier needs dice; add a line such as 'roll: 1d20'")
    if table.roll is None:
        return
    place = document.place(("roll",))
    if key is None:
        yield Problem(place, "a roll needs rows; add one for each total")
        return
    # The gap that an unreadable range leaves is not a second error.
    gaps = all(key in row.cells for row in table.rows if key in row.places)
    try:
        totals = list(chances(table.roll.tree))
    except TooCostly as error:
        yield Problem(place, error.message)
        return
    spans = sorted(((span, row) for row in table.rows if (span := table.range_of(row))), key=lambda each: _low(each[0]))
    if not spans:
        yield from [Problem(place, f"no row has a range; give each row a '{key}'")] if gaps else []
        return
    yield from _overlaps(spans, key)
    if settings.modifier:
        yield from _open_ends(spans, key) if gaps else ()
        edges = ((_high(first) + 1, _low(second) - 1) for (first, _), (second, _) in pairwise(spans))
        missing = [Range(int(low), int(high)) for low, high in edges if low <= high]
    else:
        missing = _uncovered(totals, [span for span, _ in spans])
        for span, row in spans:
            start, stop = span.among(totals)
            if start == stop:
                message = f"{table.roll} never rolls {span}, so this row never comes up"
                yield Problem(row.places[key], message, "warning")
    for gap in missing if gaps else ():
        row = next((row for span, row in spans if _low(span) > _low(gap)), spans[-1][1])
        yield Problem(row.places[key], f"no row covers a roll of {gap}; widen this range or add a row")


def _low(span: Range) -> float:
    return -math.inf if span.min is None else span.min


def _high(span: Range) -> float:
    return math.inf if span.max is None else span.max


def _overlaps(spans: list[tuple[Range, Row]], key: str) -> Iterator[Problem]:
    reach, holder = spans[0]
    for span, row in spans[1:]:
        if _low(span) <= _high(reach):
            shared = Range(span.min, min(span, reach, key=_high).max)
            first, second = sorted((holder.places[key], row.places[key]))
            yield Problem(second, f"a roll of {shared} is also covered on line {first.line}; narrow one of the ranges")
        if _high(span) > _high(reach):
            reach, holder = span, row


def _open_ends(spans: list[tuple[Range, Row]], key: str) -> Iterator[Problem]:
    (lowest, first), (highest, last) = spans[0], max(spans, key=lambda each: _high(each[0]))
    why = "with a modifier any total is possible, so both ends must be open"
    if lowest.min is not None:
        yield Problem(first.places[key], f"{why}; write '{Range(None, lowest.max or lowest.min)}'")
    if highest.max is not None:
        yield Problem(last.places[key], f"{why}; write '{Range(highest.min or highest.max, None)}'")


def _uncovered(totals: list[int], spans: list[Range]) -> list[Range]:
    """The runs of totals that no range holds. Both lists are in rising order."""
    gaps: list[Range] = []
    index, reach, in_gap = 0, -math.inf, False
    for total in totals:
        while index < len(spans) and _low(spans[index]) <= total:
            reach, index = max(reach, _high(spans[index])), index + 1
        if total > reach:
            gaps.append(Range(gaps.pop().min if in_gap else total, total))
        in_gap = total > reach
    return gaps
