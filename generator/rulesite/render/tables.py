"""A table as its template sees it."""

import json
import re
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache, partial
from html import escape
from itertools import accumulate
from typing import NamedTuple

from markupsafe import Markup

from rulesite.dice.odds import chances, percent
from rulesite.dice.parse import parse_dice
from rulesite.link.linked import LinkedGame
from rulesite.link.selection import Selection
from rulesite.link.targets import Target
from rulesite.markup import ROOT
from rulesite.model.game import Game
from rulesite.model.table import Range, Row, Table, items_of
from rulesite.names import fold
from rulesite.render.actions import action_links, row_actions
from rulesite.render.arrangement import Folding, folding, longest_cell
from rulesite.render.cells import cell_html, cell_text, prose_html, referent, sort_number
from rulesite.render.marks import badges
from rulesite.render.spreadsheet import csv_path
from rulesite.render.templating import block

_BREADTHS = (("widest", 175), ("wider", 105), ("wide", 48))
"""A table that needs more characters across than this has dense rows: always, beside a page's contents, on a phone."""
_NARROWEST_COLUMN, _WIDEST_COLUMN = 10, 28
_PADDING, _SORT_ARROW = 3, 2
_ALWAYS_FIT = 2
_CHANCE_WIDTH = 8
_MOST_AT_ONCE, _AT_FIRST = 300, 100
_ORIGINS = ("book", "related", "house")


class Head(NamedTuple):
    key: str
    label: str
    type: str
    align: str = ""


_EXTRA_HEADS = (Head("_chance", "Chance", "number"), Head("_action", "Use", "action"))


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


