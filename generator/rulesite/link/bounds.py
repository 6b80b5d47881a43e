"""Refusing Markdown that would take the parser too long or too deep."""

import re

from rulesite import limits

_NESTED_LINE = re.compile(
    rf"^(?:[ \t]*(?:>|[-+*] |\d+\. )){{{limits.DEPTH + 1}}}(?![-+* \t]*$)"
    rf"|^[ \t]{{{4 * limits.DEPTH}}}\S",
    re.MULTILINE,
)
_LONG_RUN = re.compile(rf"[\[<(]{{{limits.DEPTH + 1}}}|`{{{limits.DEPTH + 1}}}")
# A table's rows and a list's items are parsed one by one, so each counts as a paragraph.
_PARAGRAPH = re.compile(r"\S.*(?:\n(?! *(?:\||[-+*] |\d+\. |$)).*)*", re.MULTILINE)
_OPENERS = ("[", "<", "`", "*", "_")
_BLOCK_OPENER = re.compile(r"^(?:```|~~~|<!--|<pre>)", re.MULTILINE)


def past_a_limit(text: str) -> tuple[int, str] | None:
    """The offset at which the text passes a limit, and what to say of it."""
    if len(text) <= limits.DEPTH:
        return None
    if found := _NESTED_LINE.search(text) or _LONG_RUN.search(text):
        return found.start(), limits.TOO_DEEP
    if len(text) <= limits.PARAGRAPH_MARKS:
        return None
    for count, opener in enumerate(_BLOCK_OPENER.finditer(text)):
        if count == limits.PARAGRAPH_MARKS:
            return opener.start(), f"this text is past the limit of {limits.PARAGRAPH_MARKS:,} code fences and comments"
    for paragraph in _PARAGRAPH.finditer(text):
        if len(paragraph[0]) > limits.PARAGRAPH_CHARACTERS:
            limit = f"{limits.PARAGRAPH_CHARACTERS:,} characters"
        elif sum(map(paragraph[0].count, _OPENERS)) > limits.PARAGRAPH_MARKS:
            limit = f"{limits.PARAGRAPH_MARKS:,} of the marks {' '.join(_OPENERS)}"
        else:
            continue
        return paragraph.start(), f"this paragraph is past the limit of {limit}; split it with blank lines"
    return None
