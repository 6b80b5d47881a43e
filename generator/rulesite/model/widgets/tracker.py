"""A fight for any game: who is in it, their counters and conditions, and whose turn it is."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from rulesite.model.shape import AnyCase, Formula, KeyPath, Name, Shape, TableId, WidgetId
from rulesite.model.table import Table
from rulesite.model.widgets.base import WidgetShape
from rulesite.model.widgets.draw import DrawWidget
from rulesite.model.widgets.inputs import Mistakes, number_columns
from rulesite.model.widgets.sheet import SheetWidget
from rulesite.problems import quoted, suggestion

Tables = Mapping[str, Table]

_OF_THE_SHEET = ("armor", "initiative")


def _long_counter(value: object) -> object:
    return {"foe": value} if isinstance(value, str) else value


class Counter(Shape):
    """Something that damage uses up. A saved character's is the counter of the same key on their sheet."""

    label: Name | None = Field(None, description="Without one, the sheet's label or the key is used.")
    foe: Formula | None = Field(
        None, description="A foe's maximum, from its row's columns. Dice are rolled as it joins."
    )
    counts: Annotated[Literal["down", "up"], AnyCase] = Field("down", description="down starts full; up, empty.")
    takes: Formula | None = Field(
        None, description="What it loses, from the `damage` that reaches it. Without it, all."
    )


class TrackerWidget(WidgetShape):
    type: Literal["tracker"]
    sheet: WidgetId | None = Field(None, description="The sheet whose characters can join.")
    section: str | None = Field(None, description="The id of a section whose buttons hurt and heal a character.")
    foes: TableId | None = Field(None, description="The table whose rows can join as foes.")
    conditions: TableId | None = Field(None, description="The table whose rows are offered as conditions.")
    counters: dict[str, Annotated[Counter, BeforeValidator(_long_counter)]] = Field(
        min_length=1, description="By key, in the order in which damage uses them up."
    )
    armor: Formula | None = Field(None, description="What comes off damage to a character, from their sheet.")
    foe_armor: Formula | None = Field(None, description="What comes off damage to a foe, from its row's columns.")
    order: Annotated[Literal["sides", "roll", "draw"], AnyCase] = Field("sides", description="How turns are ordered.")
    initiative: Formula | None = Field(None, description="With order: roll, a character's roll, from their sheet.")
    foe_initiative: Formula | None = Field(
        None, description="A foe's, from its row. Without it, the same with no bonus."
    )
    lowest_first: bool = Field(False, description="Low rolls or cards act first.")
    draw: WidgetId | None = Field(None, description="With order: draw, the bag or deck that decides.")

    def variables(self, path: KeyPath, tables: Tables) -> set[str]:
        if path[-1] == "takes":
            return {"damage"}
        of_foes = path[0] not in _OF_THE_SHEET and self.foes in tables
        return set(number_columns(tables[self.foes or ""])) if of_foes else set()

    def partner_variables(self, path: KeyPath, widgets: Mapping[str, WidgetShape], tables: Tables) -> set[str]:
        """The names that the formula at `path` takes from the sheet."""
        sheet = widgets.get(self.sheet or "")
        return sheet.variables((), tables) if sheet and path[0] in _OF_THE_SHEET else set()

    def mistakes(self, tables: Tables) -> Mistakes:
        needed = {"roll": "initiative", "draw": "draw"}.get(self.order)
        if needed and not getattr(self, needed):
            yield ("order",), f"'order: {self.order}' needs '{needed}'"
        for key, order in (("initiative", "roll"), ("foe_initiative", "roll"), ("draw", "draw")):
            if getattr(self, key) and self.order != order:
                yield (key,), f"'{key}' is only used with 'order: {order}'; add that line"
        if self.foes and not any(counter.foe for counter in self.counters.values()):
            yield ("counters",), "no counter says what a foe starts with; give one 'foe', such as a column's key"

    def partner_mistakes(self, widgets: Mapping[str, WidgetShape]) -> Mistakes:
        """What is wrong with the sheet and the draw that it names."""
        sheet, draw = widgets.get(self.sheet or ""), widgets.get(self.draw or "")
        if isinstance(sheet, SheetWidget):
            yield from self._sheet_mistakes(sheet)
        elif sheet:
            yield ("sheet",), f"{quoted(self.sheet or '')} is a {sheet.type}, not a sheet"
        if draw and not isinstance(draw, DrawWidget):
            yield ("draw",), f"{quoted(self.draw or '')} is a {draw.type}, not a draw"
        elif isinstance(draw, DrawWidget) and draw.table and not draw.value:
            yield ("draw",), f"the deck {quoted(self.draw or '')} needs a 'value', which puts its cards in order"

    def _sheet_mistakes(self, sheet: SheetWidget) -> Mistakes:
        sections = [section.id or "" for section in sheet.sections]
        if self.section and self.section not in sections:
            yield ("section",), f"the sheet has no section {quoted(self.section)}{suggestion(self.section, sections)}"
        counters = {key: field for key, field in sheet.fields.items() if field.type == "counter"}
        for key, counter in self.counters.items():
            if key not in counters:
                yield ("counters", key), f"the sheet has no counter {quoted(key)}{suggestion(key, counters)}"
            elif counters[key].counts != counter.counts:
                counts = counters[key].counts
                yield ("counters", key), f"this counts {counts} on the sheet; give it 'counts: {counts}' here too"
