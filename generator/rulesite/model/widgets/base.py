"""What every widget has, and what the checks ask of it."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from pydantic import Field

from rulesite.model.shape import Address, Formula, KeyPath, Name, Origin, Prose, Shape, Words
from rulesite.model.table import Table

Definitions = Iterator[tuple[str, KeyPath, Formula]]


class WidgetShape(Shape):
    type: str
    title: Name = Field(description="The widget's heading, and its label in the roll log.")
    summary: Prose | None = Field(None, description="A line under the heading.")
    see: Address | None = Field(None, description="The rule that the widget plays, as page#section.")
    origin: Origin = "book"
    aliases: Words = ()
    asks: Words = ()
    secret: bool = Field(False, description="Leaves it out of the site, unless that is built with --secrets.")

    never_rolled: ClassVar[tuple[KeyPath, ...]] = ()
    """Where the formulas are that must give a plain number."""

    def variables(self, path: KeyPath, tables: Mapping[str, Table]) -> set[str]:
        """The names that the formula at `path` may use, besides the game's named formulas."""
        return set()

    def definitions(self) -> Definitions:
        """Each variable that is worked out from a formula, with that formula's place and text."""
        return iter(())

    def dice_cells(self, tables: Mapping[str, Table]) -> set[str]:
        """The variables that read a column of dice."""
        return set()

    def mistakes(self, tables: Mapping[str, Table]) -> Iterator[tuple[KeyPath, str]]:
        """What is wrong beyond the shape. Called only once every `TableId` is known to be in `tables`."""
        return iter(())
