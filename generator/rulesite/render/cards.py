"""A term or a row as a card: in the glossary, on an entry's page and on the screen."""

from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup

from rulesite.link.linked import LinkedGame
from rulesite.link.targets import Target
from rulesite.model.shape import Origin
from rulesite.model.table import Row, Table
from rulesite.names import slug
from rulesite.render.cells import cell_html, prose_html
from rulesite.render.marks import badges, with_earlier
from rulesite.render.tables import action_link


class Field(NamedTuple):
    label: str
    html: Markup
    long: bool
    withheld: Origin | None
    """Its origin, if "Book only" hides it on a card that it shows."""


@dataclass(frozen=True)
class Card:
    target: Target
    origin: Origin
    aliases: tuple[str, ...]
    was: tuple[str, ...]
    see: Target | None
    definition: str = ""
    fields: tuple[Field, ...] = ()
    action: str = ""
    has_book_cells: bool = False
    marks: str = ""

    @property
    def shown_as(self) -> Origin:
        """The origin by which "Book only" judges it."""
        return "book" if self.has_book_cells else self.origin


def shown_keys(table: Table, row: Row) -> list[str]:
    """The filled cells that describe a row, which its name does not."""
    columns = table.columns.items()
    return [key for key, column in columns if key in row.cells and column.show != "never" and key.lower() != "name"]


def term_card(linked: LinkedGame, term_id: str) -> Card:
    term, target = linked.game.terms[term_id].shape, linked.targets.glossary[term_id]
    see = linked.targets.address(term.see) if term.see else None
    definition = Markup(with_earlier(linked, target, "definition", prose_html(linked, target, term.definition)))
    return Card(target, term.origin, term.aliases, term.was, see, definition, marks=badges(linked, target))


def row_card(linked: LinkedGame, table: Table, row: Row) -> Card:
    target = linked.targets.rows[row]
    withheld = {key: table.origin_of(row, key) for key in table.withheld(row)}
    fields = tuple(
        Field(table.label(key), Markup(cell_html(linked, table, row, key)), _is_long(table, key), withheld.get(key))
        for key in shown_keys(table, row)
    )
    was = tuple(old for old in row.settings.was if slug(old) not in linked.targets.glossary)
    action, has_book_cells = action_link(linked, table, row), table.origin_of(row) == "book"
    return Card(
        target,
        row.origin,
        row.settings.aliases,
        was,
        target,
        "",
        fields,
        action,
        has_book_cells,
        badges(linked, target),
    )


def _is_long(table: Table, key: str) -> bool:
    column = table.columns[key]
    return column.item_type == "markdown" or bool(column.bar)
