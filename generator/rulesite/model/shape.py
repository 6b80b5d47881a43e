"""The base of every fixed file shape, and the kinds of text that later stages check and convert."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, GetCoreSchemaHandler, StringConstraints, model_validator
from pydantic_core import core_schema

KeyPath = tuple[str | int, ...]
"""The keys and list positions that lead from the top of a YAML file to one value."""


class Shape(BaseModel):
    """A mapping in a YAML file. Every scalar arrives as text, and a key left empty counts as absent."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _keys_in_any_case(cls, data: object) -> object:
        if not isinstance(data, dict):
            return data
        return {key if key.lower() in data else key.lower(): value for key, value in data.items()}


class Marked(str):
    """Text that means more than itself."""

    __slots__ = ()

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> core_schema.CoreSchema:
        return core_schema.no_info_after_validator_function(cls, core_schema.str_schema())


class Prose(Marked):
    """Markdown with `[[links]]`. The browser gets HTML."""


class Formula(Marked):
    """An expression. The browser gets its tree, with the game's named formulas written out."""


class Address(Marked):
    """What a `[[link]]` holds, or `page#section`. The browser gets `{url, title}`."""


class TableId(Marked):
    """The id of one of the game's tables."""


class WidgetId(Marked):
    """The id of one of the game's widgets."""


class FormulaId(Marked):
    """The id of one of the game's named formulas."""


class Module(Marked):
    """A script in `overrides/games/`, as `<game>/<name>`."""


def _lower(value: object) -> object:
    return value.lower() if isinstance(value, str) else value


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


AnyCase = BeforeValidator(_lower)
OneOrMany = BeforeValidator(_listed)
Origin = Annotated[Literal["book", "related", "house"], AnyCase]
Words = Annotated[tuple[str, ...], OneOrMany]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


def marked_values(value: object, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Marked]]:
    """Find each piece of marked text inside a shape, with its path in the file."""
    if isinstance(value, Marked):
        yield path, value
    elif isinstance(value, Shape):
        for key, field in type(value).model_fields.items():
            yield from marked_values(getattr(value, key), (*path, field.alias or key))
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from marked_values(key, (*path, key))
            yield from marked_values(item, (*path, key))
    elif isinstance(value, tuple | list):
        for index, item in enumerate(value):
            yield from marked_values(item, (*path, index))


def tables_named(shape: Shape) -> list[TableId]:
    return [value for _, value in marked_values(shape) if isinstance(value, TableId)]
