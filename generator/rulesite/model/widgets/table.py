"""A roll table with inputs of its own."""

from collections.abc import Mapping
from typing import Literal

from pydantic import Field

from rulesite.model.shape import Formula, TableId
from rulesite.model.table import Table
from rulesite.model.widgets.inputs import InputWidget, Mistakes


class TableWidget(InputWidget):
    type: Literal["table"]
    table: TableId = Field(description="A table that has `roll`.")
    modifier: Formula | None = Field(None, description="What is added to the table's roll.")

    def mistakes(self, tables: Mapping[str, Table]) -> Mistakes:
        yield from super().mistakes(tables)
        if tables[self.table].settings.roll is None:
            yield ("table",), f"the table '{self.table}' cannot be rolled; give it a 'roll', such as 1d6"
