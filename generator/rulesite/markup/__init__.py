"""The one dialect of Markdown that content is written in, and the HTML that it may produce."""

import html
import re
import threading
from functools import lru_cache
from typing import Any

import markdown

ROOT = "\ufdd0"
"""Stands for the way back to the site's root, in links that are made before their page is known."""

# attr_list and md_in_html stay off: both let content set attributes.
EXTENSIONS: dict[str, dict[str, Any]] = {
    "admonition": {},
    "fenced_code": {},
    "rulesite.blocks:GeneratedBlocks": {},
    "sane_lists": {},
    "tables": {"use_align_attribute": True},
}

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
_converters = threading.local()


def convert(text: str) -> str:
    """Markdown to HTML, exactly as the site builder would make it."""
    if not hasattr(_converters, "markdown"):
        _converters.markdown = markdown.Markdown(extensions=list(EXTENSIONS), extension_configs=EXTENSIONS)
    converter: markdown.Markdown = _converters.markdown
    return converter.reset().convert(text)


to_html = convert


@lru_cache(maxsize=50_000)
def plain_text(safe_html: str) -> str:
    """The words of HTML that this module made."""
    return " ".join(html.unescape(re.sub(r"<[^<>]*>", "", _BLOCK_EDGE.sub(" ", safe_html))).split())


def literal(text: str) -> str:
    """Text that shows as typed, in Markdown or in HTML."""
    return _MARKDOWN_MARKS.sub(lambda mark: f"&#{ord(mark[0])};", text)
