"""The HTML in content. It is judged as the site builder will produce it, not as it was typed."""

import html
import re
from collections.abc import Iterator
from itertools import islice

from rulesite import limits
from rulesite.link.linked import Passage
from rulesite.markup import ALLOWED_HTML, ROOT, convert
from rulesite.problems import Problem, quoted

# Whatever a browser could take for a tag must match this strict form, so no two parsers can disagree about it.
_OPENING = re.compile(r"<[a-zA-Z/!?][^\s<>]*")
_ATTRIBUTE = re.compile(r"""[ \n]+([a-zA-Z][\w:-]*)(?:[ \n]*=[ \n]*(?:"([^"<>]*)"|'([^'<>]*)'|([^\s"'<>=`]+)))?""")
_TAG = re.compile(rf"<(/?)([a-zA-Z][a-zA-Z0-9]*)((?:{_ATTRIBUTE.pattern})*)[ \n]*/?>")
_VOID = ("br", "hr", "img")
_CLASSES = re.compile(r"admonition(?:-title|(?: (?!rs-|md-)[\w-]+)*)|language-[\w#.+-]*")
_AS_TEXT = "to show it as text, put `backticks` around it"

Fault = tuple[str, str]
"""What to look for in the source, and the message."""


def html_problems(passage: Passage, bare: str) -> Iterator[Problem]:
    try:
        faults = list(islice(_faults(convert(bare)), limits.PROBLEMS_IN_A_PASSAGE))
    except RecursionError:
        faults = [("", limits.TOO_DEEP)]
    source, searched = passage.text.lower(), dict[str, int]()
    for needle, message in faults:
        offset = source.find(needle.lower(), searched.get(needle, 0))
        searched[needle] = offset + 1
        yield Problem(passage.place(max(offset, 0)), message)


def _faults(output: str) -> Iterator[Fault]:
    opened: list[str] = []
    unbalanced: list[Fault] = []
    refused = False
    for start in _OPENING.finditer(output):
        tag = _TAG.match(output, start.start())
        name = tag[2].lower() if tag else ""
        if not tag or name not in ALLOWED_HTML:
            refused = True
            shown = f"<{name}>" if tag else start[0]
            if not start[0].startswith("</") or f"<{name}" not in output.lower():
                yield shown.rstrip(">"), f"the HTML {quoted(shown)} is not allowed; {_AS_TEXT}"
        elif not tag[1]:
            yield from _attribute_faults(name, tag[3])
            opened += [] if name in _VOID else [name]
        elif opened[-1:] == [name]:
            opened.pop()
        elif name in opened:
            unbalanced.append((f"<{opened[-1]}", f"<{opened[-1]}> is never closed; add </{opened[-1]}>"))
            del opened[len(opened) - 1 - opened[::-1].index(name) :]
        else:
            unbalanced.append((f"</{name}", f"</{name}> closes nothing; remove it"))
    if not refused:
        yield from [*unbalanced, *((f"<{name}", f"<{name}> is never closed; add </{name}>") for name in opened)][:1]


def _attribute_faults(tag: str, attributes: str) -> Iterator[Fault]:
    for found in _ATTRIBUTE.finditer(attributes):
        name, value = found[1].lower(), html.unescape(found[2] or found[3] or found[4] or "")
        if name not in ALLOWED_HTML[tag] or (name == "class" and not _CLASSES.fullmatch(value)):
            yield name, f"the attribute {quoted(name)} is not allowed on <{tag}>; remove it"
        elif name == "src" and not value.startswith(ROOT):
            yield value, f"the image {quoted(value)} is not in this game's folder; save it there and give its path"
        elif name == "href" and not value.lower().startswith((ROOT, "https://", "http://", "mailto:")):
            yield value, f"the link {quoted(value)} is not allowed; write an address that starts with https://"
