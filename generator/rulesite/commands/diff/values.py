"""One value's change, in Markdown: before and after, and what it does to the odds."""

from difflib import SequenceMatcher

from rulesite.commands.diff.item import Value
from rulesite.commands.markdown_text import escaped
from rulesite.dice.odds import mean
from rulesite.dice.parse import ExpressionError
from rulesite.dice.tree import Node, has_dice, number, substitute, variables

_WHOLE_CHARACTERS = 80
_CONTEXT_WORDS = 5
_MOST_WORDS = 3_000
"""Past this, matching words takes too long, and only the changed stretch's start is shown."""


def shown(text: str, longest: int = 300) -> str:
    text = " ".join(text.split())
    return escaped(text if len(text) <= longest else text[:longest].rstrip() + " …")


def describe(old: Value | None, new: Value | None) -> list[str]:
    """A line for each place where the value changed."""
    if not old or not new:
        return [" → ".join(shown(value.text) if value else "(none)" for value in (old, new))]
    if old.gloss and new.gloss:
        return [" → ".join(f"{shown(value.text)} (“{shown(value.gloss)}”)" for value in (old, new))]
    if max(len(old.text), len(new.text)) <= _WHOLE_CHARACTERS or old.tree:
        return [f"{shown(old.text)} → {shown(new.text)}{_averages(old.tree, new.tree)}"]
    return _excerpts(old.text.split(), new.text.split())


def _averages(old: Node | None, new: Node | None) -> str:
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


def _excerpts(old: list[str], new: list[str]) -> list[str]:
    if len(old) + len(new) > _MOST_WORDS:
        same = next(
            (index for index, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), min(len(old), len(new))
        )
        start = max(0, same - _CONTEXT_WORDS)
        return [f"{_stretch(old, start, len(old))} → {_stretch(new, start, len(new))}"]
    groups = SequenceMatcher(None, old, new, autojunk=False).get_grouped_opcodes(_CONTEXT_WORDS)
    return [f"{_stretch(old, each[0][1], each[-1][2])} → {_stretch(new, each[0][3], each[-1][4])}" for each in groups]


def _stretch(words: list[str], start: int, end: int) -> str:
    return f"“{shown(' '.join(['…'] * (start > 0) + words[start:end] + ['…'] * (end < len(words))), 600)}”"
