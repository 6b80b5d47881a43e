"""One value's change: before and after, and what it does to the odds."""

from difflib import SequenceMatcher
from typing import Protocol

from rulesite.dice.odds import mean
from rulesite.dice.parse import ExpressionError
from rulesite.dice.tree import Node, has_dice, number, substitute, variables
from rulesite.render.diff.item import Value

_WHOLE_CHARACTERS = 80
_CONTEXT_WORDS = 5
_MOST_WORDS = 3_000
"""Past this, matching words takes too long, and only the changed stretch's start is shown."""


class Show(Protocol):
    """What puts an author's text into the report's own form."""

    def __call__(self, text: str, longest: int = ...) -> str: ...


def clipped(text: str, longest: int = 300) -> str:
    text = " ".join(text.split())
    return text if len(text) <= longest else text[:longest].rstrip() + " …"


def describe(old: Value | None, new: Value | None, shown: Show) -> list[str]:
    """A line for each place where the value changed."""
    if not old or not new:
        return [" → ".join(shown(value.text) if value else "(none)" for value in (old, new))]
    if old.gloss and new.gloss:
        return [" → ".join(f"{shown(value.text)} (“{shown(value.gloss)}”)" for value in (old, new))]
    if max(len(old.text), len(new.text)) <= _WHOLE_CHARACTERS or old.tree:
        return [f"{shown(old.text)} → {shown(new.text)}{_averages(old.tree, new.tree, shown)}"]
    return _excerpts(old.text.split(), new.text.split(), shown)


def _averages(old: Node | None, new: Node | None, shown: Show) -> str:
    if not old or not new or not (has_dice(old) or has_dice(new)):
        return ""
    names = sorted(variables(old) | variables(new))
    try:
        before, after = (float(mean(substitute(tree, dict.fromkeys(names, number(0))))) for tree in (old, new))
    except ExpressionError:
        return ""
    if names and before == after:
        return ""
    assumed = f" with {shown(', '.join(names))} at 0" if names else ""
    return f", average {round(before, 2):.15g} → {round(after, 2):.15g}{assumed}"


def _excerpts(old: list[str], new: list[str], shown: Show) -> list[str]:
    if len(old) + len(new) > _MOST_WORDS:
        same = next(
            (index for index, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), min(len(old), len(new))
        )
        start = max(0, same - _CONTEXT_WORDS)
        return [f"{_stretch(old, start, len(old), shown)} → {_stretch(new, start, len(new), shown)}"]
    groups = SequenceMatcher(None, old, new, autojunk=False).get_grouped_opcodes(_CONTEXT_WORDS)
    ends = ((first[1], last[2], first[3], last[4]) for first, last in ((each[0], each[-1]) for each in groups))
    return [f"{_stretch(old, a, b, shown)} → {_stretch(new, c, d, shown)}" for a, b, c, d in ends]


def _stretch(words: list[str], start: int, end: int, shown: Show) -> str:
    return f"“{shown(' '.join(['…'] * (start > 0) + words[start:end] + ['…'] * (end < len(words))), 600)}”"
