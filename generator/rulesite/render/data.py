"""`/data/<game>.json`, which is public: docs/commands.md describes it, and it may only grow."""

import json
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction

from rulesite.link.linked import LinkedGame
from rulesite.model.table import Column, Dice, Range, Record, Row, Scalar, Table, items_of
from rulesite.render.cells import referent

FORMAT = 1

Json = dict[str, object]


def to_json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def game_data(linked: LinkedGame) -> Json:
    game = linked.game
    glossary = [
        {"id": key} | term.shape.model_dump(include={"name", "definition", "aliases", "asks", "see", "origin"})
        for key, term in game.terms.items()
    ]
    return {
        "format": FORMAT,
        "title": game.title,
        "sources": {key: source.model_dump(exclude_none=True) for key, source in game.about.shape.sources.items()},
        "glossary": glossary,
        "tables": {key: _table(linked, table) for key, table in game.tables.items()},
        "rulings": [
            {"id": key} | ruling.shape.model_dump(include={"name", "question", "readings", "taken", "why"})
            for key, ruling in game.rulings.items()
        ],
    }


def _table(linked: LinkedGame, table: Table) -> Json:
    rows = [
        {"_id": row.id, "_origin": row.origin}
        | cells_json(table.columns, row, lambda column, value: scalar_json(linked, column, value))
        for row in table.rows
    ]
    return {
        "title": table.settings.title,
        "roll": table.roll and table.roll.text,
        "columns": columns_json(table.columns),
        "rows": rows,
    }


def columns_json(columns: dict[str, Column]) -> dict[str, Json]:
    return {
        key: {"type": column.type, "label": column.heading(key), "show": column.show}
        | ({"of": column.of} if column.type == "list" else {})
        | column.model_dump(include={"values", "table", "required"}, exclude_defaults=True)
        | ({"columns": columns_json(column.columns)} if column.columns else {})
        for key, column in columns.items()
    }


def cells_json(columns: dict[str, Column], row: Row | Record, convert: Callable[[Column, Scalar], object]) -> Json:
    cells: Json = {}
    for key, column in columns.items():
        values = [
            cells_json(column.columns, value, convert) if isinstance(value, Record) else convert(column, value)
            for value in items_of(row, key)
        ]
        cells[key] = values if column.type == "list" else next(iter(values), None)
    return cells


def scalar_json(linked: LinkedGame, column: Column, value: Scalar) -> object:
    if column.item_type == "ref":
        return referent(linked, column, value).id
    if isinstance(value, Range):
        return {"min": value.min, "max": value.max}
    if isinstance(value, Dice):
        return value.text
    return float(value) if isinstance(value, Decimal | Fraction) else value
