"""Where a table's columns go: on a card, and in a row that has too little room for them all."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

from rulesite.model.table import CardLayout, Table, items_of

_SHORT = 16
"""The most characters in a cell that can stand in a strip or a narrow column."""
_ONE_WORD = 10
_NUMBERS = ("int", "number", "dice")
_ROOMS = (41, 74)
"""The characters across a phone, and across a page's text."""
_WIDEST_NAME, _LEAST_FOR_A_RESULT, _GAP, _NARROWEST = 12, 22, 2, 7
_FEW_BESIDE_A_TEXT = 3
_EM, _TOUCH = 0.46, 3
"""The width of a character, and of a heading that a finger can tap, in ems."""


class CardPlaces(NamedTuple):
    subtitle: Sequence[str]
    numbers: Sequence[str]
    text: Sequence[str]


class Folding(NamedTuple):
    """A dense row is a line of short cells, perhaps a text below it, and the rest, which opens on a tap."""

    levels: dict[str, int]
    """1 for a column that is folded on a phone, and 2 for one that is folded beside a page's text too."""
    below: str | None
    style: str
    is_wordy: bool = False
    """Whether it has several long texts, which a column of print is too narrow to set side by side."""


_places: WeakKeyDictionary[Table, CardPlaces] = WeakKeyDictionary()


def longest_cell(table: Table, key: str) -> int:
    if table.columns[key].item_type == "bool":
        return len("Yes")
    text = max((", ".join(map(str, items_of(row, key))) for row in table.rows), key=len, default="")
    # One short word has too few narrow letters to make up for a wide one.
    return len(text) + (len(text) <= _ONE_WORD and any(letter in text for letter in "mwMW"))


def card_places(table: Table) -> CardPlaces:
    if table not in _places:
        _places[table] = _card_places(table)
    return _places[table]


def _card_places(table: Table) -> CardPlaces:
    layout = table.settings.card or CardLayout()
    places = {part: [key for key in map(table.key_called, names or ()) if key] for part, names in layout}
    named = {table.name_key, *(key for keys in places.values() for key in keys)}
    kind = next((key for key, column in table.columns.items() if column.type == "enum"), None)
    for key, column in table.columns.items():
        if key in named or column.show == "never":
            continue
        is_brief = column.type in ("text", "enum", "ref", "bool", "range") and longest_cell(table, key) <= _SHORT
        suited = ["subtitle"] * (key == kind) + ["numbers"] * ((is_brief or column.type in _NUMBERS) and not column.bar)
        if part := next((part for part in (*suited, "text") if getattr(layout, part) is None), None):
            places[part].append(key)
    return CardPlaces(**places)


def folding(table: Table, keys: Sequence[str], extras: Mapping[str, int]) -> Folding:
    """`extras` are the widths of the columns that the site adds after `keys`."""
    longest = {key: longest_cell(table, key) for key in keys}
    main = next((key for key in keys if key == table.name_key), None)
    filled = (key for key in keys if 2 * sum(key in row.cells for row in table.rows) > len(table.rows))
    main = main or next((key for key in filled if key != table.range_key), keys[0])
    words = {key: max(map(len, table.label(key).split()), default=0) for key in keys}
    widths = {
        key: max(_NARROWEST, longest[key] + _GAP + (table.columns[key].type == "dice"), words[key] + 1) for key in keys
    } | dict(extras)
    widths[main] = min(widths[main], _WIDEST_NAME if main == table.name_key else _LEAST_FOR_A_RESULT)
    long = [key for key in keys if key != main and longest[key] > _SHORT and table.columns[key].type not in _NUMBERS]
    short = [key for key in keys if key != main and key not in long]
    texts = sorted(long, key=lambda key: table.columns[key].item_type != "markdown")
    below = texts[0] if texts and len(short) <= _FEW_BESIDE_A_TEXT else None
    chosen = list(card_places(table).numbers) if table.settings.card and table.settings.card.numbers else []

    def rank(key: str) -> tuple[int, ...]:
        column = table.columns[key]
        place = chosen.index(key) if key in chosen else len(chosen)
        return key != table.range_key, column.type != "dice", place, not column.required

    line, styles, levels = {main}, [], dict.fromkeys((key for key in widths if key != below), 0)
    for level, room in enumerate(_ROOMS, 1):
        first = extras if level > 1 else ()
        for key in (*first, *sorted(short, key=rank), *extras):
            if key == table.range_key or sum(widths[each] for each in {*line, key}) <= room:
                line.add(key)
        levels |= {key: level for key in levels if key not in line}
        tracks = (
            "minmax(0,1fr)" if key == main else f"{max(_TOUCH, widths[key] * _EM):.1f}em"
            for key in widths
            if key in line
        )
        styles.append(f"--line-{level}:{' '.join(tracks)}")
    return Folding({key: level for key, level in levels.items() if level}, below, ";".join(styles), len(long) > 1)
