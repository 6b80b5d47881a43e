"""The data that widgets read. It is private, and overrides/js/core/game.js describes it.

`play.json` is the whole game, for sheets and tools. `rollers/<widget>.json` is the part that one roller reads.
"""

import re
from functools import cache, partial

from rulesite.dice.parse import parse
from rulesite.dice.tree import substitute
from rulesite.link.linked import LinkedGame
from rulesite.link.rolled_tables import with_rolled_tables
from rulesite.link.targets import Target
from rulesite.markup import ROOT
from rulesite.model.game import Game
from rulesite.model.shape import Address, Formula, Prose, Shape, tables_named
from rulesite.model.table import Column, Dice, Row, Scalar, Table
from rulesite.model.widgets.base import WidgetShape
from rulesite.model.widgets.inputs import InputWidget
from rulesite.model.widgets.sheet import Section
from rulesite.names import slug
from rulesite.render.cells import prose_html
from rulesite.render.data import Json, cells_json, columns_json, scalar_json, to_json
from rulesite.render.options import Plan
from rulesite.render.theme_files import GAMES

NOT_PLAYED = ("aliases", "asks", "summary", "secret")
"""The keys of a widget that only pages and search use."""
_NESTED = re.compile(r' data-nested=\\"([^\\]+)')
"""A `[[roll:table]]` in JSON."""


def widget_script(shape: WidgetShape) -> str:
    module = getattr(shape, "module", None)
    return f"{GAMES}/{module}" if module else f"widgets/{'roll' if shape.type == 'table' else shape.type}"


def data_file(key: str, shape: WidgetShape) -> str:
    """Within the game's folder, and less its ending."""
    return f"rollers/{key}" if isinstance(shape, InputWidget) and not getattr(shape, "sheet", None) else "play"


def play_files(linked: LinkedGame) -> Plan:
    game, data = linked.game, cache(partial(_data, linked))

    def text(name: str) -> str:
        return to_json(data()[name]).replace(ROOT, "")

    names = ["play", *(data_file(key, widget.shape) for key, widget in game.widgets.items())] if game.widgets else []
    return {f"{game.id}/{name}.json": partial(text, name) for name in names}


def _data(linked: LinkedGame) -> dict[str, Json]:
    linked = with_rolled_tables(linked)
    game, targets = linked.game, linked.targets
    tables = {key: _table(linked, table) for key, table in game.tables.items()}
    widgets = {
        key: _shape(linked, targets.widgets[key], widget.shape, skip=NOT_PLAYED)
        | {"id": key, "url": targets.widgets[key].url}
        for key, widget in game.widgets.items()
    }
    rulings = {
        key: _shape(
            linked, targets.rulings[key], ruling.shape, skip=("aliases", "asks", "affects", "why", "id", "secret")
        )
        | {"url": targets.rulings[key].url}
        for key, ruling in game.rulings.items()
    }
    bases = [{"id": base.id, "title": base.title} for base in game.bases]
    about = {"id": game.id, "title": game.title, "bases": bases}
    files = {"play": {"formulas": linked.formulas, "tables": tables, "widgets": widgets, "rulings": rulings}}
    for key, widget in game.widgets.items():
        if (name := data_file(key, widget.shape)) not in files:
            read = {each: widgets[each] for each in _with_generators(game, key)}
            text = to_json(read)
            files[name] = {
                "tables": {each: tables[each] for each in _tables_read_by(game, read, tables)},
                "widgets": read,
                "rulings": {each: rulings[each] for each in rulings if f'"ruling.{each.replace("-", "_")}"' in text},
            }
    return {name: {**about, **data} for name, data in files.items()}


def _with_generators(game: Game, key: str) -> list[str]:
    """A widget, and the generators whose results are parts of its own."""
    found = [key]
    for each in found:
        parts = getattr(game.widgets[each].shape, "parts", {}).values()
        found += sorted({part.generator for part in parts if part.generator}.difference(found))
    return found


def _tables_read_by(game: Game, widgets: dict[str, Json], tables: dict[str, Json]) -> list[str]:
    """The tables that some widgets name, and all that these refer to or roll on."""
    found: set[str] = set()
    pending = [
        *_NESTED.findall(to_json(widgets)),
        *(name for key in widgets for name in tables_named(game.widgets[key].shape)),
    ]
    while pending:
        if (key := pending.pop()) in tables and key not in found:
            found.add(key)
            pending += [
                *_NESTED.findall(to_json(tables[key])),
                *(column.table for column in game.tables[key].columns.values()),
            ]
    return [key for key in tables if key in found]


def _table(linked: LinkedGame, table: Table) -> Json:
    return {
        "title": table.settings.title,
        "url": linked.targets.tables[table.id].url,
        "roll": table.roll and table.roll.tree,
        "hasCards": table.has_cards,
        "columns": columns_json(table.columns),
        "rows": [_row(linked, table, row) for row in table.rows],
    }


def _row(linked: LinkedGame, table: Table, row: Row) -> Json:
    target = linked.targets.rows[row]

    def convert(column: Column, value: Scalar) -> object:
        if column.item_type == "markdown":
            return prose_html(linked, target, str(value))
        return value.tree if isinstance(value, Dice) else scalar_json(linked, column, value)

    was = [slug(old) for old in row.settings.was]
    about = {"_id": row.id, "_name": target.title, "_origin": row.origin, "_url": target.url, "_was": was}
    return about | {"_aliases": row.settings.aliases} | cells_json(table.columns, row, convert)


def _shape(linked: LinkedGame, owner: Target, shape: Shape, skip: tuple[str, ...] = ()) -> Json:
    fields = type(shape).model_fields.items()
    return {field.alias or key: _value(linked, owner, getattr(shape, key)) for key, field in fields if key not in skip}


def _value(linked: LinkedGame, owner: Target, value: object) -> object:
    if isinstance(value, Formula):
        return substitute(parse(value), linked.formulas)
    if isinstance(value, Prose):
        return prose_html(linked, owner, value)
    if isinstance(value, Address):
        target = linked.targets.address(value)
        return {"url": target.url, "title": target.title}
    if isinstance(value, Section):
        return _shape(linked, owner, value) | {"id": value.id}
    if isinstance(value, Shape):
        return _shape(linked, owner, value)
    if isinstance(value, dict):
        return {key: _value(linked, owner, item) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return [_value(linked, owner, item) for item in value]
    return value
