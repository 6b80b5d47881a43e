"""Refusing Markdown that would take the parser too long or too deep."""

import re
from itertools import islice

from rulesite import limits

_TOO_DEEP = re.compile(
    rf"^(?:[ \t]*(?:>|[-+*] |\d+\. )){{{limits.DEPTH + 1}}}(?![-+* \t]*$)|^[ \t]{{{4 * limits.DEPTH}}}\S"
    rf"|[\[<(]{{{limits.DEPTH + 1}}}|`{{{limits.DEPTH + 1}}}",
    re.MULTILINE,
)
_TOO_WIDE = re.compile(rf"^(?:[^|\n]*+\|){{{limits.COLUMNS + 2}}}", re.MULTILINE)
_COUNTED = (
    (re.compile(r"\n"), limits.MARKDOWN_LINES, "lines"),
    (re.compile(r"^#|^[=-]+$", re.MULTILINE), limits.HEADINGS, "headings"),
    (re.compile(r"!\[\["), limits.EMBEDS, "embeds"),
    (re.compile(r"<[^\s\d]"), limits.HTML_TAGS, "HTML tags"),
    (re.compile(r"<[a-zA-Z/!?][^<>]*+(?!>)"), limits.OPEN_TAGS, "tags that lack their '>'"),
    (re.compile(r"^(?:```|~~~|<!--|<pre>)", re.MULTILINE), limits.FENCES, "code fences and comments"),
)
# A table's rows and a list's items are parsed one by one, so each counts as a paragraph.
_PARAGRAPH = re.compile(r"\S.*(?:\n(?! *(?:\||[-+*] |\d+\. |$)).*)*", re.MULTILINE)
_MARKS = ("[", "<", "`", "*", "_")
_MOST_WORK = 4 * limits.PARAGRAPH_MARKS**2
"""A paragraph's cost grows with the square of its marks, so a text may have only a few that are near the limit."""


def past_a_limit(text: str) -> tuple[int, str] | None:
    """The offset at which the text passes a limit, and what to say of it."""
    if len(text) <= limits.DEPTH:
        return None
    if found := _TOO_DEEP.search(text):
        return found.start(), limits.TOO_DEEP
    if len(text) <= limits.PARAGRAPH_MARKS:
        return None
    if found := _TOO_WIDE.search(text):
        return found.start(), f"this row is past the limit of {limits.COLUMNS} columns"
    for pattern, most, what in _COUNTED:
        if found := next(islice(pattern.finditer(text), most, None), None):
            return found.start(), f"this text is past the limit of {most:,} {what}; split it"
    work = 0
    for paragraph in _PARAGRAPH.finditer(text):
        marks = sum(map(paragraph[0].count, _MARKS))
        work += marks**2
        if len(paragraph[0]) > limits.PARAGRAPH_CHARACTERS:
            limit = f"of {limits.PARAGRAPH_CHARACTERS:,} characters"
        elif marks > limits.PARAGRAPH_MARKS or work > _MOST_WORK:
            limit = f"on the marks {' '.join(_MARKS)}"
        else:
            continue
        return paragraph.start(), f"this paragraph is past the limit {limit}; split it with blank lines"
    return None
