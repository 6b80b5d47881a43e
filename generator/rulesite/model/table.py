"""Tables: their settings and columns as declared, and their rows as parsed."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from rulesite.dice.tree import Node
from rulesite.model.document import Document
from rulesite.model.shape import Address, AnyCase, Name, Origin, Prose, Shape, TableId, Words
from rulesite.problems import Place

ScalarType = Literal["text", "markdown", "int", "number", "bool", "enum", "dice", "range", "ref", "record"]

_FEWEST_ON_A_CARD, _MOST_CARDS = 4, 1_000


def _long_form(value: object) -> object:
    return {"type": value} if isinstance(value, str) else value


class Column(Shape):
    type: Annotated[Literal[ScalarType, "list"], AnyCase]
    label: str | None = Field(None, description="The column's heading. Without one, the key is used.")
    required: bool = Field(False, description="Whether every row must fill this cell.")
    values: Words = Field((), description="An enum's values, in the order in which they sort.")
    table: TableId | None = Field(None, description="The table whose rows a ref names.")
    of: Annotated[ScalarType, AnyCase] = Field("text", description="The type of a list's items.")
    bar: int | None = Field(None, gt=0, description="Draws the number as a bar that is full at this value.")
    show: Literal["always", "entry", "never"] = Field("always", description="Where the column is shown.")
    origin: Origin | None = Field(None, description="Where this column's cells come from, whatever their rows say.")
    columns: dict[str, Annotated["Column", BeforeValidator(_long_form)]] = Field({}, description="A record's parts.")
    like: str | None = Field(None, description="A table whose column of the same key this one copies.")

    @property
    def item_type(self) -> ScalarType:
        return self.of if self.type == "list" else self.type

    def heading(self, key: str) -> str:
        words = key.replace("_", " ")
        return self.label or words[:1].upper() + words[1:]


class RowAction(Shape):
    label: Name = Field(description="The link's text.")
    page: Address = Field(description="The page that it opens.")
    parameter: Name = Field(description="The query parameter that carries the row's id.")


class CardLayout(Shape):
    """Which columns go where on a row's card. A column that is not named goes where its type suggests."""

    subtitle: Words | None = Field(None, description="The columns in the line beneath the name.")
    numbers: Words | None = Field(None, description="The columns in the strip of numbers.")
    text: Words | None = Field(None, description="The columns below the strip. With it, all others are left out.")


class TableSettings(Shape):
    """A table's file, less its rows."""

    title: Name = Field(description="The table's heading.")
    columns: dict[str, Annotated[Column, BeforeValidator(_long_form)]] = Field(min_length=1)
    summary: Prose | None = Field(None, description="A line above the table.")
    origin: Origin = Field("book", description="Where the rows come from, unless a row says otherwise.")
    source: str | None = Field(None, description="An id from `sources` in game.yml.")
    missing: Prose | None = Field(None, description="What the published rules have and this table lacks.")
    terms: bool = Field(False, description="Puts the rows in the glossary, and links their names in prose.")
    autolink: bool = Field(True, description="Set to false to link the rows' names only by [[...]].")
    layout: Annotated[Literal["table", "entries"], AnyCase] = Field("table", description="entries: a page a row.")
    roll: str | None = Field(None, description="The dice to roll on the first range column.")
    modifier: str | None = Field(None, description="The label of a number that is added to the roll.")
    action: RowAction | None = Field(None, description="A link on every row.")
    card: CardLayout | None = Field(None, description="How a row is laid out as a card.")
    aliases: Words = ()
    asks: Words = ()
    secret: bool = Field(False, description="Leaves it out of the site, unless that is built with --secrets.")


class RowSettings(Shape):
    """The keys of a row that are not cells."""

    id: Name | None = Field(None, alias="_id", description="The row's address. Without one, its name is used.")
    aliases: Words = Field((), alias="_aliases", description="Other names that search and [[...]] accept.")
    asks: Words = Field((), alias="_asks", description="Questions that the row answers.")
    origin: Origin | None = Field(None, alias="_origin")
    source: str | None = Field(None, alias="_source", description="An id from `sources` in game.yml.")
    was: Words = Field((), alias="_was", description="Earlier ids, whose addresses keep working.")
    autolink: bool | None = Field(None, alias="_autolink", description="Set to false to link only by [[...]].")
    secret: bool = Field(
        False, alias="_secret", description="Leaves it out of the site, unless that is built with --secrets."
    )


ROW_KEYS = [str(field.alias) for field in RowSettings.model_fields.values()]