class TableView:
    titled = True

    def __init__(self, linked: LinkedGame, table: Table, selection: Selection | None = None) -> None:
        self.linked = linked
        self.table = table
        self.selection = selection
        self.target = linked.targets.tables[table.id]
        self.shown = _sorted(linked, table, selection) if selection else table.rows
        usual = [key for key, column in table.columns.items() if column.show == "always"]
        self.keys = list(selection.keys) if selection and selection.keys else usual
        self.roll = table.roll if len(self.shown) == len(table.rows) else None
        self.base_copy = linked.base_copies.get(self.target) if self.roll else None
        self.modifier = table.settings.modifier
        self.summary = Markup(prose_html(linked, self.target, table.settings.summary))
        self.missing = Markup(prose_html(linked, self.target, table.settings.missing))
        self.actions = {} if selection and selection.keys else row_actions(linked, table)
        counts = Counter(row.origin for row in self.shown) or Counter([table.settings.origin])
        self.origins = [origin for origin in _ORIGINS if origin in counts]
        # The table wears this origin's badge, and only rows of another wear their own.
        self.usual_origin = "book" if "book" in counts else counts.most_common(1)[0][0]
        self.not_book = sum(row.origin != "book" for row in self.shown)
        self.hidden_rows = sum(table.origin_of(row) != "book" for row in self.shown)
        self.csv = csv_path(linked.game, table)
        self.cards = cards_url(linked.game, table) if table.has_cards else ""
        cited = (row.settings.source or table.settings.source for row in self.shown if row.origin == "related")
        self.sources = [linked.game.about.shape.sources[source].title for source in dict.fromkeys(cited) if source]

    @property
    def credits(self) -> Target:
        return self.linked.targets.pages["credits"]

    @property
    def origin_rank(self) -> int:
        """Sorts the book's tables first, and mixed ones between those of each origin."""
        return _ORIGINS.index(self.origins[0]) * len(_ORIGINS) + _ORIGINS.index(self.origins[-1])

    @property
    def csv_columns(self) -> str:
        """The places in the CSV file of the columns that an embed chose, and of the origin."""
        keys, chosen = list(self.table.columns), self.selection.keys if self.selection else ()
        return ",".join(map(str, [*map(keys.index, chosen), len(keys)])) if chosen else ""

    @property
    def later(self) -> int:
        """How many rows wait to be asked for. A browser takes seconds to lay out thousands."""
        return len(self.shown) - _AT_FIRST if len(self.shown) > _MOST_AT_ONCE else 0

    @cached_property
    def equal_chance(self) -> str:
        """The chance that every result has, if they share one. A modifier would part them."""
        spans = [span for row in self.shown if (span := self.table.range_of(row))]
        if not self.roll or self.modifier or len(spans) < 2:
            return ""
        first, *others = (_chance(self.roll.text, span) for span in spans)
        return percent(first) if all(other == first for other in others) else ""

    @cached_property
    def _extras(self) -> dict[str, int]:
        """The columns that the site adds, with their widths."""
        widths = {"_chance": _CHANCE_WIDTH} if self.roll and not self.equal_chance else {}
        return widths | ({"_action": sum(len(label) + 6 for label in self.actions.values())} if self.actions else {})

    @cached_property
    def breadth(self) -> str:
        if len(self.keys) + bool(self.actions) <= _ALWAYS_FIT or not self.keys:
            return ""
        needed = sum(map(self._characters, self.keys)) + sum(self._extras.values())
        return next((name for name, most in _BREADTHS if needed > most), "")

    @cached_property
    def folding(self) -> Folding:
        return folding(self.table, self.keys, self._extras) if self.breadth else Folding({}, None, "")

    def _characters(self, key: str) -> int:
        longest = longest_cell(self.table, key)
        longest_word = max(map(len, self.table.label(key).split()), default=0)
        return max(_NARROWEST_COLUMN, longest_word + _SORT_ARROW + _PADDING, min(_WIDEST_COLUMN, longest + _PADDING))

    def place(self, key: str) -> Markup:
        """The attribute that says where a column goes in a dense row."""
        level = self.folding.levels.get(key)
        return Markup(f' data-fold="{level}"' if level else " data-below" * (key == self.folding.below))

    @cached_property
    def _openings(self) -> dict[str, str]:
        return {key: f' data-label="{escape(self.table.label(key).strip())}"{self.place(key)}' for key in self.keys}

    @property
    def heads(self) -> list[Head]:
        heads = [Head(key, self.table.label(key), self.table.columns[key].item_type) for key in self.keys]
        return heads + [head for head in _EXTRA_HEADS if head.key in self._extras]

    @cached_property
    def rows(self) -> list[RowView]:
        places = {row: place for place, row in enumerate(self.table.rows)} if self.selection else {}
        return [self._row(row, f' data-place="{places[row]}"' if places else "") for row in self.shown]

    def bodies(self, own_page: bool) -> list[Markup]:
        """The rows that show at first, and then any others in batches.

        Rows are most of a site, and are joined here because a template's loop is several times slower.
        """
        tags, size = [row.tag(own_page) for row in self.rows], _AT_FIRST if self.later else _MOST_AT_ONCE
        return [Markup("".join(tags[start : start + size])) for start in range(0, len(tags) or 1, size)]

    def opener(self, tag: str, row: Row | None = None) -> Markup:
        """The cell that opens a dense row, or the headings. Its button is there while something is folded."""
        levels = self.folding.levels
        level = max((n for key, n in levels.items() if not row or key in row.cells or key in self._extras), default=0)
        button = f'<button type="button" data-unfold="{level}" aria-expanded="false" aria-label="More"></button>'
        return Markup(f'<{tag} class="rs-opener">{button if level else ""}</{tag}>' if levels else "")

    def _row(self, row: Row, attributes: str) -> RowView:
        attributes += f' data-origin="{self.table.origin_of(row)}"' if self.not_book else ""
        if withheld := self.table.withheld(row):
            places = (str(place) for place, key in enumerate(self.table.columns) if key in withheld)
            attributes += f' data-withheld="{",".join(places)}"'
        if line := self.linked.base_copies and self.linked.base_copies.get(self.linked.targets.rows[row]):
            attributes += f' data-base-line="{escape(line).replace(chr(10), "&#10;")}"'
        if row.settings.aliases:
            attributes += f' data-aliases="{escape(json.dumps(row.settings.aliases, ensure_ascii=False))}"'
        cells = [self._cell(row, key, withheld=key in withheld, marked=key == self._marked) for key in self.keys]
        span = self.table.range_of(row)
        if self.roll and span:
            ends = (f' data-{end}="{n}"' for end, n in (("min", span.min), ("max", span.max)) if n is not None)
            attributes += " data-rolled" + "".join(ends)
        if self.roll and "_chance" in self._extras:
            rest = _chance_cell(self.roll.text, span) if span else ">"
            cells.append(f'<td data-label="Chance"{self.place("_chance")}{rest}</td>')
        if self.actions:
            cells.append(f"<td{self.place('_action')}>{action_links(self.actions, row)}</td>")
        return RowView(row.id, attributes, "".join([*cells, self.opener("td", row)]), row.settings.was)

    @cached_property
    def _marked(self) -> str | None:
        """Badges stand by the row's name, or else in its last cell that is never folded."""
        unfolded = [key for key in self.keys if key not in self.folding.levels]
        return self.table.name_key if self.table.name_key in self.keys else next(reversed(unfolded), None)

    def _cell(self, row: Row, key: str, *, withheld: bool, marked: bool) -> str:
        badge = marked and row.origin != self.usual_origin
        column, values = self.table.columns[key], items_of(row, key)
        attributes = self._openings[key]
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


def cards_url(game: Game, table: Table) -> str:
    return f"{game.id}/cards/{table.id}/"


def _sorted(linked: LinkedGame, table: Table, selection: Selection) -> tuple[Row, ...]:
    """As the browser sorts: by number where a type has one, and with empty cells last either way."""

    def value(key: str, row: Row) -> tuple[float, list[int | str]]:
        pieces = re.split(r"(\d{1,15})", fold(cell_text(linked, table, row, key)))
        words: list[int | str] = [int(piece) if index % 2 else piece for index, piece in enumerate(pieces)]
        number = sort_number(table.columns[key], items_of(row, key)[0])
        return (0, words) if number is None else (number, [])

    rows = selection.rows
    for key, falls in reversed(selection.order):
        filled = sorted((row for row in rows if items_of(row, key)), key=partial(value, key), reverse=falls)
        rows = (*filled, *(row for row in rows if not items_of(row, key)))
    return rows


def _chance(dice: str, span: Range) -> Fraction:
    totals, running = _running_chances(dice)
    start, stop = span.among(totals)
    return running[stop] - running[start]


@lru_cache(maxsize=20_000)
def _chance_cell(dice: str, span: Range) -> str:
    chance = _chance(dice, span)
    return f' data-chance data-sort="{float(chance):.6g}">{escape(percent(chance))}'


@lru_cache(maxsize=64)
def _running_chances(dice: str) -> tuple[list[int], list[Fraction]]:
    odds = chances(parse_dice(dice))
    return list(odds), [Fraction(), *accumulate(odds.values())]
