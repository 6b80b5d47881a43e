"""A bag or deck, drawn without replacement."""

from collections.abc import Mapping
from typing import Literal

from pydantic import Field

from rulesite.model.shape import Formula, KeyPath, Name, Shape, TableId
from rulesite.model.table import Table
from rulesite.model.widgets.inputs import InputWidget, Mistakes, Where, dice_columns, number_columns, where_mistakes
from rulesite.model.widgets.roll import TotalOutcome, sequel_variables
from rulesite.problems import quoted


class Token(Shape):
    name: Name
    count: Formula | None = Field(None, description="How many the full bag holds. Without it, one.")
    stop: bool = Field(False, description="Ends the run. The next draw refills the bag.")


class DrawWidget(InputWidget):
    type: Literal["draw"]
    tokens: tuple[Token, ...] = Field((), description="What the bag holds.")
    table: TableId | None = Field(None, description="The table whose rows are the deck's cards.")
    count: Formula | None = Field(None, description="The copies of each card, from its row's columns. Without it, one.")
    value: Formula | None = Field(None, description="What a card is worth, from its row's columns.")
    while_: Where = Field({}, alias="while", description="A draw goes on while the card's cells have these values.")
    outcome: TotalOutcome | None = Field(None, description="How the sum of a draw's values is judged.")

    never_rolled = (("tokens",), ("count",), ("value",), ("outcome", "target"), ("outcome", "under"))

    def variables(self, path: KeyPath, tables: Mapping[str, Table]) -> set[str]:
        names = super().variables(path, tables) | sequel_variables(path)
        if path in (("count",), ("value",)) and self.table and self.table in tables:
            names.update(number_columns(tables[self.table]))
        return names

    def dice_cells(self, tables: Mapping[str, Table]) -> set[str]:
        return super().dice_cells(tables).union(dice_columns(tables[self.table]) if self.table else ())

    def mistakes(self, tables: Mapping[str, Table]) -> Mistakes:
        yield from super().mistakes(tables)
        if bool(self.tokens) == bool(self.table):
            yield (), "a draw needs either 'tokens' or 'table'"
        elif self.table:
            yield from self._deck_mistakes(tables[self.table], tables)
        else:
            yield from self._bag_mistakes()

    def _deck_mistakes(self, table: Table, tables: Mapping[str, Table]) -> Mistakes:
        yield from where_mistakes("while", self.while_, table, tables)
        if self.outcome:
            yield from self.outcome.rule_mistakes()
            if self.value is None:
                yield ("outcome",), "an outcome judges the sum of the cards' values; add 'value'"

    def _bag_mistakes(self) -> Mistakes:
        deck_keys = {"count": self.count, "value": self.value, "while": self.while_, "outcome": self.outcome}
        for key, given in deck_keys.items():
            if given:
                yield (key,), f"'{key}' applies to a deck from a table; remove it, or use 'table' in place of 'tokens'"
        names = [token.name for token in self.tokens]
        for index, name in enumerate(names):
            if name in names[:index]:
                yield ("tokens", index, "name"), f"{quoted(name)} is listed twice; give it a higher count instead"