@dataclass(frozen=True, slots=True)
class Range:
    """The totals from `min` to `max`. An open end is None."""

    min: int | None
    max: int | None

    def __contains__(self, total: int) -> bool:
        return (self.min is None or self.min <= total) and (self.max is None or total <= self.max)

    def is_below(self, other: "Range") -> bool:
        return self.max is not None and other.min is not None and self.max < other.min

    def among(self, totals: list[int]) -> tuple[int, int]:
        """Where its own totals start and stop, in a rising list."""
        start = 0 if self.min is None else bisect_left(totals, self.min)
        return start, len(totals) if self.max is None else bisect_right(totals, self.max)

    def __str__(self) -> str:
        if self.min is None:
            return f"{self.max} or less"
        if self.max is None:
            return f"{self.min}+"
        if self.min == self.max:
            return str(self.min)
        return f"{self.min} to {self.max}" if self.min < 0 else f"{self.min}–{self.max}"


@dataclass(frozen=True, slots=True)
class Dice:
    """A dice cell: its normal text and its tree."""

    text: str
    tree: Node = field(compare=False)

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, slots=True)
class Record:
    """A cell with named parts, each of a declared type."""

    cells: "dict[str, Value]"
    places: dict[str, Place] = field(compare=False)

    def __str__(self) -> str:
        return ", ".join(f"{key}: {' '.join(map(str, items_of(self, key)))}" for key in self.cells)


Scalar = str | int | Decimal | Fraction | bool | Dice | Range | Record
Value = Scalar | tuple[Scalar, ...]


@dataclass(frozen=True, eq=False, slots=True)
class Row:
    id: str
    name: str
    """The `name` cell, or nothing."""
    cells: dict[str, Value]
    """Only the filled cells. A ref holds the name as typed."""
    origin: Origin
    settings: RowSettings
    place: Place
    places: dict[str, Place]
    """Where each cell's text starts."""


def items_of(row: Row | Record, key: str) -> tuple[Scalar, ...]:
    cell = row.cells.get(key, ())
    return cell if isinstance(cell, tuple) else (cell,)


def values_in(columns: dict[str, Column], row: Row | Record) -> Iterator[tuple[Column, Scalar, Place]]:
    """Every single value in a row, those inside its lists and records too."""
    for key in row.cells:
        for item in items_of(row, key):
            if isinstance(item, Record):
                yield from values_in(columns[key].columns, item)
            else:
                yield columns[key], item, row.places[key]


@dataclass(frozen=True, eq=False)
class Table:
    id: str
    settings: TableSettings
    rows: tuple[Row, ...]
    roll: Dice | None
    document: Document

    @property
    def columns(self) -> dict[str, Column]:
        return self.settings.columns

    @cached_property
    def range_key(self) -> str | None:
        """The first range column, which a roll is read against."""
        return next((key for key, column in self.columns.items() if column.type == "range"), None)

    @cached_property
    def name_key(self) -> str | None:
        return next((key for key in self.columns if key.lower() == "name"), None)

    @cached_property
    def has_cards(self) -> bool:
        """Whether its rows are things, with a page of cards to cut out, and not results or the lines of a list."""
        settings, shown = self.settings, sum(column.show != "never" for column in self.columns.values())
        are_things = settings.card or settings.terms or settings.layout == "entries" or shown >= _FEWEST_ON_A_CARD
        return bool(are_things and self.name_key) and 0 < len(self.rows) <= _MOST_CARDS

    def key_called(self, typed: str) -> str | None:
        """A column by its key or its heading, in any case."""
        names = {self.label(key).casefold(): key for key in self.columns} | {k.casefold(): k for k in self.columns}
        return names.get(typed.strip().casefold())

    def label(self, key: str) -> str:
        return self.columns[key].heading(key)

    def origin_of(self, row: Row, key: str | None = None) -> Origin:
        """Where a cell comes from. With no key, and for its name, a row is the book's if any of its cells is."""
        if key and (self.columns[key].origin or key.lower() != "name"):
            return self.columns[key].origin or row.origin
        return "book" if any(self.columns[key].origin == "book" for key in row.cells) else row.origin

    def withheld(self, row: Row) -> list[str]:
        """The cells that "Book only" hides in a row that it shows."""
        if not any(column.origin for column in self.columns.values()):
            return []
        shown = self.origin_of(row) == "book"
        return [key for key in row.cells if self.origin_of(row, key) != "book"] if shown else []

    def range_of(self, row: Row) -> Range | None:
        cell = row.cells.get(self.range_key or "")
        return cell if isinstance(cell, Range) else None
