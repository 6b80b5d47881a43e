"""Finding dice in running text, as one game writes them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache

from rulesite.dice import limits
from rulesite.dice.parse import ExpressionError, Notation, parse_dice, squeezed
from rulesite.dice.text import to_text
from rulesite.dice.tree import Node, has_dice
from rulesite.problems import quoted

_LETTERS = {"de": "w", "ru": "к", "uk": "к", "be": "к", "bg": "к"}

_UNSPACED = "\u0e00-\u0eff\u1100-\u11ff\u3040-\u30ff\u3130-\u318f\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff\uff66-\uff9f"
"""Scripts in which a word may touch the dice: Thai, Lao, Chinese, Japanese and Korean."""
_MARKS = "\u0300-\u036f\u0900-\u0963\u0970-\u0dff"
"""Accents, and the vowel signs of India's scripts, belong to a word though `\\w` does not match them."""
_WORD = rf"(?-i:[^\W{_UNSPACED}]|[{_MARKS}])"
"""Ignoring case would change nothing here, and take a tenth of a second to compile."""

_GAP = "[ \u00a0]?"
_KEEP = r"(?:[kd][hl][0-9]*)"
_CHANGES = r"(?:r[ro]?(?:[<>]=?|=)?[0-9]+|min[0-9]+|max[0-9]+){0,3}"
_BANG = rf"!(?={_KEEP}|cs>=|[ ]?[-+−×*][ ]?[0-9]|[.,;:)]| (?-i:[a-z]))"  # Any other ends a sentence.
_AMOUNT = rf"[0-9]+(?!{_WORD}|%|[.,/][0-9]|[-–][0-9]+\b)"
_START = (
    rf"(?<!{_WORD})(?<![#=@\\])(?<!(?-i:[^\W\d{_UNSPACED}])-)(?!(?<=\d-)d)(?<!{_WORD}\.)"
    r"(?:(?<!/)|(?<=[dwк+-][0-9]/)|(?<=[dwк][0-9]{2}/))"
)
_END = rf"(?:(?=x{_AMOUNT})|(?!{_WORD}|@|\.{_WORD}|-[a-ce-z]|-d[a-z]))"


def notation_fault(spelling: str, meaning: str) -> str | None:
    """What is wrong with one entry of a game's `notation`."""
    if not any(map(str.isalpha, spelling)) or len(spelling) > limits.MAX_SPELLING:
        return f"a spelling needs a letter, and at most {limits.MAX_SPELLING} characters; write one such as 'd8+d8'"
    try:
        return None if has_dice(parse_dice(meaning)) else f"{quoted(meaning)} has no dice; write some such as 2d8kh1"
    except ExpressionError as error:
        return f"{quoted(meaning)} cannot be rolled: {error.message}"


@dataclass(frozen=True)
class Dialect:
    """How a game writes its dice: its language's letter for a die, and its own spellings."""

    letters: str = "d"
    notation: Notation = ()

    @staticmethod
    def of(language: str = "en", notation: Mapping[str, str] | None = None) -> "Dialect":
        return _dialect(language, tuple((notation or {}).items()))

    def parse(self, text: str) -> Node:
        return parse_dice(text, self.notation)

    def split(self, text: str) -> Iterator[tuple[str, str | None]]:
        """Pieces of the text, each with its normal form if it is dice."""
        done = 0
        for found in self._dice.finditer(text) if self._clue.search(text) else ():
            if (dice := _normal_form(found[0], self.notation)) is None:
                continue
            yield text[done : found.start()], None
            yield found[0], dice
            done = found.end()
        yield text[done:], None

    @cached_property
    def _spellings(self) -> list[str]:
        spellings = sorted((spelling for spelling, _ in self.notation), key=lambda each: -len(squeezed(each)))
        return [_GAP.join(map(re.escape, "".join(spelling.split()))) for spelling in spellings]

    @cached_property
    def _clue(self) -> re.Pattern[str]:
        """A quick test that most text fails."""
        return re.compile("|".join([rf"[{self.letters}][0-9%f]", *self._spellings]), re.IGNORECASE)

    @cached_property
    def _dice(self) -> re.Pattern[str]:
        die = rf"(?:[0-9]*[{self.letters}](?:[0-9]+|%)|[0-9]+df|(?-i:dF))"
        usual = rf"{die}{_CHANGES}(?:{_BANG})?{_KEEP}?{_CHANGES}(?:cs(?:>=|≥)[0-9]+)?"
        dice = rf"(?:{'|'.join([*self._spellings, usual])}){_END}"
        more = rf"{_GAP}(?:[-+−]{_GAP}{dice}|[-+−–×*x]{_GAP}{_AMOUNT})"
        return re.compile(rf"\A{die}!\Z|{_START}{dice}(?:{more})*", re.IGNORECASE)


PLAIN = Dialect()


@lru_cache(maxsize=4096)
def _normal_form(text: str, notation: Notation) -> str | None:
    try:
        return to_text(parse_dice(text, notation))
    except ExpressionError:  # It looks like dice, but is past a limit.
        return None


@lru_cache(maxsize=64)
def _dialect(language: str, notation: Notation) -> Dialect:
    letter = _LETTERS.get(re.split("[-_]", language.lower())[0], "")
    return Dialect("d" + letter, tuple(entry for entry in notation if not notation_fault(*entry)))
