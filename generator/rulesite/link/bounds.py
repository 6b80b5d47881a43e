"""Refusing Markdown that is far larger or deeper than any rulebook's, before it is parsed."""

import re
from itertools import islice

from rulesite import limits
from rulesite.markup.nodes import Fault, Spot

PAST_A_LIMIT = "texts past a limit"

# Each starts with the one character that it needs, which lets the search skip all others.
_TOO_DEEP = re.compile(
    rf"\n(?:(?:[ \t]*+(?:>|[-+*] |\d++[.)] )){{{limits.DEPTH + 1}}}(?![-+* \t]*+$)|[ \t]{{{4 * limits.DEPTH}}}\S)",
    re.MULTILINE,
)
_MANY_BRACKETS = re.compile(rf"[\[<(][\[<(]{{{limits.DEPTH}}}")
_TOO_WIDE = re.compile(rf"^(?:[^|\n]*+\|){{{limits.COLUMNS + 2}}}", re.MULTILINE)
_ALWAYS_COUNTED = (
    (re.compile(r"\n"), limits.MARKDOWN_LINES, "lines"),
    (re.compile(r"^#|^[=-]+$", re.MULTILINE), limits.HEADINGS, "headings"),
    (re.compile(r"!\[\["), limits.EMBEDS, "embeds"),
    (re.compile(r"[\[<`*_~!]"), limits.MARKS, "of the marks [ < ` * _ ~ !"),
)
_COUNTED_IF_STRICT = (
    (re.compile(r"<[^\s\d]"), limits.HTML_TAGS, "HTML tags"),
    (re.compile(r"<[a-zA-Z/!?][^<>]*+(?!>)"), limits.OPEN_TAGS, "tags that lack their '>'"),
    (re.compile(r"^(?:```|~~~|<!--|<pre>)", re.MULTILINE), limits.FENCES, "code fences and comments"),
)
# A table's rows and a list's items are parsed one by one, so each counts as a paragraph.
_PARAGRAPH = re.compile(r"\S.*(?:\n(?![ \t>]*+(?:\||[-+*] |\d+[.)] |<tr|$)).*)*", re.MULTILINE)
_MARKS = ("[", "<", "`", "*", "_")


def past_a_limit(text: str, *, strict: bool) -> Fault | None:
    excess = _excess(text, strict) if len(text) > limits.DEPTH else None
    return excess and Fault(Spot(text.count("\n", 0, excess[0])), excess[1], PAST_A_LIMIT)


def _excess(text: str, strict: bool) -> tuple[int, str] | None:
    if found := _TOO_DEEP.search(f"\n{text}") or _MANY_BRACKETS.search(text):
        return found.start(), limits.TOO_DEEP
    if len(text) <= limits.PARAGRAPH_MARKS:
        return None
    if found := _TOO_WIDE.search(text):
        return found.start(), f"this row is past the limit of {limits.COLUMNS} columns"
    for pattern, most, what in (*_ALWAYS_COUNTED, *(_COUNTED_IF_STRICT if strict else ())):
        if len(text) > most and (found := next(islice(pattern.finditer(text), most, None), None)):
            return found.start(), f"this text is past the limit of {most:,} {what}; split it"
    if text.count("[") - text.count("]") > limits.OPEN_BRACKETS:
        return text.index("["), f"this text is past the limit of {limits.OPEN_BRACKETS:,} '[' that lack their ']'"
    most_marks = limits.PARAGRAPH_MARKS if strict else limits.LENIENT_PARAGRAPH_MARKS
    for paragraph in _PARAGRAPH.finditer(text):
        if strict and len(paragraph[0]) > limits.PARAGRAPH_CHARACTERS:
            limit = f"of {limits.PARAGRAPH_CHARACTERS:,} characters"
        elif sum(map(paragraph[0].count, _MARKS)) > most_marks:
            limit = f"on the marks {' '.join(_MARKS)}"
        else:
            continue
        return paragraph.start(), f"this paragraph is past the limit {limit}; split it with blank lines"
    return None
