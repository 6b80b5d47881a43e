"""Finding the page or file that a path means, however its author's tools spell paths."""

import posixpath
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache

from rulesite.names import slug

_PAGE_SUFFIX = re.compile(r"\.(?:md|markdown|html?)$", re.IGNORECASE)
_FOLDER_S_OWN = re.compile(r"/(?:index|readme)$")


def file_key(path: str) -> str:
    return unicodedata.normalize("NFC", path).casefold()


def page_key(path: str) -> str:
    return _FOLDER_S_OWN.sub("", "/".join(slug(part) or part for part in _PAGE_SUFFIX.sub("", path).split("/")))


class Paths:
    """Values by path. Every path starts at the game's folder, and so a page's starts with `pages/`."""

    def __init__(self, entries: Iterable[tuple[str, str]], key: Callable[[str], str]) -> None:
        """Of several entries that `key` makes alike, the first has the better claim."""
        self._key = cache(key)
        self._exact: dict[str, str] = {}
        self._loose: dict[str, str] = {}
        self._by_name: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for path, value in entries:
            self._exact.setdefault(_PAGE_SUFFIX.sub("", path), value)
            self._loose.setdefault(self._key(path), value)
            self._by_name[posixpath.basename(self._key(path))].append((path, value))

    def find(self, typed: str, source: str) -> str | None:
        """What a path means in the file `source`: from there, from the top, or wherever a path ends in it."""
        return self.beside(typed, source) or self.anywhere(typed, source)

    def beside(self, typed: str, source: str) -> str | None:
        for start in _starts(typed, source):
            path = posixpath.normpath(f"{start}/{typed}")
            if found := self._exact.get(_PAGE_SUFFIX.sub("", path)) or self._loose.get(self._key(path)):
                return found
        return None

    def anywhere(self, typed: str, source: str) -> str | None:
        parts = self._key("/".join(part for part in typed.split("/") if part.strip("."))).split("/")
        alike = self._by_name.get(parts[-1], ())
        ending = "/" + "/".join(parts)
        if matches := [each for each in alike if f"/{self._key(each[0])}".endswith(ending)]:
            return max(matches, key=lambda each: _nearness(each[0], typed, source))[1]
        # The folders in front of a whole path are those in which the rules were once kept or published.
        rests = (f"pages/{'/'.join(parts[start:])}" for start in range(1, len(parts)) if alike)
        return next((self._loose[rest] for rest in rests if rest in self._loose), None)


def shared_folders(first: str, second: str) -> int:
    pairs = list(zip(first.split("/"), second.split("/"), strict=False))
    return next((index for index, (one, other) in enumerate(pairs) if one != other), len(pairs))


def _starts(typed: str, source: str) -> Iterator[str]:
    if not typed.startswith("/"):
        yield posixpath.dirname(source) or "."
    yield "pages"
    if not typed.startswith("/") and typed.strip("./"):
        yield _PAGE_SUFFIX.sub("", source)  # On a site, a page is a folder.


def _nearness(path: str, typed: str, source: str) -> tuple[bool, int, int]:
    same_name = posixpath.basename(_PAGE_SUFFIX.sub("", path)) == posixpath.basename(_PAGE_SUFFIX.sub("", typed))
    return same_name, shared_folders(path, source), -path.count("/")
