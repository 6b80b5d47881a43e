"""Finding terms' names in running text: whole words, case-sensitive, longest first, and in any of their forms."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import accumulate, compress, count
from typing import Generic, TypeVar

from rulesite.memory import Consulted, remembered
from rulesite.model.language import Language

T = TypeVar("T")

_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005\u3040-\u309f\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_KATAKANA, _HANGUL = "\u30a1-\u30fa\u30fc-\u30ff", "\uac00-\ud7af"
# Python's \w leaves out the marks with which these scripts write their vowels.
_MARKS = "\u0300-\u036f\u0591-\u05bd\u064b-\u065f\u0900-\u0963\u0966-\u0dff\u200c\u200d"
_ASCII_PIECE = re.compile(r"(\w+|\S)", re.ASCII)
_REMEMBERED_TEXTS = 200_000
_APOSTROPHES = str.maketrans("’ʼ", "''")


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    """A piece, and the inside of a Korean word. They are slow to compile and to match, and most text needs neither."""
    piece = rf"((?:[^\W{_UNSPACED}{_KATAKANA}{_HANGUL}]++|[{_MARKS}])++|[{_KATAKANA}]+|\S)"
    return re.compile(piece), re.compile(rf"(?<=[{_HANGUL}])[{_HANGUL}]")


def _split(text: str) -> list[str]:
    """Gaps and pieces in turn. A piece is a word; or one character of a script with no spaces, or of Korean."""
    plain = text.translate(_APOSTROPHES) if "’" in text or "ʼ" in text else text
    return (_ASCII_PIECE if plain.isascii() else _patterns()[0]).split(plain)


@dataclass(slots=True)
class _Step:
    """The names that start with the same pieces."""

    onward: "dict[str, _Step]" = field(default_factory=dict)
    ending: dict[tuple[str, ...], str] = field(default_factory=dict)


class Mentions(Consulted, Generic[T]):
    def __init__(self, names: Mapping[str, T], language: Language) -> None:
        self._values, self._finder = names, _finder(tuple(names), language)

    def find(self, text: str) -> list[tuple[int, int, T]]:
        """The start, end and value of each name in the text."""
        return [(start, end, self._values[name]) for start, end, name in self._finder.find(text)]


class _Finder:
    def __init__(self, names: tuple[str, ...], language: Language) -> None:
        self._bases = cache(language.bases)
        self._root = _Step()
        for name in names:
            step, pieces = self._root, tuple(_split(name)[1::2])
            for piece in pieces:
                step = step.onward.setdefault(language.base(piece), _Step())
            step.ending[pieces] = name
        self._may_start = cache(lambda piece: not self._root.onward.keys().isdisjoint(self._bases(piece)))
        self.find = lru_cache(maxsize=_REMEMBERED_TEXTS)(lambda text: tuple(self._find(text)))

    def _find(self, text: str) -> Iterator[tuple[int, int, str]]:
        if not self._root.onward:
            return
        with_gaps = _split(text)
        pieces, ends, done = with_gaps[1::2], list(accumulate(map(len, with_gaps))), 0
        for index in compress(count(), map(self._may_start, pieces)):
            start = ends[2 * index]
            if index < done or (not text[start].isascii() and _patterns()[1].match(text, start)):
                continue
            if longest := self._longest(pieces, index):
                done = longest[0]
                yield start, ends[2 * done - 1], longest[1]

    def _longest(self, pieces: list[str], start: int) -> tuple[int, str] | None:
        steps, longest = [self._root], None
        for end in range(start, len(pieces)):
            steps = [step.onward[base] for step in steps for base in self._bases(pieces[end]) if base in step.onward]
            if not steps:
                break
            names, typed = {k: v for step in steps for k, v in step.ending.items()}, tuple(pieces[start : end + 1])
            if typed in names or len(names) == 1:
                longest = end + 1, names[typed if typed in names else next(iter(names))]
        return longest


_finder = remembered(_Finder)
