"""YAML syntax errors, put in words that say what to type instead."""

import json
import re

import yaml

from rulesite import limits
from rulesite.problems import Place, Problem

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
"""PyYAML is sometimes installed without libyaml, and is then only slower."""

_ENTRY = re.compile(r"( *(?:- +)*(?:[\w-]+: +)?)(\S.*?)\s*")
_SPECIAL_START = tuple("[{*&@`%\"'>|,?")
_LONGEST_EXAMPLE = 70


def advise(path: str, text: str, error: yaml.YAMLError) -> tuple[Problem, str | None]:
    """The problem, and the text with that problem mended if its cause is certain."""
    lines = text.split("\n")
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return Problem(Place(path), f"this is not YAML: {error}"), None
    mark = error.problem_mark
    if "nesting depth" in str(error.problem):  # The parser looks ahead, and can reach its own limit before ours.
        return Problem(Place(path, mark.line + 1), limits.TOO_DEEP), None
    # A quote or bracket that is left open is noticed lines later, so its start is the likelier culprit.
    opened = error.context_mark if error.context and "block" not in error.context else None
    for suspect in filter(None, (opened, mark)):
        number = min(suspect.line, len(lines) - 1)
        if "\t" in lines[number][: len(lines[number]) - len(lines[number].lstrip())]:
            return Problem(Place(path, number + 1), "this line is indented with a tab; use spaces instead"), None
        if lines[number].startswith("```"):
            return Problem(Place(path, number + 1), "``` marks code in a chat or a guide; remove these lines"), None
        entry = _ENTRY.fullmatch(lines[number])
        if entry and entry[1].strip() and (cause := _needs_quotes(entry[2], lines[number])):
            value = json.dumps(entry[2], ensure_ascii=False)
            example = f": {entry[1].strip()} {value}" if len(value) <= _LONGEST_EXAMPLE else ""
            lines[number] = entry[1] + value
            return Problem(Place(path, number + 1, len(entry[1]) + 1), cause + example), "\n".join(lines)
    mark = opened or mark
    advice = "each line needs 'key: value' with a space after the colon, lined up with its neighbours"
    place = Place(path, min(mark.line, len(lines) - 1) + 1, mark.column + 1)
    return Problem(place, f"this line cannot be read ({error.problem}); {advice}"), None


def _needs_quotes(value: str, line: str) -> str | None:
    """Why a value must be quoted, if its line is wrong even when it stands alone."""
    if _parses(line) and not re.fullmatch(r"\*.*\*|\{\{.*", value):
        return None
    if re.match(r"\{[\w ]+: ", value):
        return None
    if value.startswith(("'", '"')):
        return "the quotes here do not enclose the whole text; put one pair around all of it"
    if value.startswith(_SPECIAL_START):
        return f"text that starts with '{value[0]}' needs quotes around it"
    if ": " in value or value.endswith(":"):
        return "text with a colon in it needs quotes around it"
    return None


def _parses(line: str) -> bool:
    try:
        for _ in zip(range(1000), yaml.parse(line, LOADER), strict=False):
            pass
    except yaml.YAMLError:
        return False
    return True
