"""`rulesite roll`: results of a table or a generator. The browser's rules are in widgets/generating.js."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import reduce
from html import escape
from pathlib import Path
from typing import Any

from click import ClickException

from rulesite.check.generators import lead_key
from rulesite.dice import limits
from rulesite.dice.parse import ExpressionError, parse
from rulesite.dice.roll import Random, roll
from rulesite.dice.tree import Node, number, substitute
from rulesite.link.linked import LinkedGame
from rulesite.link.rolled_tables import with_rolled_tables
from rulesite.load import load_game
from rulesite.markup import plain_text
from rulesite.model.table import Dice, Row, Table, items_of
from rulesite.model.widgets.generator import GeneratorWidget, Part
from rulesite.model.widgets.inputs import matches, number_columns
from rulesite.names import fold, slug
from rulesite.problems import ContentError, has_errors, quoted, suggestion
from rulesite.read.games import game_folders
from rulesite.render.cells import prose_html, referent, scalar_text

_SLOT = re.compile(r'<a [^>]*data-nested="([^"]+)"[^>]*>(.*?)</a>|<span data-part-of="([^"]+)"></span>', re.DOTALL)


def results(root: Path, name: str, count: int, seed: str | None) -> Iterator[dict[str, Any]]:
    typed_game, _, typed = name.partition("/")
    folders = game_folders(root, [])
    if not typed:
        raise ClickException(f"name a game and one of its tables or generators, as in {next(iter(folders))}/weather")
    if slug(typed_game) not in folders:
        raise ClickException(f"there is no game {quoted(typed_game)} in content/{suggestion(typed_game, folders)}")
    loaded = load_game(root, slug(typed_game), folders[slug(typed_game)])
    if has_errors(loaded.problems):
        raise ContentError(loaded.problems)
    linked = with_rolled_tables(loaded.public)
    game, key = linked.game, slug(typed)
    generators = [key for key, widget in game.widgets.items() if isinstance(widget.shape, GeneratorWidget)]
    if key not in generators and not (key in game.tables and game.tables[key].rows):
        hint = suggestion(typed, [*generators, *game.tables])
        raise ClickException(f"{game.id} has no generator, or table with rows, called {quoted(typed)}{hint}")
    source = random.Random(seed).randrange
    try:
        for _ in range(count):
            roller = _Roller(linked, source)
            yield roller.generator(key) if key in generators else roller.table(game.tables[key])
    except ExpressionError as error:
        raise ClickException(error.message) from None


@dataclass
class _Drawn:
    """One item of a part. A row's cells are rolled when they are first asked for."""

    text: str
    total: int | None = None
    table: Table | None = None
    row: Row | None = None
    cells: dict[str, str] = field(default_factory=dict)


