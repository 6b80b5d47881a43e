"""The inputs of a widget, which become the variables of its expressions."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, TypeAdapter, ValidationError, ValidationInfo, field_validator
from pydantic.json_schema import SkipJsonSchema

from rulesite.model.shape import AnyCase, Formula, KeyPath, Name, Shape, TableId, Words
from rulesite.model.table import Row, Table, items_of
from rulesite.model.widgets.base import Definitions, WidgetShape
from rulesite.problems import quoted, suggestion

Mistakes = Iterator[tuple[KeyPath, str]]
Where = dict[str, Words]

_KEYS = {
    "number": ("default", "min", "max"),
    "switch": ("default",),
    "choice": ("default", "options", "table", "where"),
    "edge": ("better", "worse"),
}
VARIABLE = re.compile(r"(?!d[0-9][a-z0-9]*$)[a-z_][a-z0-9_]*")
_TRUTHS = {True: {"yes", "true"}, False: {"no", "false"}}


def _plain_minus(value: object) -> object:
    return re.sub("^[−–]", "-", value) if isinstance(value, str) else value


def _option_labels(_: object, info: ValidationInfo) -> object:
    return tuple(info.data.get("options", ()))


Whole = Annotated[int, BeforeValidator(_plain_minus)]
Order = SkipJsonSchema[Annotated[tuple[str, ...], BeforeValidator(_option_labels), Field(validate_default=True)]]
"""The labels of `options` as written, since a browser sorts the keys of an object that read as whole numbers."""


class Input(Shape):
    type: Annotated[Literal["number", "switch", "choice", "edge"], AnyCase]
    label: Name | None = Field(None, description="The control's label. Without one, the input's name is used.")
    remember: bool = Field(False, description="Keeps the value, and shares it with the game's inputs of this name.")
    when: Formula | None = Field(None, description="Shows the control only while this holds.")
    default: str | int | bool | None = Field(
        None, description="A number, yes or no, an option's label or a row's name."
    )
    min: Whole | None = Field(None, description="The lowest that a number may be.")
    max: Whole | None = Field(None, description="The highest that a number may be.")
    options: dict[str, Formula] = Field({}, description="A choice's labels, each with its number or dice.")
    order: Order = ()
    table: TableId | None = Field(None, description="The table whose rows a choice offers.")
    where: Where = Field({}, description="Offers only the rows whose cells have these values.")
    better: Name = Field("Better", description="The label for rolling twice and taking the better result.")
    worse: Name = Field("Worse", description="The label for rolling twice and taking the worse result.")

    @field_validator("default")
    @classmethod
    def _typed_default(cls, value: object, info: ValidationInfo) -> object:
        kind = info.data.get("type")
        if value is None or kind not in ("number", "switch"):
            return value
        try:
            return TypeAdapter(Whole if kind == "number" else bool).validate_python(value)
        except ValidationError:
            wanted = "a whole number" if kind == "number" else "yes or no"
            raise ValueError(f"the default of a {kind} must be {wanted}, not {quoted(str(value))}") from None

    def mistakes(self, tables: Mapping[str, Table]) -> Mistakes:
        allowed = ("label", "remember", "when", *_KEYS[self.type])
        for key in sorted(self.model_fields_set - {"type", *allowed}):
            yield (key,), f"'{key}' does not apply to an input of type {self.type}; use one of: {', '.join(allowed)}"
        if self.type == "number":
            yield from self._number_mistakes()
        elif self.type == "choice":
            yield from self._choice_mistakes(tables)

    def _number_mistakes(self) -> Mistakes:
        if self.min is not None and self.max is not None and self.min > self.max:
            yield ("min",), f"min ({self.min}) is above max ({self.max})"
        elif isinstance(self.default, int):
            if self.min is not None and self.default < self.min:
                yield ("default",), f"the default ({self.default}) is below min ({self.min})"
            if self.max is not None and self.default > self.max:
                yield ("default",), f"the default ({self.default}) is above max ({self.max})"

    def _choice_mistakes(self, tables: Mapping[str, Table]) -> Mistakes:
        if bool(self.options) == bool(self.table):
            yield (), "a choice needs either 'options' or 'table'"
            return
        offered = list(self.options)
        if self.table:
            table = tables[self.table]
            if faults := list(where_mistakes("where", self.where, table, tables)):
                yield from faults
                return
            offered = offered_rows(self.where, table, tables)
            if not offered:
                yield ("table",), f"the table '{table.id}' has no rows to choose from"
        elif self.where:
            yield ("where",), "'where' picks rows of a table; remove it, or use 'table' in place of 'options'"
        default = str(self.default)
        if self.default is not None and default.lower() not in map(str.lower, offered):
            yield ("default",), f"{quoted(default)} is not one of the choices{suggestion(default, offered)}"


class InputWidget(WidgetShape):
    inputs: dict[str, Input] = Field({}, description="The controls, by the name that expressions use for each.")

    def variables(self, path: KeyPath, tables: Mapping[str, Table]) -> set[str]:
        names: set[str] = set()
        past_owner = False
        for name, field in self.inputs.items():
            # An option may use only the options above it, so that none can be defined by itself.
            past_owner |= path[:3] == ("inputs", name, "options")
            if field.table and field.table in tables:
                names |= {f"{name}.{key}" for key in number_columns(tables[field.table])}
            elif not (field.options and past_owner):
                names.add(name)
        return names

    def definitions(self) -> Definitions:
        for name, field in self.inputs.items():
            yield from ((name, ("inputs", name, "options", label), text) for label, text in field.options.items())

    def dice_cells(self, tables: Mapping[str, Table]) -> set[str]:
        chosen = {name: tables[field.table] for name, field in self.inputs.items() if field.table}
        return {f"{name}.{key}" for name, table in chosen.items() for key in dice_columns(table)}

    def mistakes(self, tables: Mapping[str, Table]) -> Mistakes:
        for name, field in self.inputs.items():
            if not VARIABLE.fullmatch(name):
                advice = "use lower-case letters, digits and _, as in attack_bonus, and nothing that reads as dice"
                yield ("inputs", name), f"{quoted(name)} cannot name an input; {advice}"
            for path, message in field.mistakes(tables):
                yield ("inputs", name, *path), message


def number_columns(table: Table) -> list[str]:
    """The columns that an expression can read."""
    return [key.lower() for key, column in table.columns.items() if column.type in ("int", "number", "bool", "dice")]


def dice_columns(table: Table) -> list[str]:
    return [key.lower() for key, column in table.columns.items() if column.type == "dice"]


def matches(row: Row, where: Where, table: Table, tables: Mapping[str, Table]) -> bool:
    """Whether, for each column named, the row's cell has one of the values given."""
    return all(_spellings(row, key, table, tables) & set(map(str.lower, values)) for key, values in where.items())


