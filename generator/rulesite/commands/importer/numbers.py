"""Numbers as spreadsheets write them in any country."""

import re
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache
from typing import Literal

from rulesite.commands.importer.sheet import Exact

Mark = Literal["point", "comma"]


def _pattern(decimal: str, group: str) -> re.Pattern[str]:
    whole = rf"[1-9]\d{{0,2}}(?:[{group}\s'’]\d{{3}})+|\d*"
    return re.compile(rf"(?=.*\d)([+-]?)({whole})(?:[{decimal}](\d+))?(?:(?<=\d)(E[+-]\d\d?))?")


_PATTERNS: dict[Mark, re.Pattern[str]] = {"point": _pattern(".", ","), "comma": _pattern(",", ".")}
_PLAIN = str.maketrans("−–－＋．，０１２３４５６７８９", "---+.,0123456789")
_LONGEST = 40


def readings(text: str) -> dict[Mark, str]:
    """The plain number that the text is, under each decimal mark that suits it."""
    return {"point": text, "comma": text} if isinstance(text, Exact) else _readings(text)


@lru_cache(maxsize=4096)
def _readings(text: str) -> dict[Mark, str]:
    found: dict[Mark, str] = {}
    for mark, pattern in _PATTERNS.items() if len(text) <= _LONGEST else ():
        if parts := pattern.fullmatch(text.translate(_PLAIN)):
            whole = re.sub(r"\D", "", parts[2])
            value = Decimal(f"{parts[1]}0{whole}.{parts[3] or 0}{parts[4] or ''}")
            found[mark] = f"{value.normalize():f}"
    return found


def is_ambiguous(text: str) -> bool:
    return len(set(readings(text).values())) > 1


def evident_mark(cells: Iterable[str]) -> Mark | None:
    """The decimal mark that these numbers prove, as 1,5 does and 1,500 does not."""
    marks = {mark for cell in cells if len(found := readings(cell)) == 1 for mark in found}
    return marks.pop() if len(marks) == 1 else None


def plain_number(text: str, mark: Mark | None) -> str:
    """Text that is no number is left as it is."""
    found = readings(text)
    return found.get(mark or "point") or next(iter(found.values()), text)
