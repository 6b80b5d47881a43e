"""A term or a row as a card: in a page, the glossary, a preview or the screen, and on paper."""

from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup

from rulesite.link.linked import LinkedGame
from rulesite.link.targets import Target
from rulesite.model.shape import Origin
from rulesite.model.table import Row, Table
from rulesite.names import slug
from rulesite.render.actions import action_links, row_actions
from rulesite.render.arrangement import card_places
from rulesite.render.cells import cell_html, prose_html
from rulesite.render.marks import badges, with_earlier

_SPEAK_FOR_THEMSELVES = ("text", "markdown", "enum", "ref")


class Field(NamedTuple):
    label: str
    html: Markup
    is_words: bool
    """Words need no label in a subtitle, and numbers do."""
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
    parts: tuple[tuple[str, list[Field]], ...] = ()
    """Its subtitle, numbers and text, less those that are empty."""
    action: str = ""
    has_book_cells: bool = False
    marks: str = ""
    pin: tuple[str, str] | None = None

    @property
    def key(self) -> str:
        return f"{self.target.parent.id if self.target.parent else 'glossary'}/{self.target.id}"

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
    marks = badges(linked, target)
    return Card(target, term.origin, term.aliases, term.was, see, definition, marks=marks, pin=("term", term_id))


def row_card(linked: LinkedGame, table: Table, row: Row) -> Card:
    target = linked.targets.rows[row]
    withheld = {key: table.origin_of(row, key) for key in table.withheld(row)}

    def field(key: str) -> Field:
        html, column = Markup(cell_html(linked, table, row, key)), table.columns[key]
        return Field(table.label(key), html, column.item_type in _SPEAK_FOR_THEMSELVES, withheld.get(key))

    places = card_places(table)
    parts = ((part, [field(key) for key in keys if key in row.cells]) for part, keys in places._asdict().items())
    return Card(
        target,
        row.origin,
        row.settings.aliases,
        tuple(old for old in row.settings.was if slug(old) not in linked.targets.glossary),
        target,
        parts=tuple((part, fields) for part, fields in parts if fields),
        action=action_links(row_actions(linked, table), row),
        has_book_cells=table.origin_of(row) == "book",
        marks=badges(linked, target),
        pin=("term", target.term) if target.term else ("row", f"{table.id}#{row.id}") if table.has_cards else None,
    )
