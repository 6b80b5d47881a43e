"""Generators and nested rolls: each must be able to end, and to fill what it says that it fills."""

from collections.abc import Iterator
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter

from rulesite.dice.limits import MAX_COUNT
from rulesite.dice.odds import chances
from rulesite.dice.parse import ExpressionError, parse
from rulesite.dice.tree import substitute
from rulesite.link.linked import LinkedGame
from rulesite.link.rolled_tables import NESTED
from rulesite.model.shape import tables_named
from rulesite.model.table import Row, Table, items_of
from rulesite.model.widgets.generator import GeneratorWidget, Part
from rulesite.model.widgets.inputs import Mistakes, matches
from rulesite.model.widgets.sheet import SheetWidget
from rulesite.problems import Problem, quoted, suggestion


def generator_problems(linked: LinkedGame) -> Iterator[Problem]:
    game = linked.game
    yield from _endless_tables(linked)
    generators = {key: each for key, each in game.widgets.items() if isinstance(each.shape, GeneratorWidget)}
    uses: dict[str, dict[str, str]] = {}
    for key, widget in generators.items():
        shape = widget.shape
        assert isinstance(shape, GeneratorWidget)
        uses[key] = {part.generator: name for name, part in shape.parts.items() if part.generator}
        for name, part in shape.parts.items():
            if part.table and part.table not in game.tables:
                message = f"there is no table {quoted(part.table)}{suggestion(part.table, game.tables)}"
                yield Problem(widget.place(("parts", name, "table")), message)
        if all(name in game.tables for name in tables_named(shape)) and not any(shape.mistakes(game.tables)):
            mistakes = (*_part_mistakes(shape, linked), *_sheet_mistakes(shape, linked))
            yield from (Problem(widget.place(path), message) for path, message in mistakes)
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as error:
        loop = error.args[1][::-1]
        place = generators[loop[0]].place(("parts", uses[loop[0]][loop[1]], "generator"))
        yield Problem(place, f"a generator cannot be a part of itself: {' uses '.join(loop[:10])}")


def lead_key(table: Table, row: Row) -> str | None:
    """The column that speaks for a row: its name, or else its first shown cell."""
    filled = [
        key
        for key, each in table.columns.items()
        if key in row.cells and key != table.range_key and each.show != "never"
    ]
    return next((key for key in filled if key.lower() == "name"), filled[0] if filled else None)


def _endless_tables(linked: LinkedGame) -> Iterator[Problem]:
    tables = linked.game.tables
    rolled = {name for html in linked.prose.values() if "data-nested" in html for name in NESTED.findall(html)}

    def nested(table: Table, row: Row) -> set[str]:
        texts = (
            linked.prose.get((linked.targets.rows[row], str(text)), "")
            for text in items_of(row, lead_key(table, row) or "")
        )
        return {name for html in texts for name in NESTED.findall(html)}

    endless = {key: [nested(tables[key], row) for row in _possible(tables[key])] for key in rolled & tables.keys()}
    while stopping := [key for key, rows in endless.items() if any(not (row & endless.keys()) for row in rows)]:
        for key in stopping:
            del endless[key]
    for key, rows in endless.items():
        document = tables[key].document
        if rows:
            message = "this table can never stop rolling, as every row rolls again; give it a row with no [[roll:...]]"
            yield Problem(tables[key].rows[0].place, message)
        elif document.path not in linked.game.unread:
            yield Problem(document.place(("rows",)), "[[roll:...]] names this table, which has no row to roll; add one")


def _possible(table: Table) -> list[Row]:
    """The rows that can come up."""
    with suppress(ExpressionError):
        if table.roll and not table.settings.modifier:
            totals = list(chances(table.roll.tree))
            return [row for row in table.rows if (span := table.range_of(row)) and len(set(span.among(totals))) > 1]
    return list(table.rows)


def _part_mistakes(shape: GeneratorWidget, linked: LinkedGame) -> Mistakes:
    game = linked.game
    for key, part in shape.parts.items():
        other = game.widgets.get(part.generator or "")
        if other and not isinstance(other.shape, GeneratorWidget):
            yield (
                ("parts", key, "generator"),
                f"{quoted(part.generator or '')} is a {other.shape.type}, not a generator",
            )
        if key in linked.formulas:
            yield ("parts", key), f"a formula is also called '{key}', and would hide this part; rename one"
        most = _most(part, linked)
        if most > MAX_COUNT:
            yield ("parts", key, "count"), f"this is past the limit of {MAX_COUNT} in one part"
        elif table := game.tables.get(part.table or ""):
            rows = sum(matches(row, part.where, table, game.tables) for row in _possible(table))
            if not rows:
                yield ("parts", key), f"the roll of '{table.id}' never gives a row that this part takes"
            elif part.unique and most > rows:
                message = f"this asks for as many as {most} different rows, and '{table.id}' has {rows} to give"
                yield ("parts", key, "count"), f"{message}; lower the count, or remove 'unique'"


def _most(part: Part, linked: LinkedGame) -> int:
    """The highest count, where that is known before anything is rolled."""
    try:
        return max(chances(substitute(parse(part.count or "1"), linked.formulas)))
    except ExpressionError:
        return 1


def _sheet_mistakes(shape: GeneratorWidget, linked: LinkedGame) -> Mistakes:
    declared = linked.game.widgets.get(shape.sheet or "")
    if not declared:
        return
    if not isinstance(declared.shape, SheetWidget):
        yield ("sheet",), f"{quoted(shape.sheet or '')} is a {declared.shape.type}, not a sheet"
        return
    fields = {key: field for key, field in declared.shape.fields.items() if field.type != "formula"}
    fills = {key: (key,) for key in shape.parts if key in fields} | shape.fills
    if not fills:
        yield (
            ("sheet",),
            "no part has the key of one of this sheet's fields; add 'fills', with the parts for each field",
        )
    for key, names in fills.items():
        path = ("fills", key) if key in shape.fills else ("parts", key)
        if key not in fields:
            yield path, f"the sheet has no field {quoted(key)} to fill in{suggestion(key, fields)}"
        elif fields[key].type in ("number", "counter", "switch"):
            for name in (name for name in names if not shape.is_number(name, linked.game.tables)):
                yield path, f"the sheet's '{key}' is a {fields[key].type}, and '{name}' is not a number"