def offered_rows(where: Where, table: Table, tables: Mapping[str, Table]) -> list[str]:
    """The names of the rows that match."""
    return [row.name or row.id for row in table.rows if matches(row, where, table, tables)]


def where_mistakes(key: str, where: Where, table: Table, tables: Mapping[str, Table]) -> Mistakes:
    sound = True
    for name, values in where.items():
        column = table.columns.get(name)
        if column is None:
            faults = [f"the table '{table.id}' has no column {quoted(name)}{suggestion(name, table.columns)}"]
        elif column.item_type not in ("text", "enum", "bool", "int", "ref"):
            faults = [f"'{key}' cannot match a {column.item_type} column; use a text, enum, bool, int or ref one"]
        else:
            known = sorted({text for row in table.rows for text in _spellings(row, name, table, tables)})
            unknown = [value for value in values if value.lower() not in known]
            faults = [f"no row has {quoted(value)} as its {name}{suggestion(value, known)}" for value in unknown]
        sound &= not faults
        yield from (((key, name), fault) for fault in faults)
    if sound and where and not any(matches(row, where, table, tables) for row in table.rows):
        yield (key,), f"no row of the table '{table.id}' matches all of these"


def _spellings(row: Row, key: str, table: Table, tables: Mapping[str, Table]) -> set[str]:
    """The lower-case texts that match a cell."""
    column = table.columns[key]
    if column.type == "bool":
        return _TRUTHS[row.cells.get(key) is True]
    texts = {str(item).lower() for item in items_of(row, key)}
    if column.item_type != "ref" or not column.table or column.table not in tables:
        return texts
    return {
        text
        for other in tables[column.table].rows
        if texts & {name.lower() for name in (other.id, other.name, *other.settings.aliases)}
        for text in (other.id.lower(), other.name.lower())
    }
