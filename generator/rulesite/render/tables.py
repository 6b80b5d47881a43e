"""A table as its template sees it."""

import json
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from html import escape
from itertools import accumulate
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import Markup

from rulesite.dice.odds import chances, percent
from rulesite.dice.parse import parse_dice
from rulesite.link.linked import LinkedGame
from rulesite.link.targets import Target
from rulesite.markup import ROOT
from rulesite.model.table import Range, Row, Table, items_of
from rulesite.render.cells import cell_html, prose_html, referent, sort_number
from rulesite.render.marks import badges
from rulesite.render.spreadsheet import csv_path
from rulesite.render.templating import block

_BREADTHS = (("widest", 160), ("wider", 115), ("wide", 48))
"""A table that needs more characters across than this becomes cards: always, beside a page's contents, on a phone."""
_NARROWEST_COLUMN, _WIDEST_COLUMN = 10, 28
_PADDING, _SORT_ARROW = 3, 2
_ALWAYS_FIT = 2
_ORIGINS = ("book", "related", "house")


class Head(NamedTuple):
    key: str
    label: str
    type: str
    align: str = ""


@dataclass(frozen=True)
class RowView:
    id: str
    attributes: str
    cells: str
    was: tuple[str, ...]

    def tag(self, own_page: bool) -> str:
        """Only a table's own page gives its rows ids."""
        if not own_page:
            return f"<tr{self.attributes}>{self.cells}</tr>"
        old_ids = block("common.old_anchors", self.was) if self.was else ""
        cells = self.cells.replace("</td>", f"{old_ids}</td>", 1)
        return f'<tr id="{self.id}"{self.attributes}>{cells}</tr>'


def action_link(linked: LinkedGame, table: Table, row: Row) -> Markup:
    action = table.settings.action
    if action is None:
        return Markup()
    page = linked.targets.address(action.page).url.partition("#")[0]
    address = f"{ROOT}{page}?{quote(action.parameter)}={row.id}"
    return Markup('<a class="rs-button" href="{}">{}</a>').format(address, action.label)


