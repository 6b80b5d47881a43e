"""What a roll table's rows and its dice tell each other."""

from dataclasses import replace

from rulesite.dice.odds import TooCostly, chances
from rulesite.dice.spans import sided
from rulesite.dice.text import to_text
from rulesite.model.table import Column, Dice, Range, Table
from rulesite.names import slug, unused
from rulesite.problems import Problem


def fitted(table: Table, problems: list[Problem]) -> Table:
    """The table with its rows numbered, if they have no ranges, and its `d66` read as its ranges need."""
    if table.roll is None:
        return table
    if table.range_key is None:
        return _numbered(table, table.roll, problems)
    tree = sided(table.roll.tree, [(span.min, span.max) for row in table.rows if (span := table.range_of(row))])
    return replace(table, roll=Dice(to_text(tree), tree))


def _numbered(table: Table, roll: Dice, problems: list[Problem]) -> Table:
    count, place = len(table.rows), table.document.place(("roll",))
    if not count:
        return table
    tree = sided(roll.tree, [(1, count)]) if count in (44, 66, 88, 666) else roll.tree
    try:
        odds = chances(tree)
    except TooCostly as error:
        problems.append(Problem(place, error.message))
        return replace(table, roll=None)
    totals, (each, left) = list(odds), divmod(len(odds), count)
    if left or (each > 1 and len(set(odds.values())) > 1):
        advice = "give it a row for each total, or add 'roll: range' under 'columns' and a range to each row"
        problems.append(
            Problem(place, f"{roll} has {len(totals):,} totals and this table has {count:,} rows; {advice}")
        )
        return replace(table, roll=None)
    key = next(key for key in ("roll", "rolled", "_roll") if key not in map(str.lower, table.columns))
    open_ended = bool(table.settings.modifier) and count > 1
    ids = {row.id for row in table.rows}
    rows = []
    for index, row in enumerate(table.rows):
        span = Range(
            None if open_ended and index == 0 else totals[index * each],
            None if open_ended and index == count - 1 else totals[(index + 1) * each - 1],
        )
        # As where the range is typed, a row with no name is known by its range.
        row_id = row.id if row.name or row.settings.id else unused(slug(str(span).replace("-", "minus ")), ids)
        rows.append(replace(row, id=row_id, cells={key: span} | row.cells, places={key: row.place} | row.places))
    columns = {key: Column.model_construct(type="range", label="Roll")} | table.columns
    settings = table.settings.model_copy(update={"columns": columns})
    return replace(table, settings=settings, rows=tuple(rows), roll=Dice(to_text(tree), tree))
