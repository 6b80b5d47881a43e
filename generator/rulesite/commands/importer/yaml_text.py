"""Writing a table as YAML that people can edit, and that any YAML reader takes the same way."""

import json
import re
import textwrap
from collections.abc import Iterator, Mapping
from typing import Any

from rulesite.model.document import Document

_WIDTH = 120
_PLAIN = re.compile(r"(?:[\w(+]|-\w)(?:(?!: | #)[^\n\t])*(?<![:\s])")
_FLOW_MARKS = re.compile(r"[,\[\]{}:?]")
_NOT_TEXT = re.compile(r"[-+]?[\d_.:]+(?:e[-+]?\d+)?|0[xob]\w+|\d{4}-\d.*|true|false|yes|no|on|off|null", re.IGNORECASE)
_WORDS = re.compile(r"\S+(?: \S+)*")


def scalar(value: object, *, flow: bool = False, text: bool = True) -> str:
    """Text is quoted wherever YAML would take it for something else."""
    if isinstance(value, list):
        return f"[{', '.join(scalar(item, flow=True, text=text) for item in value)}]"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{scalar(key, flow=True)}: {scalar(item, flow=True)}' for key, item in value.items())}}}"
    if isinstance(value, str) and _PLAIN.fullmatch(value):
        misread = (flow and _FLOW_MARKS.search(value)) or (text and _NOT_TEXT.fullmatch(value))
        return json.dumps(value, ensure_ascii=False) if misread else value
    return json.dumps(value, ensure_ascii=False)


def entry(key: str, value: object, indent: str = "", *, text: bool = True) -> Iterator[str]:
    start, inner = f"{indent}{scalar(key)}:", indent + "  "
    line = f"{start} {scalar(value, text=text)}"
    if isinstance(value, str) and "\n" in value and all(_WORDS.fullmatch(each) for each in value.split("\n") if each):
        yield from (f"{start} |-", *(each and inner + each for each in value.split("\n")))
    elif isinstance(value, str) and len(line) > _WIDTH and _WORDS.fullmatch(value):
        wrapped = textwrap.wrap(value, _WIDTH - len(inner), break_long_words=False, break_on_hyphens=False)
        yield from (f"{start} >-", *(inner + each for each in wrapped))
    elif isinstance(value, list) and len(line) > _WIDTH:
        yield from (start, *(f"{inner}- {scalar(item, text=text)}" for item in value))
    else:
        yield line


def column_lines(columns: Mapping[str, dict[str, Any]]) -> Iterator[str]:
    yield "columns:"
    for key, settings in columns.items():
        yield from entry(key, settings if len(settings) > 1 else settings["type"], "  ")


def row_lines(row: Mapping[str, object], figures: set[str]) -> list[str]:
    """`figures` are the keys whose values are not text."""
    lines = [line for key, value in row.items() for line in entry(key, value, "    ", text=key not in figures)]
    return ["  - " + lines[0].lstrip(), *lines[1:]]


def typed_blocks(document: Document) -> dict[str, tuple[list[str], list[str]]]:
    """Each top-level key as it was typed: the comments above it, and its own lines."""
    root, lines = document.root, document.text.rstrip().split("\n")
    assert isinstance(root.value, dict) and root.keys
    if any(place.column > 1 for place in root.keys.values()):
        return {key.lower(): ([], list(entry(key, node.plain() or ""))) for key, node in root.value.items()}
    starts = {key.lower(): place.line - 1 for key, place in root.keys.items()}
    blocks, end = {}, len(lines)
    for key, start in reversed(starts.items()):
        top = start
        while top and lines[top - 1][:1] in ("#", ""):
            top -= 1
        blocks[key], end = (lines[top:start], lines[start:end]), top
    return dict(reversed(blocks.items()))
