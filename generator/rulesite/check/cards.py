"""A table's `card` key must name its columns, each once."""

from collections.abc import Iterator

from rulesite.model.table import Table
from rulesite.problems import Problem, quoted, suggestion


def card_problems(table: Table) -> Iterator[Problem]:
    placed: dict[str, str] = {}
    for part, names in table.settings.card or ():
        for index, typed in enumerate(names or ()):
            key, place = table.key_called(typed), table.document.place(("card", part, index))
            if key is None:
                hint = f"; write a list, as [{typed}]" if "," in typed else suggestion(typed, table.columns)
                yield Problem(place, f"this table has no column {quoted(typed)}{hint}")
            elif key == table.name_key:
                yield Problem(place, "a card's name is always its heading; remove it from this list")
            elif key in placed:
                yield Problem(place, f"{quoted(typed)} is already under '{placed[key]}'; keep it in one place")
            else:
                placed[key] = part
