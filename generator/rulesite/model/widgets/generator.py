"""A result that is put together from several rolls: a stranger, a hoard, a whole character."""

import re
from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from rulesite.model.shape import Formula, KeyPath, Name, Prose, Shape, WidgetId, Words
from rulesite.model.table import Column, Table
from rulesite.model.widgets.inputs import VARIABLE, InputWidget, Mistakes, Where, number_columns, where_mistakes
from rulesite.problems import quoted, suggestion

Tables = Mapping[str, Table]

_SOURCES = ("table", "roll", "generator", "of")
_NUMBERS = ("int", "number", "bool", "dice")
_PART = re.compile(r"\[\[\s*part\s*:\s*([^\]|]*?)\s*[|\]]", re.IGNORECASE)


class Part(Shape):
    """It has one of `table`, `roll`, `generator` and `of`."""

    label: Name | None = Field(None, description="Without one, the key is used.")
    table: Name | None = Field(None, description="The table that gives a row: its id, or page#heading in Markdown.")
    where: Where = Field({}, description="Takes only the rows whose cells have these values.")
    match: dict[str, Name] = Field({}, description="For each column, the earlier part or part.column that it equals.")
    when: Formula | None = Field(None, description="Takes only the rows for which this holds, read as <part>.<column>.")
    modifier: Formula | None = Field(None, description="What is added to the table's roll.")
    unique: bool = Field(False, description="Takes no row twice.")
    roll: Formula | None = Field(None, description="A number. It may use inputs and earlier parts.")
    generator: WidgetId | None = Field(None, description="The whole result of another generator.")
    of: Name | None = Field(None, description="A cell of an earlier part's row, as part.column. A list gives one item.")
    count: Formula | None = Field(None, description="How many to take. Without it, one.")


def _long_form(value: object) -> object:
    return {"roll": value} if isinstance(value, str) else value


class GeneratorWidget(InputWidget):
    type: Literal["generator"]
    parts: dict[str, Annotated[Part, BeforeValidator(_long_form)]] = Field(min_length=1, description="In order.")
    text: Prose | None = Field(None, description="The result, with [[part:key]]. Without it, the parts are listed.")
    sheet: WidgetId | None = Field(None, description="A sheet on which a result can become a character.")
    fills: dict[str, Words] = Field({}, description="The parts for each field. A part also fills a field of its key.")

    def before(self, key: object) -> list[str]:
        keys = list(self.parts)
        return keys[: keys.index(key)] if key in keys else keys

    def table_of(self, key: str, tables: Tables) -> Table | None:
        """The table whose rows a part gives."""
        part = self.parts[key]
        column = self.column(part.of, self.before(key), tables) if part.of else None
        return tables.get(part.table or (column and column.item_type == "ref" and column.table) or "")

    def column(self, name: str, keys: list[str], tables: Tables) -> Column | None:
        """What `part.column` names, among some parts."""
        key, _, column = name.partition(".")
        table = self.table_of(key, tables) if key in keys else None
        return table.columns.get(column) if table else None

    def is_number(self, name: str, tables: Tables) -> bool:
        part = self.parts.get(name)
        column = self.column((part and part.of) or name, self.before(name), tables)
        return bool(part and part.roll) or bool(column and column.item_type in _NUMBERS)

    def variables(self, path: KeyPath, tables: Tables) -> set[str]:
        names = super().variables(path, tables)
        own = [str(path[1])] if path[2:] == ("when",) else []
        for key in (*self.before(path[1]), *own) if path[0] == "parts" else ():
            if table := self.table_of(key, tables):
                names |= {f"{key}.{column}" for column in number_columns(table)}
            elif self.is_number(key, tables):
                names.add(key)
        return names

    def mistakes(self, tables: Tables) -> Mistakes:
        yield from super().mistakes(tables)
        for key in self.parts:
            yield from ((("parts", key, *path), message) for path, message in self._part_mistakes(key, tables))
        named: list[tuple[KeyPath, str]] = [(("text",), name) for name in _PART.findall(self.text or "")]
        named += [(("fills", field), name) for field, names in self.fills.items() for name in names]
        for path, name in named:
            yield from ((path, fault) for fault in self._faults(name, list(self.parts), tables))
        if self.fills and not self.sheet:
            yield ("fills",), "'fills' needs the sheet to fill; add 'sheet: <its id>'"

    def _part_mistakes(self, key: str, tables: Tables) -> Mistakes:
        part, earlier = self.parts[key], self.before(key)
        if not VARIABLE.fullmatch(key) or key.startswith("_"):
            yield (), f"{quoted(key)} cannot name a part; use lower-case letters, digits and _, as in first_name"
        elif key in self.inputs:
            yield (), f"an input is also called '{key}'; rename one"
        if sum(bool(getattr(part, source)) for source in _SOURCES) != 1:
            yield (), f"a part needs exactly one of: {', '.join(_SOURCES)}"
        elif not part.table:
            for extra in sorted(part.model_fields_set & {"where", "match", "when", "modifier", "unique"}):
                yield (extra,), f"'{extra}' picks among a table's rows; remove it, or give this part a 'table'"
        else:
            table = tables[part.table]
            yield from where_mistakes("where", part.where, table, tables)
            if part.modifier and not table.settings.modifier:
                yield ("modifier",), f"the table '{table.id}' takes no modifier; give it a 'modifier' and open ends"
            if not table.rows:
                yield ("table",), f"the table '{table.id}' has no rows to take"
            for column, name in part.match.items():
                if column not in table.columns:
                    hint = suggestion(column, table.columns)
                    yield ("match", column), f"the table '{table.id}' has no column {quoted(column)}{hint}"
                yield from ((("match", column), fault) for fault in self._faults(name, earlier, tables))
        if part.of and "." not in part.of:
            yield ("of",), f"'of' names a part and one of its columns; write one such as {part.of}.name"
        elif part.of:
            yield from ((("of",), fault) for fault in self._faults(part.of, earlier, tables))

    def _faults(self, name: str, keys: list[str], tables: Tables) -> list[str]:
        """What is wrong with `part` or `part.column`, where only some parts are known."""
        key, dot, column = name.partition(".")
        if key not in keys:
            later = key in self.parts
            return [
                f"move the part '{key}' above this one"
                if later
                else f"there is no part {quoted(key)}{suggestion(key, keys)}"
            ]
        table = self.table_of(key, tables)
        if dot and not table:
            return [f"the part '{key}' is not a row, so it has no columns; write it without {quoted(dot + column)}"]
        if dot and table and column not in table.columns:
            return [f"the table '{table.id}' has no column {quoted(column)}{suggestion(column, table.columns)}"]
        return []
