"""A character sheet: sections of fields, with the buttons and warnings that use them."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from rulesite.model.shape import (
    Address,
    AnyCase,
    Formula,
    KeyPath,
    Module,
    Name,
    Prose,
    Shape,
    TableId,
    WidgetId,
    Words,
)
from rulesite.model.table import Table
from rulesite.model.widgets.base import Definitions
from rulesite.model.widgets.inputs import Mistakes, Order, Where, number_columns, offered_rows, where_mistakes
from rulesite.model.widgets.tool import ToolWidget
from rulesite.names import slug
from rulesite.problems import quoted, suggestion

Tables = Mapping[str, Table]
EntryType = Literal["text", "number", "switch", "dice", "choice"]

_KEYS = {
    "text": {"default", "long"},
    "number": {"default", "min", "max", "whole"},
    "switch": {"default"},
    "dice": {"default"},
    "choice": {"default", "options", "table", "where", "show", "random"},
    "formula": {"value", "signed"},
    "counter": {"start", "min", "max", "counts", "reset"},
    "list": {"table", "where", "show", "free", "each", "sums", "items"},
}
_DEFAULTS = {"number": (r"-?\d+(\.\d+)?", "a number"), "switch": ("yes|no|true|false", "yes or no")}


def _long_form(value: object) -> object:
    return {"type": value} if isinstance(value, str) else value


class Entry(Shape):
    """Something that a player fills in: on the sheet, on an item of a list, or when a button asks."""

    type: Annotated[EntryType, AnyCase]
    label: str | None = Field(None, description="Without one, the key is used.")
    default: str | None = Field(None, description="What it holds at first. For a choice, a label or a row's name.")
    long: bool = Field(False, description="Gives text several lines.")
    min: Formula | None = Field(None, description="The lowest usual value.")
    max: Formula | None = Field(None, description="The highest usual value.")
    whole: bool = Field(False, description="Accepts only whole numbers.")
    options: dict[Name, Formula] = Field({}, description="A choice's labels, each with its number or dice.")
    order: Order = ()
    table: TableId | None = Field(None, description="The table whose rows are offered.")
    where: Where = Field({}, description="Offers only the rows that have these cells.")
    show: Words = Field((), description="The columns to show of the chosen row.")
    random: bool = Field(False, description="Adds a button that chooses at random.")

    def names(self, key: str, tables: Tables) -> set[str]:
        """The variables that this supplies."""
        if self.table and self.table in tables:
            return {key} | {f"{key}.{column}" for column in number_columns(tables[self.table])}
        if self.type == "dice":
            return {key, f"{key}.value", f"{key}.dice"}
        return set() if self.type == "text" else {key, f"{key}.value"}

    def mistakes(self, path: KeyPath, tables: Tables) -> Mistakes:
        allowed = _KEYS[self.type] | {"type", "label", "see", "buttons"}
        for key in sorted(self.model_fields_set - allowed):
            yield (*path, key), f"a {self.type} field has no '{key}'{suggestion(key, sorted(allowed))}"
        if self.type == "choice" and bool(self.options) == bool(self.table):
            yield path, "a choice needs either 'options' or a 'table'"
        elif faults := list(self._table_mistakes(tables)):
            yield from (((*path, *place), message) for place, message in faults)
        else:
            yield from self.start_mistakes(path, tables)

    def offered(self, tables: Tables) -> list[str]:
        """The names that a choice or a list offers."""
        return offered_rows(self.where, tables[self.table], tables) if self.table else list(self.options)

    def _table_mistakes(self, tables: Tables) -> Mistakes:
        if not self.table:
            yield from (((key,), f"'{key}' needs a 'table'") for key in ("where", "show") if getattr(self, key))
            return
        table = tables[self.table]
        yield from where_mistakes("where", self.where, table, tables)
        for index, key in enumerate(self.show):
            if key not in table.columns:
                message = f"the table '{table.id}' has no column {quoted(key)}{suggestion(key, table.columns)}"
                yield ("show", index), message

    def start_mistakes(self, path: KeyPath, tables: Tables) -> Mistakes:
        """What is wrong with what a new character has here."""
        default, path = self.default, (*path, "default")
        if default is None:
            return
        if self.type == "choice":
            yield from _unknown(path, default, self.offered(tables))
        elif self.type in _DEFAULTS:
            pattern, wanted = _DEFAULTS[self.type]
            if not re.fullmatch(pattern, default, re.IGNORECASE):
                yield path, f"the default must be {wanted}, not {quoted(default)}"


Entries = dict[str, Annotated[Entry, BeforeValidator(_long_form)]]


class Button(Shape):
    label: Name
    see: Address | None = Field(None, description="The rule that the button plays.")
    when: Formula | None = Field(None, description="Shows the button only while this holds.")
    ask: Entries = Field({}, description="What to ask first. Each answer is a variable.")
    roll: Formula | None = Field(None, description="Dice to roll and log. The total is the variable `roll`.")
    widget: WidgetId | None = Field(None, description="A roll widget to play. It supplies `roll` and `success`.")
    inputs: dict[str, Formula] = Field({}, description="The values of that widget's inputs.")
    set: dict[str, Formula] = Field({}, description="New values for numbers, switches and counters.")
    add: dict[str, Name] = Field({}, description="For each list, the row to add to it, or the key of an answer.")
    reset: Words = Field((), description="The events that happen, each of which resets its counters.")


class SheetField(Entry):
    type: Annotated[Literal[EntryType, "formula", "counter", "list"], AnyCase]  # type: ignore[assignment]
    see: Address | None = Field(None, description="The rule that the label links to.")
    buttons: tuple[Button, ...] = Field((), description="Buttons beside the field, or on each item of a list.")
    value: Formula | None = Field(None, description="What a formula field works out.")
    signed: bool = Field(False, description="Writes a formula's value as +2.")
    counts: Annotated[Literal["down", "up"], AnyCase] = Field("down", description="down starts full; up, empty.")
    start: Formula | None = Field(None, description="Where a counter starts, if not full or empty.")
    reset: Words = Field((), description="The events that put a counter back to its start.")
    free: bool = Field(False, description="Lets players type items that the list's table lacks.")
    each: Entries = Field({}, description="What players fill in on each item.")
    sums: dict[str, Formula] = Field({}, description="Totals over the items, as the variables <list>.<sum>.")
    items: Words = Field((), description="The names of the items that a new character has.")

    def names(self, key: str, tables: Tables) -> set[str]:
        if self.type == "list":
            return {f"{key}.{name}" for name in ("count", *self.sums)}
        return super().names(key, tables) | ({f"{key}.max"} if self.type == "counter" and self.max else set())

    def definitions(self, key: str, path: KeyPath) -> Definitions:
        """The formulas that the field's variables are worked out from, until a player sets them."""
        own: dict[KeyPath, Formula | None] = {("options", label): text for label, text in self.options.items()}
        own["value",] = self.value
        if self.type == "counter":
            source = "start" if self.start else "max" if self.counts == "down" and self.max else "min"
            own[source,] = getattr(self, source)
            if self.max:
                yield f"{key}.max", (*path, "max"), self.max
        for place, text in own.items():
            if text:
                yield from ((name, (*path, *place), text) for name in (key, f"{key}.value"))
        for name, text in self.sums.items():
            yield f"{key}.{name}", (*path, "sums", name), text

    def item_names(self, tables: Tables) -> set[str]:
        columns = number_columns(tables[self.table]) if self.table and self.table in tables else []
        return {f"item.{name}" for name in {*columns, *_names(self.each, tables)}}

    def mistakes(self, path: KeyPath, tables: Tables) -> Mistakes:
        yield from super().mistakes(path, tables)
        yield from _entry_mistakes((*path, "each"), self.each, tables)
        if self.type == "formula" and not self.value:
            yield path, "a formula field needs a 'value'"

    def start_mistakes(self, path: KeyPath, tables: Tables) -> Mistakes:
        yield from super().start_mistakes(path, tables)
        if self.table and not self.free:
            for index, name in enumerate(self.items):
                yield from _unknown((*path, "items", index), name, self.offered(tables))


