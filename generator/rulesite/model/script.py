"""The scripts that a game's widgets name, and what each needs of the content."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from rulesite.model.shape import AnyCase, Shape, Words


class Needs(Shape):
    """`<name>.needs.yml`: what the script `<name>.js` beside it cannot run without."""

    type: Annotated[Literal["tool", "sheet"], AnyCase] | None = Field(None, description="The widget that may name it.")
    sections: Words = Field((), description="The ids of sections of the sheet.")
    fields: Words = Field((), description="The keys of fields of the sheet.")
    tables: dict[str, Words] = Field({}, description="The ids of tables, each with the columns that it reads.")
    formulas: Words = Field((), description="The names of formulas.")
    widgets: Words = Field((), description="The ids of other widgets.")
    links: Words = Field((), description="The keys under the widget's `links`.")
    rulings: Words = Field((), description="The ids of rulings.")


@dataclass(frozen=True)
class Scripts:
    needs: dict[str, Needs] = field(default_factory=dict)
    """For each module that a widget names and that exists."""
    files: dict[str, bytes] = field(default_factory=dict)
    """The folders of those modules, by path under `overrides/games/`."""
    available: tuple[str, ...] = ()
    """Every module that a widget could name."""
