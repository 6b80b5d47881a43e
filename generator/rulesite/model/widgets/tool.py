"""A procedure too particular for the general widgets, played by a game's own script."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Literal

from pydantic import Field

from rulesite.model.shape import Address, FormulaId, KeyPath, Module, TableId, WidgetId
from rulesite.model.table import Table
from rulesite.model.widgets.base import WidgetShape
from rulesite.problems import suggestion


class ToolWidget(WidgetShape):
    type: Literal["tool"]
    module: Module = Field(description="The script overrides/games/<game>/<name>.js, as <game>/<name>.")
    links: dict[str, Address] = Field({}, description="The rules and rulings that the tool's steps link to.")
    tables: dict[TableId, tuple[str, ...]] = Field({}, description="The tables that it reads, with their columns.")
    formulas: tuple[FormulaId, ...] = Field((), description="The named formulas that it reads.")
    widgets: tuple[WidgetId, ...] = Field((), description="The widgets that it rolls or shows.")

    def mistakes(self, tables: Mapping[str, Table]) -> Iterator[tuple[KeyPath, str]]:
        for table, needed in self.tables.items():
            columns = tables[table].columns
            for index, key in enumerate(needed):
                if key not in columns:
                    message = f"this tool needs a column '{key}' in the table '{table}'{suggestion(key, columns)}"
                    yield ("tables", table, index), message


def modules_named(shapes: Iterable[WidgetShape]) -> set[str]:
    return {shape.module for shape in shapes if isinstance(shape, ToolWidget) and shape.module}
