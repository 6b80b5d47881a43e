"""The type that a column's text suggests."""

import math
import re
from collections.abc import Callable

from rulesite.commands.importer.numbers import plain_number, readings
from rulesite.commands.importer.ranges import covered_dice, names_a_roll, range_behind
from rulesite.commands.importer.sheet import Marked
from rulesite.dice.tree import has_dice
from rulesite.model.table import Column, ScalarType
from rulesite.names import fold
from rulesite.read.cells import PARSERS, CellError, read_dice

BLANK = re.compile(r"[-–—−]*|n/a|na|nan|null", re.IGNORECASE)
"""What printed tables put in an empty cell of figures."""

_FRACTION = re.compile(r"[-+−]?(?:\d+ ?)?[¼-¾⅐-⅞]|[-+−]?(?:\d+ )?(?P<top>\d)/(?P<bottom>\d\d?)")
_CODE = re.compile(r"0\d+")
_LONGEST_FIGURE = 60
_ENUM_VALUES, _ENUM_REPEATS, _ENUM_LENGTH = 8, 4, 20


def infer_column(heading: str, cells: list[str]) -> Column:
    values = {cell for cell in cells if not BLANK.fullmatch(cell)}
    if values and max(map(len, values)) <= _LONGEST_FIGURE:
        if _are_ranges(heading, cells, values):
            return Column(type="range")
        for kind, suits in _TESTS.items():
            if all(map(suits, values)) and (kind != "dice" or any(has_dice(read_dice(each).tree) for each in values)):
                return Column(type=kind)
    if any(isinstance(cell, Marked) for cell in cells):
        return Column(type="markdown")
    filled = [cell for cell in cells if cell]
    words = tuple(dict.fromkeys(filled))
    few = 1 < len(words) <= min(_ENUM_VALUES, len(filled) / _ENUM_REPEATS)
    if few and len(set(map(fold, words))) == len(words) and all(map(_is_label, words)):
        return Column(type="enum", values=words)
    return Column(type="text")


def is_number(text: str) -> bool:
    """A code such as 007 is not one, and nor is a pair such as 20/60."""
    if fraction := _FRACTION.fullmatch(text):
        top, bottom = int(fraction["top"] or 1), int(fraction["bottom"] or 2)
        return top < bottom and math.gcd(top, bottom) == 1 and _parses("number", text)
    return bool(readings(text)) and not _CODE.fullmatch(text) and _parses("number", plain_number(text, None))


def _is_dice(text: str) -> bool:
    return _parses("dice", text) and (has_dice(read_dice(text).tree) or text.isdigit())


def _is_label(text: str) -> bool:
    return len(text) <= _ENUM_LENGTH and not re.search(r"[\d\n]", text)


def _are_ranges(heading: str, cells: list[str], values: set[str]) -> bool:
    if not all(_parses("range", range_behind(value) or value) for value in values):
        return False
    if names_a_roll(heading) or any(not readings(value) and not range_behind(value) for value in values):
        return True
    typed = [range_behind(cell) or cell for cell in cells if cell in values]
    return any(map(range_behind, values)) and covered_dice(typed, []) is not None


def _parses(kind: ScalarType, text: str) -> bool:
    try:
        PARSERS[kind](text)
    except CellError:
        return False
    return True


_TESTS: dict[ScalarType, Callable[[str], bool]] = {
    "bool": lambda text: text.lower() in ("yes", "no", "true", "false"),
    "number": is_number,
    "dice": _is_dice,
}
