"""A cell's text to its value, by the column's declared type."""

import re
import unicodedata
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from rulesite import limits
from rulesite.dice.parse import ExpressionError
from rulesite.dice.prose import PLAIN, Dialect
from rulesite.dice.text import to_text
from rulesite.model.table import Column, Dice, Range, Scalar
from rulesite.names import fold
from rulesite.problems import quoted, suggestion


class CellError(ValueError):
    """The text is not of the column's type. The message says what to write instead."""


_DASHES = str.maketrans(dict.fromkeys("−–—‑‒", "-"))
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(?:[,\s]\d{3})+(?:\.\d+)?")
_VULGAR = re.compile("[¼-¾⅐-⅞]")
_WHOLE = r"([+-]?\d+)"
_DECIMAL = re.compile(r"[+-]?(?:\d+\.?\d*|\.\d+|\d+,(?:\d{1,2}|\d{4,})|0,\d+)")
_FRACTION = re.compile(r"([+-]?)(?:(\d+)[ -]+)?(\d+) ?/ ?(0*[1-9]\d*)")
_SPAN = re.compile(rf"{_WHOLE}(?: ?(?:-|to|\.\.+|…) ?{_WHOLE})?")
_AT_LEAST = re.compile(rf"{_WHOLE} ?(?:\+|(?:or|and) (?:more|higher|above|over|greater|up))|(?:>=|≥) ?{_WHOLE}")
_AT_MOST = re.compile(rf"{_WHOLE} ?(?:or|and) (?:less|lower|below|under|fewer)|(?:<=|≤|up to) ?{_WHOLE}")
_BOOLEANS = dict.fromkeys(("yes", "true", "y", "on", "1"), True) | dict.fromkeys(
    ("no", "false", "n", "off", "0"), False
)


def parse_cell(text: str, column: Column, dialect: Dialect = PLAIN) -> Scalar:
    """One value of a column, or one item if the column is a list."""
    if column.item_type == "enum":
        return _enum(text, column.values)
    if column.item_type == "record":
        raise CellError(
            f"this needs keys and values, such as {{{next(iter(column.columns))}: ...}}, not {quoted(text)}"
        )
    if column.item_type == "dice":
        return read_dice(text, dialect)
    parser = PARSERS.get(column.item_type)
    return parser(text) if parser else text


def _numeric(text: str) -> str:
    if sum(char.isdigit() for char in text) > 2 * limits.DIGITS or re.search(rf"\d{{{limits.DIGITS + 1}}}", text):
        raise CellError(f"{quoted(text)} is past the limit of {limits.DIGITS} digits")
    return " ".join(text.translate(_DASHES).lower().split())


def _number(text: str) -> int | Decimal | Fraction:
    plain = _numeric(text)
    plain = _VULGAR.sub(lambda found: " " + unicodedata.normalize("NFKC", found[0]), plain)
    plain = re.sub(r"^([+-]?) +", r"\1", plain.replace("⁄", "/"))
    value: Decimal | Fraction
    if _THOUSANDS.fullmatch(plain):
        value = Decimal(re.sub(r"[,\s]", "", plain))
    elif _DECIMAL.fullmatch(plain):
        value = Decimal(plain.replace(",", "."))
    elif parts := _FRACTION.fullmatch(plain):
        value = (int(parts[2] or 0) + Fraction(int(parts[3]), int(parts[4]))) * (-1 if parts[1] == "-" else 1)
    else:
        raise CellError(f"{quoted(text)} is not a number; write one such as 3, 0.5 or 1/4, or leave the cell empty")
    return int(value) if value == int(value) else value


def _int(text: str) -> int:
    try:
        value = _number(text)
    except CellError:
        _numeric(text)
        value = None
    # In 1.000 the point may be a decimal point or may group thousands.
    if not isinstance(value, int) or re.search(r"\.\d{3}$", text):
        raise CellError(f"{quoted(text)} is not a whole number; write one such as 3 or -2, or leave the cell empty")
    return value


def _bool(text: str) -> bool:
    if text.lower() not in _BOOLEANS:
        raise CellError(f"{quoted(text)} is neither yes nor no; write one of them")
    return _BOOLEANS[text.lower()]


def _enum(text: str, values: tuple[str, ...]) -> str:
    matches = [text] if text in values else [value for value in values if fold(value) == fold(text)]
    if not matches:
        raise CellError(f"{quoted(text)} is not one of this column's values{suggestion(text, values)}")
    return matches[0]


@lru_cache(maxsize=4096)
def read_dice(text: str, dialect: Dialect = PLAIN) -> Dice:
    try:
        tree = dialect.parse(text)
    except ExpressionError as error:
        raise CellError(f"{quoted(text)} cannot be rolled: {error.message}") from None
    return Dice(to_text(tree), tree)


@lru_cache(maxsize=4096)
def _range(text: str) -> Range:
    plain = _numeric(text)
    if re.fullmatch(r"\d+--\d+", plain):  # A typist's dash, not a minus sign.
        plain = plain.replace("--", "-")
    if found := _AT_LEAST.fullmatch(plain):
        return Range(int(found[1] or found[2]), None)
    if found := _AT_MOST.fullmatch(plain):
        return Range(None, int(found[1] or found[2]))
    if not (found := _SPAN.fullmatch(plain)):
        raise CellError(f"{quoted(text)} is not a range; write one such as 4, 1-3, 10+ or '3 or less'")
    low, high = _percentile(found[1]), _percentile(found[2] or found[1])
    if found[2] and low > high and int(found[1]) == 0:
        low = 0
    if low > high:
        raise CellError(f"{quoted(text)} runs backwards; write {Range(high, low)}")
    return Range(low, high)


def _percentile(digits: str) -> int:
    """Percentile tables print 100 as 00, and 1000 as 000."""
    return int("1" + digits) if digits in ("00", "000") else int(digits)


PARSERS: dict[str, Callable[[str], Scalar]] = {
    "int": _int,
    "number": _number,
    "bool": _bool,
    "dice": read_dice,
    "range": _range,
}