class SheetWarning(Shape):
    when: Formula = Field(description="Shows the warning while this holds.")
    text: Prose


class Section(Shape):
    title: Name
    given_id: Name | None = Field(
        None, alias="id", description="What a script calls it. Without one, its title is used."
    )
    see: Address | None = Field(None, description="The rule that the section links to.")
    text: Prose | None = Field(None, description="A line under the heading.")
    setup: bool = Field(False, description="Folds the section away once the character is made.")
    fields: dict[str, Annotated[SheetField, BeforeValidator(_long_form)]] = Field({}, description="By key.")
    buttons: tuple[Button, ...] = ()
    warnings: tuple[SheetWarning, ...] = ()

    @property
    def id(self) -> str:
        return slug(self.given_id or self.title)


class SheetWidget(ToolWidget):
    """Its script is optional. With one, it names what the script reads as any tool does."""

    type: Literal["sheet"]  # type: ignore[assignment]
    sections: tuple[Section, ...] = Field(min_length=1)
    main: bool = Field(False, description="Among several sheets, the one that has the game's first saved characters.")
    module: Module | None = Field(None, description="A script that builds on the sheet.")  # type: ignore[assignment]

    @property
    def fields(self) -> dict[str, SheetField]:
        return {key: field for section in self.sections for key, field in section.fields.items()}

    def variables(self, path: KeyPath, tables: Tables) -> set[str]:
        names = _names(self.fields, tables)
        for place, field in self._placed_fields():
            if field.type == "list" and path[: len(place)] == place:
                names |= field.item_names(tables)
        for place, button, _ in self.placed_buttons():
            if path[: len(place)] == place and path[len(place)] != "when":
                names |= _names(button.ask, tables)
                if path[len(place)] == "set" and (button.roll or button.widget):
                    names |= {"roll", "success"} if button.widget else {"roll"}
        return names

    def definitions(self) -> Definitions:
        for place, field in self._placed_fields():
            yield from field.definitions(str(place[-1]), place)

    def mistakes(self, tables: Tables) -> Mistakes:
        yield from super().mistakes(tables)
        if "name" not in self.fields or self.fields["name"].type != "text":
            yield ("sections",), "a sheet needs the field 'name: text', which names each character"
        ids = [section.id for section in self.sections]
        for index, section in enumerate(self.sections):
            if section.given_id and ids.count(section.id) > 1:
                yield ("sections", index, "id"), f"another section also has the id '{section.id}'; change one"
        seen = set()
        for place, field in self._placed_fields():
            if place[-1] in seen:
                yield place, f"another section already has a field '{place[-1]}'"
            seen.add(place[-1])
            yield from _entry_mistakes(place[:-1], {str(place[-1]): field}, tables)
        for place, button, owner in self.placed_buttons():
            yield from _entry_mistakes((*place, "ask"), button.ask, tables)
            yield from self._button_mistakes(place, button, owner)
            yield from self._add_mistakes((*place, "add"), button, tables)

    def _add_mistakes(self, path: KeyPath, button: Button, tables: Tables) -> Mistakes:
        lists = {key: field for key, field in self.fields.items() if field.type == "list"}
        for key, name in button.add.items():
            if key not in lists:
                yield (*path, key), f"no list is called '{key}'{suggestion(key, lists)}"
            elif name in button.ask:
                if button.ask[name].type not in ("choice", "text"):
                    yield (*path, key), f"only a choice or a text can be added, and '{name}' is neither"
            elif lists[key].table and not lists[key].free and not any(lists[key].mistakes(path, tables)):
                yield from _unknown((*path, key), name, lists[key].offered(tables))

    def _button_mistakes(self, path: KeyPath, button: Button, owner: SheetField | None) -> Mistakes:
        if not (button.roll or button.widget or button.set or button.add or button.reset):
            yield path, "this button does nothing; give it 'roll', 'widget', 'set', 'add' or 'reset'"
        if button.roll and button.widget:
            yield (*path, "roll"), "a button has either a 'roll' or a 'widget', not both"
        if button.inputs and not button.widget:
            yield (*path, "inputs"), "'inputs' are for a button that has a 'widget'"
        targets = self.fields | {f"item.{key}": entry for key, entry in (owner.each if owner else {}).items()}
        settable = [key for key, field in targets.items() if field.type in ("number", "switch", "counter")]
        for key in button.set:
            if key not in settable:
                yield (*path, "set", key), f"no number, switch or counter is called '{key}'{suggestion(key, settable)}"
        events = sorted({event for field in self.fields.values() for event in field.reset})
        for index, event in enumerate(button.reset):
            if event not in events:
                yield (*path, "reset", index), f"no counter resets on {quoted(event)}{suggestion(event, events)}"

    def _placed_fields(self) -> Iterator[tuple[KeyPath, SheetField]]:
        for index, section in enumerate(self.sections):
            for key, field in section.fields.items():
                yield ("sections", index, "fields", key), field

    def placed_buttons(self) -> Iterator[tuple[KeyPath, Button, SheetField | None]]:
        for index, section in enumerate(self.sections):
            for position, button in enumerate(section.buttons):
                yield ("sections", index, "buttons", position), button, None
        for place, field in self._placed_fields():
            for position, button in enumerate(field.buttons):
                yield (*place, "buttons", position), button, field


def _names(entries: Mapping[str, Entry], tables: Tables) -> set[str]:
    return {name for key, entry in entries.items() for name in entry.names(key, tables)}


def _entry_mistakes(path: KeyPath, entries: Mapping[str, Entry], tables: Tables) -> Mistakes:
    for key, entry in entries.items():
        if not re.fullmatch("[a-z][a-z0-9_]*", key):
            yield (*path, key), f"write the key {quoted(key)} in lower-case letters, digits and _, and add a 'label'"
        yield from entry.mistakes((*path, key), tables)


def _unknown(path: KeyPath, name: str, known: list[str]) -> Mistakes:
    if name not in known:
        yield path, f"{quoted(name)} is not one of the choices{suggestion(name, known)}"