class TableView:
    titled = True

    def __init__(self, linked: LinkedGame, table: Table) -> None:
        self.linked = linked
        self.table = table
        self.target = linked.targets.tables[table.id]
        self.roll = table.roll
        self.modifier = table.settings.modifier
        self.summary = Markup(prose_html(linked, self.target, table.settings.summary))
        self.missing = Markup(prose_html(linked, self.target, table.settings.missing))
        self.keys = [key for key, column in table.columns.items() if column.show == "always"]
        present = {row.origin for row in table.rows} or {table.settings.origin}
        self.origins = [origin for origin in _ORIGINS if origin in present]
        self.not_book = sum(row.origin != "book" for row in table.rows)
        self.hidden_rows = sum(table.origin_of(row) != "book" for row in table.rows)
        self.csv = csv_path(linked.game, table)
        cited = (row.settings.source or table.settings.source for row in table.rows if row.origin == "related")
        self.sources = [linked.game.about.shape.sources[source].title for source in dict.fromkeys(cited) if source]

    @property
    def credits(self) -> Target:
        return self.linked.targets.pages["credits"]

    @property
    def origin_rank(self) -> int:
        """Sorts the book's tables first, and mixed ones between those of each origin."""
        return _ORIGINS.index(self.origins[0]) * len(_ORIGINS) + _ORIGINS.index(self.origins[-1])

    @cached_property
    def breadth(self) -> str:
        if len(self.keys) <= _ALWAYS_FIT:
            return ""
        needed = sum(map(self._characters, self.keys)) + _NARROWEST_COLUMN * (len(self.heads) - len(self.keys))
        return next((name for name, most in _BREADTHS if needed > most), "")

    def _characters(self, key: str) -> int:
        longest = max((len(", ".join(map(str, items_of(row, key)))) for row in self.table.rows), default=0)
        longest_word = max(map(len, self.table.label(key).split()), default=0)
        return max(_NARROWEST_COLUMN, longest_word + _SORT_ARROW + _PADDING, min(_WIDEST_COLUMN, longest + _PADDING))

    @property
    def heads(self) -> list[Head]:
        heads = [Head(key, self.table.label(key), self.table.columns[key].item_type) for key in self.keys]
        heads += [Head("_chance", "Chance", "number")] if self.roll else []
        return heads + ([Head("_action", "Use", "action")] if self.table.settings.action else [])

    @cached_property
    def rows(self) -> list[RowView]:
        return [self._row(row) for row in self.table.rows]

    def body(self, own_page: bool) -> Markup:
        """Rows are most of a site, and are joined here because a template's loop is several times slower."""
        return Markup("".join(row.tag(own_page) for row in self.rows))

    def _row(self, row: Row) -> RowView:
        attributes = f' data-origin="{self.table.origin_of(row)}"' if self.not_book else ""
        if withheld := self.table.withheld(row):
            places = (str(place) for place, key in enumerate(self.table.columns) if key in withheld)
            attributes += f' data-withheld="{",".join(places)}"'
        if row.settings.aliases:
            attributes += f' data-aliases="{escape(json.dumps(row.settings.aliases, ensure_ascii=False))}"'
        # The badge stands by the row's name, or else in its last cell.
        marked = next((key for key in self.keys if key.lower() == "name"), "".join(self.keys[-1:]))
        cells = [self._cell(row, key, withheld=key in withheld, marked=key == marked) for key in self.keys]
        span = self.table.range_of(row)
        if self.roll and span:
            ends = (f' data-{end}="{n}"' for end, n in (("min", span.min), ("max", span.max)) if n is not None)
            attributes += " data-rolled" + "".join(ends)
            cells.append(_chance_cell(self.roll.text, span))
        elif self.roll:
            cells.append('<td data-label="Chance"></td>')
        if self.table.settings.action:
            cells.append(f"<td>{action_link(self.linked, self.table, row)}</td>")
        return RowView(row.id, attributes, "".join(cells), row.settings.was)

    def _cell(self, row: Row, key: str, *, withheld: bool, marked: bool) -> str:
        badge = marked and self.origins != ["book"]
        column, values = self.table.columns[key], items_of(row, key)
        attributes = f' data-label="{escape(self.table.label(key))}"'
        html = cell_html(self.linked, self.table, row, key)
        if key.lower() == "name" and column.type == "text":
            attributes += " data-name"
            target = self.linked.targets.rows[row]
            has_more = self.table.settings.layout == "entries"
            html = f'<a href="{ROOT}{target.url}">{escape(row.name)}</a>' if has_more else escape(row.name)
        if key == self.table.range_key:
            attributes += " data-range"
        if values and (number := sort_number(column, values[0])) is not None:
            attributes += f' data-sort="{number:.15g}"'
        if column.item_type in ("enum", "ref"):
            names = [
                referent(self.linked, column, value).title if column.item_type == "ref" else value for value in values
            ]
            attributes += f' data-values="{escape(json.dumps(names, ensure_ascii=False))}"'
        if withheld:
            html = f'<div data-origin="{self.table.origin_of(row, key)}">{html}</div>'
        if marked:
            html += str(badges(self.linked, self.linked.targets.rows[row]))
        return f"<td{attributes}>{html}{' ' + str(block('common.badge', row.origin)) if badge else ''}</td>"


@lru_cache(maxsize=20_000)
def _chance_cell(dice: str, span: Range) -> str:
    totals, running = _running_chances(dice)
    start, stop = span.among(totals)
    chance = running[stop] - running[start]
    return f'<td data-label="Chance" data-chance data-sort="{float(chance):.6g}">{escape(percent(chance))}</td>'


@lru_cache(maxsize=64)
def _running_chances(dice: str) -> tuple[list[int], list[Fraction]]:
    odds = chances(parse_dice(dice))
    return list(odds), [Fraction(), *accumulate(odds.values())]
