"""The language that a game is written in: its direction, and which words are forms of one word."""

import re
from collections.abc import Callable
from functools import cache, cached_property

_RIGHT_TO_LEFT = {"ar", "arab", "ckb", "dv", "fa", "he", "hebr", "ps", "sd", "ug", "ur", "yi"}
_STEMMERS = """ar:arabic ca:catalan cs:czech da:danish de:german el:greek en:english eo:esperanto es:spanish et:estonian
    eu:basque fa:persian fi:finnish fr:french ga:irish hi:hindi hu:hungarian hy:armenian id:indonesian it:italian
    lt:lithuanian nb:norwegian ne:nepali nl:dutch nn:norwegian no:norwegian pl:polish pt:portuguese ro:romanian
    ru:russian sr:serbian sv:swedish ta:tamil tr:turkish yi:yiddish"""
_ENGLISH_PLURALS = [
    (re.compile(plural), singular)
    for plural, singular in (
        ("(?<=[^s]{2})s$|(?<=s[^s])s$", ""),
        ("(?<=[sxzho])es$", ""),
        ("ies$", "y"),
        ("ves$", "f"),
        ("ves$", "fe"),
        ("men$", "man"),
    )
]


class Language:
    def __init__(self, tag: str) -> None:
        self.tag = tag.replace("_", "-")
        self.code, *rest = self.tag.lower().split("-")
        script = next((part for part in rest if len(part) == len("latn")), self.code)
        self.direction = "rtl" if script in _RIGHT_TO_LEFT else "ltr"

    @cached_property
    def stemmer(self) -> Callable[[str], str] | None:
        """A lower-case word to its stem, if Snowball knows the language."""
        import snowballstemmer

        name = dict(pair.split(":") for pair in _STEMMERS.split()).get(self.code)
        return cache(snowballstemmer.stemmer(name).stemWord) if name in snowballstemmer.algorithms() else None

    def base(self, word: str) -> str:
        """What a word of a name is filed under. It keeps the case of its first letter."""
        if self.code == "en" or not self.stemmer:
            return word
        stem = self.stemmer(word.lower())
        return stem.capitalize() if word[:1].isupper() else stem

    def bases(self, word: str) -> list[str]:
        """What a word in running text may be filed under. English's stemmer would make Willing a form of Will."""
        if self.code != "en" or not word.endswith(("s", "men")):
            return [self.base(word)]
        return [word, *(plural.sub(singular, word) for plural, singular in _ENGLISH_PLURALS if plural.search(word))]


@cache
def language_of(tag: str) -> Language:
    return Language(tag)
