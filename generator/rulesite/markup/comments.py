"""`%%Comments%%`, which are cut from the text before anything else reads it."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from markdown_it import MarkdownIt

_OPENING = re.compile(r"(?<![`\\])(`{1,8}+)[^\n]{1,500}?(?<!`)\1(?!`)|(?P<open>%%|\{%-? *comment *-?%\})")
_OUR_CLOSING, _JEKYLL_CLOSING = re.compile("%%"), re.compile(r"\{%-? *endcomment *-?%\}")
_FENCE = re.compile("```|~~~")
_IN_A_VALUE = re.compile("%%.*?%%", re.DOTALL)
_MOST_PASSES = 8


class Public(NamedTuple):
    text: str
    lines: Sequence[int]
    """For each of its lines, the line of the whole text on which it starts."""
    unclosed: int | None = None
    """The line of a `%%` that has no partner."""


def public_value(text: str) -> str:
    """Text that is not a page, such as YAML, less its comments."""
    return _IN_A_VALUE.sub("", text)


def public_markdown(text: str) -> Public:
    """Markdown less its comments. In code, `%%` is only text."""
    public = Public(text, range(text.count("\n") + 1))
    # A comment may have held half of a fence, and so have made what follows it look like code.
    for attempt in range(_MOST_PASSES + 1):
        if "%%" not in public.text and "endcomment" not in public.text:
            break
        before, public = public.text, _cut(public, _fences(public.text) if attempt < _MOST_PASSES else set())
        if public.text == before:
            break
    return public


@cache
def _block_parser() -> MarkdownIt:
    return MarkdownIt("commonmark").disable("inline")


def _fences(text: str) -> set[int]:
    tokens = _block_parser().parse(text) if _FENCE.search(text) else []
    return {line for token in tokens if token.type == "fence" and token.map for line in range(*token.map)}


def _cut(public: Public, code: set[int]) -> Public:
    text, unclosed = public.text, public.unclosed
    starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
    kept: list[tuple[int, int]] = []
    done = position = 0
    while found := _OPENING.search(text, position):
        start, position = found.span()
        line = bisect_right(starts, start) - 1
        if not found["open"] or line in code:
            continue
        first_on_line = not text[max(starts[line], start - 80) : start].strip(" \t>")
        closing = (_OUR_CLOSING if found["open"] == "%%" else _JEKYLL_CLOSING).search(text, position)
        if not closing:
            unclosed = public.lines[line]
            if not first_on_line:
                break
        position = closing.end() if closing else len(text)
        line_end = starts[bisect_right(starts, position)]
        if first_on_line and not text[position : min(line_end, position + 80)].strip():
            start, position = max(done, starts[line]), min(line_end, len(text))
        kept.append((done, start))
        done = position
        if code and _FENCE.search(text, start, position):
            break
    kept = [(start, end) for start, end in (*kept, (done, len(text))) if start < end]
    lines, at_line_start = list[int](), True
    for start, end in kept:
        first, last = bisect_right(starts, start) - 1, bisect_right(starts, end - 1) - 1
        lines += public.lines[first + (not at_line_start) : last + 1]
        at_line_start = text[end - 1] == "\n"
    return Public("".join(text[start:end] for start, end in kept), [*lines, public.lines[-1]], unclosed)