@dataclass
class _Roller:
    linked: LinkedGame
    random: Random
    taken: int = 0

    def table(self, table: Table) -> dict[str, Any]:
        drawn = self.row(table, list(table.rows))
        assert drawn.row
        shown = (key for key in drawn.row.cells if key != table.range_key and table.columns[key].show != "never")
        return {
            "text": drawn.text,
            "total": drawn.total,
            "row": drawn.row.id,
            "cells": {key: self.cell(drawn, key) for key in shown},
        }

    def row(self, table: Table, rows: list[Row], depth: int = 0, modifier: int = 0) -> _Drawn:
        self.taken += 1
        total, row = None, None if table.roll else rows[self.random(len(rows))]
        for _ in range(limits.MAX_TRIES):
            if row or not table.roll:
                break
            total = roll(table.roll.tree, {}, self.random) + modifier
            row = next((each for each in rows if (span := table.range_of(each)) and total in span), None)
        if not row:
            raise ExpressionError(f"the roll of '{table.id}' did not give a row that is allowed")
        return self.drawn(table, row, total, depth)

    def drawn(self, table: Table, row: Row, total: int | None = None, depth: int = 0) -> _Drawn:
        drawn = _Drawn("", total, table, row)
        drawn.text = self.cell(drawn, lead_key(table, row) or "", depth)
        return drawn

    def cell(self, drawn: _Drawn, key: str, depth: int = 0) -> str:
        assert drawn.row
        if key not in drawn.cells:
            drawn.cells[key] = ", ".join(self.item(drawn, key, each, depth) for each in items_of(drawn.row, key))
        return drawn.cells[key]

    def item(self, drawn: _Drawn, key: str, value: Any, depth: int = 0) -> str:
        assert drawn.table and drawn.row
        column = drawn.table.columns[key]
        if column.item_type == "markdown":
            return self.unfolded(prose_html(self.linked, self.linked.targets.rows[drawn.row], value), {}, depth)
        return " ".join(
            (referent(self.linked, column, value).title if column.item_type == "ref" else scalar_text(value)).split()
        )

    def unfolded(self, html: str, parts: dict[str, list[_Drawn]], depth: int = 0) -> str:
        def filled(slot: re.Match[str]) -> str:
            if slot[3]:
                return escape(", ".join(self.texts(slot[3], parts)))
            if depth >= limits.MAX_DEPTH or self.taken >= limits.MAX_NESTED:
                return slot[2]
            table = self.linked.game.tables[slot[1]]
            return escape(self.row(table, list(table.rows), depth + 1).text)

        return plain_text(_SLOT.sub(filled, html))

    def texts(self, name: str, parts: dict[str, list[_Drawn]]) -> list[str]:
        key, _, column = name.partition(".")
        return [self.cell(drawn, column) if column else drawn.text for drawn in parts.get(key, [])]

    def generator(self, key: str) -> dict[str, Any]:
        shape = self.linked.game.widgets[key].shape
        assert isinstance(shape, GeneratorWidget)
        scope, parts = self.defaults(shape), dict[str, list[_Drawn]]()
        for name, part in shape.parts.items():
            parts[name] = drawn = list[_Drawn]()
            for _ in range(min(limits.MAX_COUNT, self.total(part.count or "1", scope))):
                drawn += self.part(name, part, parts, scope) if self.taken < limits.MAX_NESTED else []
            scope[name] = number(sum(each.total or 0 for each in drawn))
            table = shape.table_of(name, self.linked.game.tables)
            scope |= _cell_scope(name, table, [each.row for each in drawn if each.row]) if table else {}
        texts = {name: ", ".join(self.texts(name, parts)) for name in parts}
        listed = "; ".join(
            f"{part.label or name.replace('_', ' ').capitalize()}: {texts[name]}" for name, part in shape.parts.items()
        )
        html = prose_html(self.linked, self.linked.targets.widgets[key], shape.text)
        return {"text": self.unfolded(html, parts) if html else listed, "parts": texts}

    def part(self, name: str, part: Part, parts: dict[str, list[_Drawn]], scope: dict[str, Node]) -> list[_Drawn]:
        tables = self.linked.game.tables
        if part.roll:
            return [_Drawn(str(total := self.total(part.roll, scope)), total)]
        if part.generator:
            self.taken += 1
            return [_Drawn(self.generator(part.generator)["text"])]
        if part.of:
            key, _, column = part.of.partition(".")
            return [each for drawn in parts[key] for each in self.one_of(drawn, column)]
        table = tables[part.table or ""]
        where = part.where | {column: tuple(self.keys(other, parts)) for column, other in part.match.items()}
        taken = [each.row for each in parts[name] if part.unique]
        rows = [row for row in table.rows if row not in taken and matches(row, where, table, tables)]
        rows = [row for row in rows if not part.when or self.total(part.when, scope | _cell_scope(name, table, [row]))]
        return [self.row(table, rows, modifier=self.total(part.modifier or "0", scope))] if rows else []

    def keys(self, name: str, parts: dict[str, list[_Drawn]]) -> list[str]:
        """What a `match` compares a column with. Each item of a list counts."""
        key, _, column = name.partition(".")
        if not column:
            return self.texts(name, parts)
        return [
            self.item(each, column, value) for each in parts[key] if each.row for value in items_of(each.row, column)
        ]

    def one_of(self, drawn: _Drawn, key: str) -> list[_Drawn]:
        assert drawn.table and drawn.row
        column, items = drawn.table.columns[key], items_of(drawn.row, key)
        if not items:
            return []
        value = items[self.random(len(items))]
        if column.item_type == "ref":
            table, target = self.linked.game.tables[str(column.table)], referent(self.linked, column, value)
            return [self.drawn(table, next(row for row in table.rows if self.linked.targets.rows[row] == target))]
        if column.item_type in ("int", "number", "bool", "dice"):
            return [_Drawn(str(total := roll(_tree(value), {}, self.random)), total)]
        return [_Drawn(self.item(drawn, key, value))]

    def total(self, formula: str, scope: dict[str, Node]) -> int:
        return roll(substitute(parse(formula), self.linked.formulas), scope, self.random)

    def defaults(self, shape: GeneratorWidget) -> dict[str, Node]:
        """The inputs as they first stand, and the rulings as the site takes them."""
        game = self.linked.game
        scope = {f"ruling.{key.replace('-', '_')}": number(each.shape.taken) for key, each in game.rulings.items()}
        for name, each in shape.inputs.items():
            wanted = fold(str(each.default))
            if each.table:
                table = game.tables[each.table]
                rows = [row for row in table.rows if matches(row, each.where, table, game.tables)]
                scope |= _cell_scope(name, table, [next((row for row in rows if fold(row.name) == wanted), rows[0])])
            elif each.options:
                label = next((label for label in each.options if fold(label) == wanted), each.order[0])
                scope[name] = substitute(parse(each.options[label]), self.linked.formulas)
            else:
                nearest_zero = min(max(0, each.min or 0), 10**9 if each.max is None else each.max)
                scope[name] = number(nearest_zero if each.default is None else int(each.default))
        return scope


def _tree(value: Any) -> Node:
    return value.tree if isinstance(value, Dice) else number(float(value))


def _cell_scope(name: str, table: Table, rows: list[Row]) -> dict[str, Node]:
    """`name.column` for each column of numbers: the sum over some rows."""
    keys = {key.lower(): key for key in table.columns}
    return {
        f"{name}.{key}": reduce(_plus, (_tree(row.cells.get(keys[key], 0)) for row in rows), number(0))
        for key in number_columns(table)
    }


def _plus(left: Node, right: Node) -> Node:
    return {"op": "+", "args": [left, right]}
