"""The dialect of Markdown that content is written in: GitHub's, with `[[links]]`, boxes and footnotes."""

import re
from collections.abc import Callable
from functools import cache
from types import SimpleNamespace
from typing import Any

from markdown_it import MarkdownIt, helpers, rules_inline
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.gfm_autolink import gfm_autolink_plugin

from rulesite import limits
from rulesite.markup.block_rules import callouts, fenced_box, indented_box, short_html_block, tight_heading

PIPE = "\ufdd1"
"""Stands for a `|` that does not end a table's cell, from before parsing until after it."""
WIKI_LINK = re.compile(r"(!?)\[\[((?:[^\[\]]|(?<!\[)\[[^\[\]]*+\])++)\]\](?!\()")

_HOLDS_ITS_PIPES = re.compile(r"\[\[[^\[\]\n]++\]\]|(?<![`\\])`[^`\n]++`(?!`)")
_BARE_PIPE = re.compile(r"(?<!\\)\|")
_OPENS_A_FORM = re.compile(r"[\n!&*:<=@\[\\\]^`{~]|_(?:(?<![a-zA-Z0-9]_)|(?![a-zA-Z0-9]))|www\.")
_BOLD_WORDS = re.compile(r"\*\*([a-zA-Z0-9]++(?:[ –-][a-zA-Z0-9]++)*+)\*\*")
_CLOSED_LATER = re.compile(r"\[\[(?:[^\]]{0,500}+\][(\[]|.{0,500}?\]\])", re.DOTALL)
_ATTRIBUTES = re.compile(r"\{:[^{}]*+\}|\{(?=[^{}]*+\})[^{}]*?\bon[a-z]++\s*=[^{}]*\}", re.IGNORECASE)
_TEMPLATE_CODE = re.compile(r"\{%[^{}]*%\}|\{docsify-[\w-]+\}|\{ ?(?:[.#][\w-]+ ?|[\w-]++=[^\s{}]+ ?)++\}")
_HIGHLIGHT = re.compile(r"==(?=[^\s=])([^=\n]{1,500}+)(?<=\S)==")
_BLOCK_ID = re.compile(r"(?<!\S)\^[a-zA-Z0-9-]++\Z")
_ROLLER = re.compile(rf"`dice(?:-mod|[-+])?: *+([^`\n|{PIPE}]++)[^`\n]*+`(?!`)")
"""What Obsidian's Dice Roller plugin rolls: dice, or a link to a table."""
_LOOSE_DESTINATION = re.compile(
    r"\{[{%][^{}\n]*+\}[^\s()]*+|[^\s<>()\"']++ [^\n<>()\"]{0,200}?\.[a-zA-Z]{2,8}(?:#[^\n()\"]*+)?(?=\)| \")"
)
_INTERRUPTS: Any = {"alt": ["paragraph", "reference", "blockquote"]}

InlineRule = Callable[[StateInline, bool], bool]


def tokens_of(text: str, *, strict: bool) -> list[Token]:
    """Each inline token that a problem could be reported at has its offset in `meta["at"]`."""
    if "|" in text:
        text = _HOLDS_ITS_PIPES.sub(lambda found: _BARE_PIPE.sub(PIPE, found[0]), text)
    return _parser().parse(text, {"strict": strict})


def split_link(inside: str) -> tuple[str, str]:
    """What a `[[link]]` points to, and the text that it asks to show."""
    address, _, shown = inside.replace(PIPE, "|").partition("|")
    return " ".join(address.removesuffix("\\").split()), shown.strip()


@cache
def _parser() -> MarkdownIt:
    options: Any = {"tasklists": True, "maxNesting": 3 * limits.DEPTH}
    md = MarkdownIt("commonmark", options).enable(["table", "strikethrough"])
    md.use(footnote_plugin).use(gfm_autolink_plugin)
    md.validateLink = lambda url: True  # type: ignore[method-assign]  # The linker judges them, and says why.
    md.helpers = SimpleNamespace(**vars(helpers) | {"parseLinkDestination": _destination})  # type: ignore[assignment]
    md.block.ruler.before("fence", "indented_box", indented_box, _INTERRUPTS)
    md.block.ruler.before("fence", "fenced_box", fenced_box)
    md.block.ruler.after("heading", "tight_heading", tight_heading, _INTERRUPTS)
    md.block.ruler.at("html_block", short_html_block, _INTERRUPTS)
    md.core.ruler.before("inline", "callouts", callouts)
    md.core.ruler.at("inline", _inlines)
    md.inline.terminator_re = _OPENS_A_FORM  # The default would stop at every "w", and at marks that mean nothing here.
    md.inline.ruler.after("text", "our_forms", _our_forms)
    for name in ("link", "image", "autolink", "html_inline"):
        md.inline.ruler.at(name, _placed(getattr(rules_inline, name)))
    return md


def _inlines(state: StateCore) -> None:
    """Most cells and many paragraphs are words alone, and need no parsing. Nor do the bold numbers of a table."""
    for token in state.tokens:
        if token.type != "inline" or not _OPENS_A_FORM.search(token.content):
            continue
        if bold := _BOLD_WORDS.fullmatch(token.content):
            words = Token("text", "", 0, content=bold[1])
            token.children = [Token("strong_open", "strong", 1), words, Token("strong_close", "strong", -1)]
        else:
            token.children = state.md.inline.parse(token.content, state.md, state.env, [])


def _placed(rule: InlineRule) -> InlineRule:
    def placing(state: StateInline, silent: bool) -> bool:
        start, count = state.pos, len(state.tokens) + bool(state.pending)
        matched = rule(state, silent)
        if matched and not silent:
            state.tokens[count].meta["at"] = start
        return matched

    return placing


def _destination(text: str, start: int, end: int) -> Any:
    """Jekyll also takes a file's name with spaces in it, and an address made by a template."""
    if found := _LOOSE_DESTINATION.match(text, start, end):
        return SimpleNamespace(ok=True, pos=found.end(), str=found[0])
    return helpers.parseLinkDestination(text, start, end)


def _our_forms(state: StateInline, silent: bool) -> bool:
    text, start, end = state.src, state.pos, state.posMax
    char, lenient, found, inner = text[start], not state.env["strict"], None, ""
    # While a link's text is being measured, a [[link]] in it is only a pair of brackets.
    if char in "![" and not silent:
        if found := WIKI_LINK.match(text, start, end):
            kind, inner = "wiki_link", split_link(found[2])[1]
        elif text.startswith("[[", start) and not _CLOSED_LATER.match(text, start):
            state.push("unclosed", "", 0).meta["at"] = start
    elif char == "{":
        kind = "attributes"
        found = _ATTRIBUTES.match(text, start, end) or (_TEMPLATE_CODE.match(text, start, end) if lenient else None)
    elif char == "=" and lenient and (found := _HIGHLIGHT.match(text, start, end)):
        kind, inner = "highlight", found[1]
    elif char == "`" and lenient and (found := _ROLLER.match(text, start, end)):
        kind, inner = "roller", re.sub(r"#?\^", "#^", found[1])
    elif char == "^" and lenient:
        kind, found = "block_id", _BLOCK_ID.match(text, start)
    if not found:
        return False
    if not silent:
        token = state.push(kind, "", 0)
        token.content, token.meta["at"] = found[0], start
        token.children = state.md.inline.parse(inner, state.md, state.env, []) if inner else None
    state.pos = found.end()
    return True
