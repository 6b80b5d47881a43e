"""Turning names into ids, and into the form in which they are compared."""

import re
import unicodedata
from functools import lru_cache

_LATIN_MARKS = re.compile("(?<=[a-z])[\u0300-\u036f]+")
_APOSTROPHES = re.compile("['’ʼ]")
_LONGEST_ID = 60
_REMEMBERED = 100_000


@lru_cache(maxsize=_REMEMBERED)
def fold(name: str) -> str:
    """A name without its case, Latin accents, apostrophes and odd spacing."""
    plain = _LATIN_MARKS.sub("", unicodedata.normalize("NFKD", _APOSTROPHES.sub("", name)).casefold())
    return " ".join(unicodedata.normalize("NFC", plain).split())


@lru_cache(maxsize=_REMEMBERED)
def slug(name: str) -> str:
    """An id for an address, in any script. It is empty if the name has no letters or digits."""
    kept = (char if unicodedata.category(char)[0] in "LMN" else " " for char in fold(name))
    return "-".join("".join(kept).split())[:_LONGEST_ID].rstrip("-")


def heading_id(text: str, separator: str) -> str:
    """`slug`, as Python-Markdown calls it."""
    return slug(text)


def unused(wanted: str, taken: set[str]) -> str:
    """`wanted`, or it with a number added. The result is added to `taken`."""
    free, number = wanted, 1
    while free in taken:
        number += 1
        free = f"{wanted}-{number}"
    taken.add(free)
    return free


def page_id(path: str) -> str:
    """The id of a page from its path: `Tools/index` is `tools`."""
    joined = "/".join(slug(part) for part in path.strip("/").split("/"))
    return joined.removesuffix("/index")


def title_of(name: str) -> str:
    """A title from the name of a file or folder. `house-rules` is an id, and `Half-Elf` is a title already."""
    words = name if " " in name or not name.islower() else re.sub("[-_]+", " ", name).strip() or name
    return words[:1].upper() + words[1:]


def words_of(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", fold(text)))
