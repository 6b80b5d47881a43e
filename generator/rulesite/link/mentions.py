"""Finding terms' names in running text: whole words, case-sensitive, longest first, and in any of their forms."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Generic, TypeVar

from rulesite.model.language import Language

T = TypeVar("T")

_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005\u3040-\u309f\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_KATAKANA, _HANGUL = "\u30a1-\u30fa\u30fc-\u30ff", "\uac00-\ud7af"
# Python's \w leaves out the marks with which these scripts write their vowels.
_MARKS = "\u0300-\u036f\u0591-\u05bd\u064b-\u065f\u0900-\u0963\u0966-\u0dff\u200c\u200d"
_PIECE = re.compile(rf"(?:[^\W{_UNSPACED}{_KATAKANA}{_HANGUL}]++|[{_MARKS}])++|[{_KATAKANA}]+|\S")
"""A word; or one character of a script that has no spaces, or that joins its endings on, as Korean does."""
_INSIDE_A_KOREAN_WORD = re.compile(rf"(?<=[{_HANGUL}])[{_HANGUL}]")
_APOSTROPHES = str.maketrans("’ʼ", "''")


@dataclass(slots=True)
class _Step(Generic[T]):
    """The names that start with the same pieces."""

    onward: "dict[str, _Step[T]]" = field(default_factory=dict)
    ending: dict[tuple[str, ...], T] = field(default_factory=dict)


class Mentions(Generic[T]):
    def __init__(self, names: Mapping[str, T], language: Language) -> None:
        self._bases = cache(language.bases)
        self._root: _Step[T] = _Step()
        for name, value in names.items():
            step, pieces = self._root, tuple(_PIECE.findall(name.translate(_APOSTROPHES)))
            for piece in pieces:
                step = step.onward.setdefault(language.base(piece), _Step())
            step.ending[pieces] = value

    def find(self, text: str) -> Iterator[tuple[int, int, T]]:
        """The start, end and value of each name in the text."""
        if not self._root.onward:
            return
        plain = text.translate(_APOSTROPHES) if "’" in text or "ʼ" in text else text
        found = list(_PIECE.finditer(plain))
        pieces, done = [piece[0] for piece in found], 0
        for index, piece in enumerate(pieces):
            if index < done or self._root.onward.keys().isdisjoint(self._bases(piece)):
                continue
            start = found[index].start()
            if not _INSIDE_A_KOREAN_WORD.match(text, start) and (longest := self._longest(pieces, index)):
                done = longest[0]
                yield start, found[done - 1].end(), longest[1]

    def _longest(self, pieces: list[str], start: int) -> tuple[int, T] | None:
        steps, longest = [self._root], None
        for end in range(start, len(pieces)):
            steps = [step.onward[base] for step in steps for base in self._bases(pieces[end]) if base in step.onward]
            if not steps:
                break
            names, typed = {k: v for step in steps for k, v in step.ending.items()}, tuple(pieces[start : end + 1])
            if typed in names or len(names) == 1:
                longest = end + 1, names[typed if typed in names else next(iter(names))]
        return longest
