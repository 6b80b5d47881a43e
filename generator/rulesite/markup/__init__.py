"""Content's Markdown, the HTML that it may hold, and what generated text needs."""

import html
import re
from functools import lru_cache
from typing import Any

ROOT = "\ufdd0"
"""Stands for the way back to the site's root, in links that are made before their page is known."""

EXTENSIONS: dict[str, dict[str, Any]] = {"rulesite.blocks:GeneratedBlocks": {}}
"""Generated pages are headings and lines of HTML, so a site builder needs no more."""

_PLAIN_TAGS = """b blockquote br caption cite dd del dl dt em figcaption figure h1 h2 h3 h4 h5 h6 hr i ins kbd li mark
    pre q s samp small span strong sub summary sup table tbody tfoot thead tr u ul"""
ALLOWED_HTML: dict[str, set[str]] = {tag: set() for tag in _PLAIN_TAGS.split()} | {
    "a": {"href", "title"},
    "abbr": {"title"},
    "code": {"class"},
    "details": {"open"},
    "div": {"class"},
    "img": {"src", "alt", "title", "width", "height"},
    "ol": {"start"},
    "p": {"class"},
    "td": {"align", "colspan", "rowspan"},
    "th": {"align", "colspan", "rowspan", "scope"},
}

_MARKDOWN_MARKS = re.compile(r"""[\\`*_{}\[\]<>&#|!~"\n]""")
_BLOCK_EDGE = re.compile(r"</?(?:p|li|td|th|div|br|summary|h\d|dt|dd)\b[^<>]*>")


@lru_cache(maxsize=50_000)
def plain_text(safe_html: str) -> str:
    """The words of generated HTML."""
    return " ".join(html.unescape(re.sub(r"<[^<>]*>", "", _BLOCK_EDGE.sub(" ", safe_html))).split())


def literal(text: str) -> str:
    """Text that shows as typed, in Markdown or in HTML."""
    return _MARKDOWN_MARKS.sub(lambda mark: f"&#{ord(mark[0])};", text)
