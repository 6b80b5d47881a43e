"""Finding terms' names in running text: whole words, case-sensitive, longest first."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Generic, TypeVar

T = TypeVar("T")

_PIECE = re.compile(r"[^\W_]+|\S")
# Beside an underscore, a link would change what Markdown emphasises, unless the underscores wrap whole words.
_EMPHASISED = re.compile(r"(?<!\S)(__?)(?=[^\s_])([^_]+)(?<=\S)\1(?!\w)")
_WORD = re.compile(r"\w")
_SAME_LENGTH = str.maketrans("’ʼ\n\u00a0", "''  ")


class Mentions(Generic[T]):
    def __init__(self, names: Mapping[str, T]) -> None:
        # By first word, then by length: a text is sliced once for each length, however many names there are.
        self.lengths: dict[str, set[int]] = defaultdict(set)
        self.names = {name.translate(_SAME_LENGTH): value for name, value in names.items()}
        for name in self.names:
            if first := _PIECE.match(name):
                self.lengths[first[0]].add(len(name))

    def find(self, text: str) -> Iterator[tuple[int, int, T]]:
        """The start, end and value of each name in the text."""
        plain = text.translate(_SAME_LENGTH)
        if "_" in plain and "_" not in (unwrapped := _EMPHASISED.sub(_without_underscores, plain)):
            plain = unwrapped
        done = 0
        for piece in _PIECE.finditer(plain):
            start = piece.start()
            if start < done or piece[0] not in self.lengths or plain[start - 1 : start] == "_":
                continue
            for length in sorted(self.lengths[piece[0]], reverse=True):
                name, end = plain[start : start + length], start + length
                if len(name) == length and name in self.names and not _WORD.match(plain, end):
                    yield start, end, self.names[name]
                    done = end
                    break


def _without_underscores(emphasis: re.Match[str]) -> str:
    return emphasis[0].replace("_", "*")
