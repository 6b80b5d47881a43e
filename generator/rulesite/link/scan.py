"""Splitting Markdown into the text that may gain links and everything else. The tokens join back to the source."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

Kind = Literal["text", "verbatim", "comment", "heading", "link", "embed", "url", "attributes", "unclosed"]


class Token(NamedTuple):
    kind: Kind
    text: str
    offset: int


_INLINE = re.compile(
    r"""
      \\. | (?<!`)(?P<ticks>`+)(?!`).+?(?<!`)(?P=ticks)(?!`)
    | (?P<link>!?\[\[[^\[\]]+\]\])(?!\()
    | !?\[(?:[^\[\]]|\[[^\[\]]*\])*\]\(\s*(?:<(?P<angled>[^<>]*)>|(?P<url>(?:[^\s()]|\([^\s()]*\))*))[^()]*\)
    | (?P<unclosed>\[\[)
    | \[[^\[\]]*\]
    | (?P<comment><!--.*?-->)
    | (?P<html><(?P<tag>a|code|kbd|samp|pre|summary|h[1-6])\b.*?</(?P=tag)\s*> | </?[a-z][^<>]*>)
    | (?P<attributes>\{:[^{}]*\} | \{[^{}]*\bon[a-z]+\s*=[^{}]*\})
    | \b(?:https?://|www\.)[^\s<>\[\]]+ | &\#?\w+;
    """,
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)
_URL_ATTRIBUTE = re.compile(r"""\s(?:href|src)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'<>]+))""", re.IGNORECASE)
_WHOLE_BLOCK = re.compile(
    r"(?P<fence>`{3,}|~{3,})[^`\n]*\n(?:.*\n)*?(?P=fence) *$|(?P<comment><!--(?s:.*?)-->)|<pre>(?s:.*?)</pre>",
    re.MULTILINE,
)
_HEADING = re.compile(r"#.*")
_UNDERLINED = re.compile(r"\S.*\n[=-]+ *$", re.MULTILINE)
_QUOTES = re.compile(r"(?: {0,3}> ?)*")
_CONTAINER = re.compile(r" *(?:[-+*] |\d+\. |!!!)")
_UNLINKED_LINE = re.compile(r" *(?:(?:[-+*]|\d+\.) +)*#|\s*!!!")
_EMBED = re.compile(r" {0,3}(!\[\[[^\[\]]+\]\])[ \t]*")
DEFINITION = re.compile(r"^ {0,3}\[[^\[\]]+\]:[ \t]*<?([^\s<>]+)>?(?:[ \t]+[\"'(].*)?[ \t]*$", re.MULTILINE)


def scan(text: str) -> Iterator[Token]:
    done = 0
    for start, end, kind in _blocks(text):
        yield from _inline(text, done, start)
        if kind == "url":
            url = DEFINITION.match(text, start, end)
            assert url
            yield from _around(text, start, end, [url.span(1)])
        else:
            yield Token(kind, text[start:end], start)
        done = end
    yield from _inline(text, done, len(text))


def scan_heading(heading: Token) -> Iterator[Token]:
    """The tokens within a heading."""
    return (
        token._replace(offset=token.offset + heading.offset) for token in _inline(heading.text, 0, len(heading.text))
    )


def _blocks(text: str) -> Iterator[tuple[int, int, Kind]]:
    """The spans that are not running text, in order. A blank line is one, so no inline form crosses it."""
    start, content_indent, fresh = 0, 0, True
    while start < len(text):
        end = text.find("\n", start) % (len(text) + 1)
        quotes = _QUOTES.match(text, start, end)
        assert quotes
        line = text[quotes.end() : end].expandtabs(4)
        indent = len(line) - len(line.lstrip())
        kind: Kind | None = None
        if not line.strip() or (fresh and indent >= content_indent + 4):
            kind = "verbatim"
        elif found := _WHOLE_BLOCK.match(text, start):
            kind, end, content_indent = "comment" if found["comment"] else "verbatim", found.end(), 0
        elif found := _HEADING.match(text, start) or (_UNDERLINED.match(text, start) if fresh else None):
            kind, end, content_indent = "heading", found.end(), 0
        elif _EMBED.fullmatch(text, start, end):
            kind, content_indent = "embed", 0
        elif DEFINITION.match(text, start, end):
            kind = "url"
        else:
            if _CONTAINER.match(line) and (fresh or content_indent or "!!!" in line):
                content_indent = indent // 4 * 4 + 4
            elif fresh:
                content_indent = indent // 4 * 4
            kind = "verbatim" if _UNLINKED_LINE.match(line) else None
        if kind:
            yield start, end, kind
        fresh = kind is not None
        start = end if text[end : end + 1] not in ("\n", "") else end + 1


def _inline(text: str, start: int, end: int) -> Iterator[Token]:
    for found in _INLINE.finditer(text, start, end):
        if start < found.start():
            yield Token("text", text[start : found.start()], start)
        start = found.end()
        if found["html"]:
            attributes = _URL_ATTRIBUTE.finditer(text, *found.span())
            yield from _around(text, *found.span(), [url.span(url.lastindex or 0) for url in attributes])
        elif found["url"] is not None or found["angled"] is not None:
            yield from _around(text, *found.span(), [found.span("url" if found["angled"] is None else "angled")])
        else:
            kinds: tuple[Kind, ...] = ("link", "unclosed", "comment", "attributes")
            yield Token(next((kind for kind in kinds if found[kind]), "verbatim"), found[0], found.start())
    if start < end:
        yield Token("text", text[start:end], start)


def _around(text: str, start: int, end: int, urls: list[tuple[int, int]]) -> Iterator[Token]:
    for url_start, url_end in urls:
        yield Token("verbatim", text[start:url_start], start)
        yield Token("url", text[url_start:url_end], url_start)
        start = url_end
    yield Token("verbatim", text[start:end], start)
